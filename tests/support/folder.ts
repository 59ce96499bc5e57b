import { dirname, join } from "node:path";

/** A temporary folder that holds these files, with a blank and an accent in its path. */
export function tempFolder(files: Record<string, string | Uint8Array> = {}) {
  const root = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "intermission tést " }));
  const folder = {
    root,
    path: (...names: string[]) => join(root, ...names),
    write(name: string, content: string | Uint8Array) {
      const path = join(root, name);
      Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.writeFileSync(
        path,
        typeof content === "string" ? new TextEncoder().encode(content) : content,
      );
      return path;
    },
    read: (name: string) => Deno.readTextFileSync(join(root, name)),
    list: (name = ".") => [...Deno.readDirSync(join(root, name))].map((entry) => entry.name).sort(),
    [Symbol.dispose]: () => Deno.removeSync(root, { recursive: true }),
  };
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  return folder;
}
