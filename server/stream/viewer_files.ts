// The viewer needs no build step: its modules are served with only their types removed.
import "pbf"; // This makes Deno fetch the package that is served below.
import { extensionOf } from "../../core/paths.ts";

const ROOT = new URL("../../", import.meta.url);
const PAGE = "server/viewer/index.html";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".ts": "text/javascript; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
};

/** What a page or a module refers to. */
const REFERENCE = /(?:href=|src=|from |URL\()"((?:\.|server\/)[^"]+)"/g;

/** The one package that the viewer imports. A worker has no import map, so it is given a path. */
const PBF_IMPORT = /from "(npm:)?pbf(@[^"]+)?"/;
const PBF_PATH = "/pbf.js";

export interface ViewerFile {
  readonly type: string;
  readonly text: string;
}

/** The page, at `/`, and all that it leads to, by URL path. No request can name any other file. */
export async function readViewerFiles(): Promise<ReadonlyMap<string, ViewerFile>> {
  const page = await readFile(new URL(PAGE, ROOT));
  const files = new Map([["/", page], [
    PBF_PATH,
    await readFile(new URL(import.meta.resolve("pbf"))),
  ]]);
  const queue: [ViewerFile, URL][] = [[page, ROOT]];
  for (const [{ text }, base] of queue) {
    for (const [, reference] of text.matchAll(REFERENCE)) {
      const url = new URL(reference, base);
      const path = `/${url.href.slice(ROOT.href.length)}`;
      if (files.has(path)) continue;
      const file = await readFile(url);
      files.set(path, file);
      queue.push([file, url]);
    }
  }
  return files;
}

async function readFile(url: URL): Promise<ViewerFile> {
  const read = async (href: string) => await (await fetch(href)).text();
  const extension = extensionOf(url.pathname);
  const type = TYPES[extension];
  if (extension !== ".ts") return { type, text: await read(url.href) };
  // In a package, the modules that the server imports too have already become JavaScript.
  const source = await read(url.href).catch(() => read(url.href.replace(/\.ts$/, ".js")));
  const { stripTypeScriptTypes } = await import("node:module");
  return { type, text: stripTypeScriptTypes(source).replace(PBF_IMPORT, `from "${PBF_PATH}"`) };
}
