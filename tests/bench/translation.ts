// `strings` and `translate` on a table ten times the size of the game's, with start-up.
import { runCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { buildStr } from "../support/generals.ts";
import { medianMs, type Row } from "./row.ts";

const ENTRIES = 65_000;
const WORDS = "the enemy has taken our supply depot so hold this bridge until dawn".split(" ");

function table(entries: number): string {
  const text = (n: number) => `${WORDS.slice(n % 7, 8 + n % 6).join(" ")} ${n}`;
  return buildStr(
    Object.fromEntries(Array.from({ length: entries }, (_, n) => [`MAP:Line${n}`, text(n)])),
  );
}

export async function run(): Promise<Row[]> {
  using folder = tempFolder({ "big.str": table(ENTRIES), "small.str": table(ENTRIES / 10) });
  const time = (repeats: number, line: string) =>
    medianMs(repeats, async () => {
      const { code, stderr } = await runCli(line.split(" "), { cwd: folder.root });
      if (code !== 0) throw new Error(stderr);
    });
  const of = `${ENTRIES.toLocaleString("en")} entries`;
  const compileMs = await time(3, "strings big.str --out big.csf");
  const rows: Row[] = [
    { work: `${of}: .str to .csf`, unit: "ms", ours: compileMs, target: { atMost: 600 } },
  ];
  for (const format of ["po", "xlsx"]) {
    const outMs = await time(1, `strings big.str --out big.${format}`);
    const backMs = await time(1, `translate big.str --with big.${format} --out copy.str`);
    const smallMs = await time(1, `strings small.str --out small.${format}`) +
      await time(1, `translate small.str --with small.${format} --out copy.str`);
    rows.push(
      { work: `${of}: .str to .${format}`, unit: "ms", ours: outMs },
      { work: `${of}: translate with .${format}`, unit: "ms", ours: backMs },
      {
        work: `${of} through .${format} and back, against a tenth as many`,
        unit: "times",
        ours: (outMs + backMs) / smallMs,
        target: { atMost: 12 },
      },
    );
  }
  return rows;
}
