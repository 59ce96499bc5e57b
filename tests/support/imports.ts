// The project's source files, and which of them import which. Type and lazy imports count.
import { dirname, join, relative, sep } from "node:path";
import { projectRoot } from "./cli.ts";

export interface Source {
  /** From the project's root, with forward slashes. */
  path: string;
  /** Its text with no comments. */
  code: string;
}

/** The source at a path, or every source in a folder. */
export function* sourcesIn(path: string): Generator<Source> {
  const onDisk = join(projectRoot, path);
  if (Deno.statSync(onDisk).isDirectory) {
    for (const { name } of Deno.readDirSync(onDisk)) yield* sourcesIn(`${path}/${name}`);
  } else if (path.endsWith(".ts")) {
    yield { path, code: Deno.readTextFileSync(onDisk).replace(/\/\*\*[^]*?\*\/|^\s*\/\/.*/gm, "") };
  }
}

export function importsOf({ path, code }: Source): string[] {
  return [...code.matchAll(/(?:from |import\(?\s*)"(\.[^"]+)"/g)]
    .map(([, specifier]) => relative(".", join(dirname(path), specifier)).replaceAll(sep, "/"));
}

/**
 * The import cycles among the files and folders that share a parent folder, each as the imports
 * that form it. A folder imports whatever any file in it does.
 */
export function cyclesIn(sources: Source[]): string[][] {
  const edges = new Map<string, Map<string, string>>();
  for (const source of sources) {
    for (const target of importsOf(source)) {
      const [from, to] = [source.path.split("/"), target.split("/")];
      const depth = from.findIndex((part, index) => part !== to[index]) + 1;
      edges.getOrInsert(from.slice(0, depth).join("/"), new Map())
        .set(to.slice(0, depth).join("/"), `${source.path} -> ${target}`);
    }
  }
  const cycles: string[][] = [];
  const done = new Set<string>();
  function visit(node: string, nodes: string[], imports: string[]) {
    if (nodes.includes(node)) return void cycles.push(imports.slice(nodes.indexOf(node)));
    if (done.has(node)) return;
    for (const [next, by] of edges.get(node) ?? []) visit(next, [...nodes, node], [...imports, by]);
    done.add(node);
  }
  for (const node of edges.keys()) visit(node, [], []);
  return cycles;
}
