// Makes examples/lantern-bay, an unpacked Warcraft III map: deno run -A tools/make_example_map.ts
// With --movie it also makes the closing movie, whose bytes depend on the version of FFmpeg.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { doodadFile, terrainFile, unitFile } from "./example_map/formats.ts";
import { CELLS, cornerAt, doodads } from "./example_map/landscape.ts";
import { MOVIE, SCRIPT, STRINGS, UNIT_TYPES } from "./example_map/story.ts";

export const EXAMPLE_MAP = fileURLToPath(new URL("../examples/lantern-bay", import.meta.url));

/** The map's files by their names, except for the movie. */
export function exampleMapFiles(): Record<string, Uint8Array> {
  const encoder = new TextEncoder();
  return {
    "war3map.j": encoder.encode(SCRIPT),
    "war3map.wts": encoder.encode(STRINGS),
    "war3map.w3e": terrainFile(CELLS, cornerAt),
    "war3map.doo": doodadFile(doodads()),
    "war3map.w3u": unitFile(UNIT_TYPES),
  };
}

if (import.meta.main) {
  await Deno.mkdir(join(EXAMPLE_MAP, "Movies"), { recursive: true });
  for (const [name, bytes] of Object.entries(exampleMapFiles())) {
    await Deno.writeFile(join(EXAMPLE_MAP, name), bytes);
  }
  if (Deno.args.includes("--movie")) {
    const { writeMovie } = await import("./example_map/movie.ts");
    await writeMovie(join(EXAMPLE_MAP, "Movies", `${MOVIE}.mpq`));
  }
}
