// MPQ archives: extracting a large member, and opening an archive with as many members as the game's.
import { diskFile } from "../../server/files/disk.ts";
import { openMpq } from "../../server/archives/mpq.ts";
import { localFile } from "../../server/ffmpeg/local_file.ts";
import { tempFolder } from "../support/folder.ts";
import { smpq } from "../support/mpq.ts";
import { medianMs, type Row } from "./row.ts";

const MB = 1_000_000;
const LARGE_MB = 300;
const MANY = 10_000;

interface Extraction {
  ms: number;
  extraMB: number;
  longestStallMs: number;
}

export async function run(): Promise<Row[]> {
  return [...await largeMember(), await manyMembers()];
}

async function largeMember(): Promise<Row[]> {
  using folder = tempFolder();
  // Seven random bits in each byte: every sector shrinks a little, and so has to be inflated.
  const piece = Uint8Array.from({ length: MB }, () => Math.random() * 128);
  for (let count = 0; count < LARGE_MB; count++) {
    await Deno.writeFile(folder.path("movie"), piece, { append: true });
  }
  await smpq(folder.root, ["--create", "-M", "1", "--encrypt", "large.mpq", "movie"]);
  const peerMs = await medianMs(
    1,
    () => smpq(folder.root, ["--extract", "--force", "large.mpq", "movie"]),
  );

  // In a process of its own, whose memory nothing else has swollen.
  const args = ["run", "-A", import.meta.url, folder.path("large.mpq")];
  const { stdout } = await new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).output();
  const { ms, extraMB, longestStallMs }: Extraction = JSON.parse(new TextDecoder().decode(stdout));
  const work = `Extract a ${LARGE_MB} MB member (zlib, encrypted)`;
  return [
    { work: `${work}: extra memory`, unit: "MB", ours: extraMB, target: { atMost: 100 } },
    {
      work: `${work}: time`,
      unit: "ms",
      ours: ms,
      peer: { name: "smpq", value: peerMs },
      target: { atLeast: 1 },
    },
    { work: `${work}: longest stall of a timer`, unit: "ms", ours: longestStallMs },
  ];
}

async function extract(path: string): Promise<Extraction> {
  const before = Deno.memoryUsage().rss;
  const start = performance.now();
  let [peak, last, longestStallMs] = [before, start, 0];
  const timer = setInterval(() => {
    peak = Math.max(peak, Deno.memoryUsage().rss);
    longestStallMs = Math.max(longestStallMs, performance.now() - last);
    last = performance.now();
  }, 1);
  const archive = await openMpq(await diskFile(path));
  using copy = await localFile((await archive.find("movie"))!);
  clearInterval(timer);
  if (Deno.statSync(copy.path).size !== LARGE_MB * MB) throw new Error("The copy is incomplete");
  return { ms: performance.now() - start, extraMB: (peak - before) / MB, longestStallMs };
}

async function manyMembers(): Promise<Row> {
  const names = Array.from({ length: MANY }, (_, number) => `Units/${number}.txt`);
  using folder = tempFolder(Object.fromEntries(names.map((name) => [name, name])));
  await smpq(folder.root, ["--create", "-M", "1", "many.mpq", ...names]);
  const ours = await medianMs(9, async () => {
    const archive = await openMpq(await diskFile(folder.path("many.mpq")));
    if (!await archive.find(names.at(-1)!)) throw new Error("The member was not found");
  });
  return { work: `Open an archive of ${MANY} members and find one`, unit: "ms", ours };
}

if (import.meta.main) console.log(JSON.stringify(await extract(Deno.args[0])));
