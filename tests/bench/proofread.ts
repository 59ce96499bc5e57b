import { join } from "node:path";
import { runCli, spawnCli } from "../support/cli.ts";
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

const ENTRIES = 65_000;
const WORDS = "the enemy has taken our supply depot so hold this bridge until dawn".split(" ");

/** Every tenth text has a placeholder, and one translation in a thousand has lost it. */
function poOf(entries: number): string {
  const rows = Array.from({ length: entries }, (_, n) => {
    const text = `${WORDS.slice(n % 7, 8 + n % 6).join(" ")} ${n}`;
    const mark = n % 10 === 0 ? " %d" : "";
    const translation = `Ü ${text.toUpperCase()}${n % 1000 === 0 ? "" : mark}`;
    return `msgctxt "MAP:Line${n}"\nmsgid "${text}${mark}"\nmsgstr "${translation}"\n\n`;
  });
  return `msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n${rows.join("")}`;
}

/** The time of a run whose last line is as expected. */
function timeOf(args: string[], total: RegExp): Promise<number> {
  return medianMs(3, async () => {
    const { stderr } = await runCli(["proofread", ...args]);
    if (!total.test(stderr)) throw new Error(stderr);
  });
}

async function poRows(): Promise<Row[]> {
  using folder = tempFolder({ "big.po": poOf(ENTRIES), "small.po": poOf(ENTRIES / 10) });
  const bigMs = await timeOf([folder.path("big.po")], /^65 findings/m);
  const smallMs = await timeOf([folder.path("small.po")], /^7 findings/m);
  const args = ["-t", "printf", folder.path("big.po"), folder.path("bad.po")];
  const peerMs = await medianMs(3, async () => {
    const { success } = await new Deno.Command("pofilter", { args }).output();
    if (!success) throw new Error("pofilter failed");
  });
  const work = `Proofread a PO file of ${ENTRIES.toLocaleString("en")} entries`;
  const peer = { name: "pofilter -t printf", value: peerMs };
  return [
    { work, unit: "ms", ours: bigMs, peer, target: { atLeast: 2 } },
    {
      work: `${work}, against a tenth as many`,
      unit: "times",
      ours: bigMs / smallMs,
      target: { atMost: 12 },
    },
  ];
}

/** INTERMISSION_STOCK_MAPS is as in jass.ts. */
async function warcraftRows(): Promise<Row[]> {
  const root = Deno.env.get("INTERMISSION_STOCK_MAPS");
  if (!root) return [];
  const ours = await timeOf([root, "--scripts", join(root, "Scripts")], / in 85 files$/m);
  return [{
    work: "Proofread the 85 stock Warcraft III maps",
    unit: "ms",
    ours,
    target: { atMost: 2000 },
  }];
}

export async function run(): Promise<Row[]> {
  return [...await generalsRows(), ...await warcraftRows(), ...await poRows()];
}

async function generalsRows(): Promise<Row[]> {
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
      target: { atLeast: 150 },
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
