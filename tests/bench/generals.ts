// Generals files far larger than real ones, and the script engine's speed.
import { join } from "node:path";
import { mapCutscenes } from "../../core/games/generals/cutscenes/map.ts";
import { parseMap } from "../../core/games/generals/map/parse.ts";
import { generalsMission } from "../../core/games/generals/mission.ts";
import { setOf } from "../../core/games/generals/stage/set.ts";
import type { GameImports } from "../../core/session/game.ts";
import { stringsOf } from "../../core/text/table.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { openBig } from "../../server/archives/big.ts";
import { cutscenes } from "../../server/cutscenes/cutscenes.ts";
import { diskFile } from "../../server/files/disk.ts";
import { readBytes } from "../../server/files/source.ts";
import { readMap } from "../../server/games/generals/maps.ts";
import { readTable } from "../../server/games/generals/tables.ts";
import { unpack } from "../../server/games/generals/unpack.ts";
import { tempFolder } from "../support/folder.ts";
import { buildBig, buildCsf, buildMap, buildStr, type ScriptPlan } from "../support/generals.ts";
import { corpus } from "../support/needs.ts";
import { medianMs, type Row } from "./row.ts";

/** About as many as Zero Hour has. */
const USUAL_LABELS = 6500;
const USUAL_SCRIPTS = 500;
const BIG_MEMBERS = 20_000;
const BIG_BYTES = 2 ** 30;

export async function run(): Promise<Row[]> {
  return [
    ...await tables(),
    ...await archive(),
    ...await outlines(),
    ...corpus ? await realMap() : [],
  ];
}

function numbered(count: number, name: (n: number) => string): Record<string, string> {
  const text = (n: number) => `Ziel ${n}:\nZerstören Sie den Stützpunkt im Norden der Stadt`;
  return Object.fromEntries(Array.from({ length: count }, (_, n) => [name(n), text(n)]));
}

async function tables(): Promise<Row[]> {
  using folder = tempFolder();
  const rows: Row[] = [];
  for (const [extension, build] of [[".csf", buildCsf], [".str", buildStr]] as const) {
    for (const labels of [USUAL_LABELS, USUAL_LABELS * 10]) {
      const path = folder.write(`a${extension}`, build(numbered(labels, (n) => `MAP:Text${n}`)));
      const ours = await medianMs(3, async () => stringsOf(await readTable(await diskFile(path))));
      rows.push({ work: `Read a ${extension} of ${labels} labels`, unit: "ms", ours });
    }
  }
  return rows;
}

async function archive(): Promise<Row[]> {
  const members = numbered(BIG_MEMBERS, (n) => `Art\\Textures\\texture${n}.dds`);
  using folder = tempFolder({ "a.big": buildBig(members) });
  // The rest is a hole, which takes no room on disk but would take time to read.
  Deno.truncateSync(folder.path("a.big"), BIG_BYTES);
  const ours = await medianMs(3, async () => {
    const big = await openBig(folder.path("a.big"));
    await readBytes((await big.find(`art/textures/texture${BIG_MEMBERS - 1}.dds`))!);
  });
  return [{ work: `Open a 1 GiB .big of ${BIG_MEMBERS} members and read one`, unit: "ms", ours }];
}

/** Each script waits for play, and enables the next. */
async function outlines(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const length of [USUAL_SCRIPTS, USUAL_SCRIPTS * 10]) {
    const plans = Array.from({ length }, (_, n): ScriptPlan => ({
      name: `S${n}`,
      active: n === 0,
      if: [["TEAM_DESTROYED", `T${n}`]],
      then: [["SHOW_MILITARY_CAPTION", `L${n}`, 3000], ["ENABLE_SCRIPT", `S${n + 1}`]],
    }));
    const scripts = parseMap(buildMap(plans, { form: "bare" }), "a.map");
    const ours = await medianMs(
      3,
      () => mapCutscenes({ scripts, strings: () => "Go" }).cutscenes(),
    );
    rows.push({ work: `Outline ${length} Generals cutscenes`, unit: "ms", ours });
  }
  return rows;
}

async function realMap(): Promise<Row[]> {
  const file = await diskFile(join(corpus, "generals/maps/MD_USA01_CINE/MD_USA01_CINE.map"));
  const { scripts } = await readMap(file);
  const unpacked = await unpack(await readBytes(file), file.name);
  const ignored = new Proxy({}, { get: () => () => 0 }) as GameImports;
  const seconds = 3600;
  const runMs = await medianMs(3, () => {
    const mission = generalsMission({ scripts, strings: () => undefined })(ignored);
    for (let frame = 0; frame < seconds * TICKS_PER_SECOND; frame++) mission.step();
  });
  return [
    {
      work: "Read a real 3.3 MB Generals map",
      unit: "ms",
      ours: await medianMs(15, () => readMap(file)),
    },
    {
      work: "Read its 3,060 objects and make its stage's set",
      unit: "ms",
      ours: await medianMs(15, () => setOf(parseMap(unpacked, file.name))),
    },
    {
      work: "List its cutscenes, playing each",
      unit: "ms",
      ours: await medianMs(3, () => cutscenes(file.name, { data: join(corpus, "generals") })),
      target: { atMost: 3000 },
    },
    {
      work: "Run its 187 scripts, its camera and its units, with no session",
      unit: "times real time",
      ours: seconds * 1000 / runMs,
      target: { atLeast: 2000 },
    },
  ];
}
