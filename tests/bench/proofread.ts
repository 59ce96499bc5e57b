import { join } from "node:path";
import { spawnCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { corpus } from "../support/needs.ts";
import { peakMemoryMB } from "../support/processes.ts";
import { medianMs, type Row } from "./row.ts";

const GAME = join(corpus, "generals");
const MAPS = join(GAME, "maps");

/** Runs the command on a path. Its last line shows that it read every file. */
async function proofread(path: string, files: number, measureMemory = false): Promise<number> {
  const child = spawnCli(["proofread", path, "--data", GAME, "--language", "English", "--json"]);
  const output = child.output();
  const memoryMB = measureMemory ? await peakMemoryMB(child.pid, output) : 0;
  const report = new TextDecoder().decode((await output).stderr).trimEnd();
  if (!new RegExp(` in ${files} files?$`).test(report)) throw new Error(report);
  return memoryMB;
}

/** A folder of so many maps: the real ones that have a folder of their own, over and over. */
function folderOfMaps(count: number) {
  const folder = tempFolder();
  const maps = [...Deno.readDirSync(MAPS)].filter((it) => it.isDirectory).map((it) => it.name)
    .sort();
  for (let copy = 0; copy < count; copy++) {
    const map = join(MAPS, maps[copy % maps.length]);
    for (const { name } of Deno.readDirSync(map)) {
      folder.write(join(String(copy), name), Deno.readFileSync(join(map, name)));
    }
  }
  return folder;
}

export async function run(): Promise<Row[]> {
  if (!corpus) return [];
  using few = folderOfMaps(300);
  using many = folderOfMaps(1200);
  const oneMs = await medianMs(5, () => proofread(join(MAPS, "USA Africa Mission2"), 1));
  const fewMs = await medianMs(1, () => proofread(few.root, 300));
  const fewMB = await proofread(few.root, 300, true);
  const manyMB = await proofread(many.root, 1200, true);
  return [
    {
      work: "Proofread one real map, with start-up",
      unit: "ms",
      ours: oneMs,
      target: { atMost: 500 },
    },
    {
      work: "Proofread a folder of 300 real maps",
      unit: "maps/s",
      ours: 300_000 / fewMs,
      target: { atLeast: 50 },
    },
    { work: "Proofread 300 maps, peak memory", unit: "MB", ours: fewMB },
    {
      work: "Proofread 1,200 maps, peak memory against 300",
      unit: "times",
      ours: manyMB / fewMB,
      target: { atMost: 1.25 },
    },
  ];
}
