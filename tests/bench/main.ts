// Runs the benchmarks, or those named on the command line, and prints one Markdown table.
import type { Row } from "./row.ts";

const TOPICS = [
  "start",
  "hover",
  "mission",
  "stream",
  "rooms",
  "viewer",
  "timeline",
  "replay",
  "movies",
  "movie_export",
  "movie_live",
  "proofread",
  "generals",
  "jass",
  "stage",
  "cutscenes",
  "archives",
  "translation",
  "casc",
  "churn",
];

function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en");
}

function line({ work, unit, ours, peer, target }: Row): string {
  const judged = peer ? peer.value / ours : ours;
  const suffix = peer ? "x" : ` ${unit}`;
  const [bound, met] = !target
    ? ["", ""]
    : "atMost" in target
    ? [`at most ${figure(target.atMost)}${suffix}`, judged <= target.atMost ? "yes" : "**no**"]
    : [`at least ${figure(target.atLeast)}${suffix}`, judged >= target.atLeast ? "yes" : "**no**"];
  const against = peer ? [`${figure(peer.value)}, ${peer.name}`, `${figure(judged)}x`] : ["", ""];
  return `| ${[work, `${figure(ours)} ${unit}`, ...against, bound, met].join(" | ")} |`;
}

const unknown = Deno.args.filter((name) => !TOPICS.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is named ${unknown.join(" or ")}. Choose from: ${TOPICS.join(", ")}`);
  Deno.exit(2);
}

console.log("| Work | Ours | Best peer | Times better | Target | Met |\n|---|---|---|---|---|---|");
for (const topic of Deno.args.length > 0 ? Deno.args : TOPICS) {
  const { run } = await import(`./${topic}.ts`) as { run(): Promise<Row[]> };
  try {
    for (const row of await run()) console.log(line(row));
  } catch (error) {
    console.error(`The benchmark ${topic} failed:`, error);
    Deno.exitCode = 1;
  }
}
