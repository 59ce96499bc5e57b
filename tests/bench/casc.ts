// A CASC install with as many files as today's Warcraft III: opening it, and extracting a movie.
import { localFile } from "../../server/ffmpeg/local_file.ts";
import { openGameFolder } from "../../server/games/warcraft/folder.ts";
import { tempFolder } from "../support/folder.ts";
import type { Row } from "./row.ts";

const MB = 1_000_000;
const FILES = 100_000;
const MOVIE_MB = 200;

export async function run(): Promise<Row[]> {
  const { cascOf } = await import("../support/casc.ts");
  const names = Array.from({ length: FILES }, (_, at) => `units/race${at % 997}/model_${at}.mdx`);
  const movie = new Uint8Array(MOVIE_MB * MB);
  for (let at = 0; at < movie.length; at++) movie[at] = Math.random() * 256;
  const base = { ...Object.fromEntries(names.map((name) => [name, name])), "movies/a.avi": movie };
  using folder = tempFolder(cascOf({ "war3.w3mod": base }));

  // In a process of its own, so that the memory is the reader's alone.
  const args = ["run", "-A", import.meta.url, folder.root];
  const { stdout } = await new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).output();
  const { openMs, openMB, extractMs } = JSON.parse(new TextDecoder().decode(stdout));
  const work = `Open a CASC install of ${FILES} files and find one`;
  return [
    { work: `${work}: time`, unit: "ms", ours: openMs, target: { atMost: 1000 } },
    { work: `${work}: the process's memory`, unit: "MB", ours: openMB, target: { atMost: 150 } },
    { work: `Extract and check a ${MOVIE_MB} MB CASC member`, unit: "ms", ours: extractMs },
  ];
}

async function measure(data: string) {
  const start = performance.now();
  const movie = await (await openGameFolder({ data })).archives.find("Movies/A.avi");
  const [opened, openMB] = [performance.now(), Deno.memoryUsage().rss / MB];
  using copy = await localFile(movie!);
  if (Deno.statSync(copy.path).size !== MOVIE_MB * MB) throw new Error("The copy is incomplete");
  return { openMs: opened - start, openMB, extractMs: performance.now() - opened };
}

if (import.meta.main) console.log(JSON.stringify(await measure(Deno.args[0])));
