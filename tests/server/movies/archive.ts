import { pathKey, pathParts } from "../../../core/paths.ts";
import type { FileSource } from "../../../server/files/source.ts";

const CHUNK_BYTES = 1000;

/** Files that lie nowhere on disk and come in chunks, as an archive's members do. */
export function archiveOf(members: Record<string, string | Uint8Array>): FileSource {
  const paths = Object.keys(members);
  return {
    find(path) {
      const name = paths.find((each) => pathKey(each) === pathKey(path));
      if (name === undefined) return Promise.resolve(undefined);
      const content = members[name];
      const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
      async function* chunks() {
        for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
          yield bytes.subarray(at, at + CHUNK_BYTES);
        }
      }
      return Promise.resolve({ name, size: bytes.length, chunks });
    },
    list(folder) {
      const inside = paths.filter((path) => pathKey(path).startsWith(`${pathKey(folder)}\\`));
      return Promise.resolve(inside.map((path) => pathParts(path)[pathParts(folder).length]));
    },
  };
}
