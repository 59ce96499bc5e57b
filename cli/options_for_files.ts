// Finds an option that has no effect on the files that a subcommand was given.
import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import { diskFile } from "../server/files/disk.ts";
import { readText } from "../server/files/text.ts";
import type { GameAdapter } from "../server/games/adapter.ts";
import { ADAPTERS } from "../server/games/adapters.ts";
import { adapterOfFolder, adapterOfMap, userFile } from "../server/games/recognise.ts";
import { userPath } from "./terminal.ts";

interface Given {
  readonly kind: string;
  readonly adapter?: GameAdapter;
}

export async function findInapplicableOption(
  command: Command,
  options: readonly string[],
): Promise<string | undefined> {
  if (command.name() === "proofread") {
    const { sourcesOf } = await import("./text_source.ts");
    const { findSubjects } = await import("../server/proofread/subjects.ts");
    const { data, html } = command.opts();
    const subjects = await findSubjects(await sourcesOf(command.args, { data }), data);
    return options.find((option) => !subjects.some((it) => appliesInProofread(option, it, html)));
  }
  const ofOneGame = options.filter(isOfOneGame);
  const maps = ofOneGame.length > 0 ? await mapsOf(command) : [];
  return ofOneGame.find((option) => maps.length > 0 && !maps.some((map) => takes(map, option)));
}

function isOfOneGame(option: string): boolean {
  return ADAPTERS.some(({ ownOptions = {} }) => Object.values(ownOptions).flat().includes(option));
}

function takes({ kind, adapter }: Given, option: string): boolean {
  const own: Partial<Record<string, readonly string[]>> = adapter?.ownOptions ?? {};
  return own[kind]?.includes(option) ?? false;
}

function appliesInProofread(option: string, subject: Given, html?: string): boolean {
  if (option === "--strings") return subject.kind !== "translation";
  // The page pictures each text at a size, and plays each map for its timeline.
  if (html && option === "--size") return subject.kind !== "translation";
  if (html && option === "--difficulty") return subject.kind === "maps";
  const measures = subject.adapter?.ownProofreadOptions?.includes(option) ?? false;
  return takes(subject, option) || (measures && (option === "--size" || subject.kind === "maps"));
}

/** The maps that a subcommand may run: those that it names by path, or else those of `--data`. */
async function mapsOf(command: Command): Promise<Given[]> {
  const { data, mission } = command.opts();
  const isReplay = command.name() === "replay";
  // A replay's script may name any map, and standard input cannot be read twice.
  if (isReplay && await namesMapByPath(command.args)) return [];
  const name: string | undefined = isReplay ? undefined : mission ?? command.args[0];
  const path = name && await userFile(name, userPath(name));
  const adapter = await (path ? adapterOfMap(path) : data && adapterOfFolder(data));
  return adapter ? [{ kind: "maps", adapter }] : [];
}

async function namesMapByPath(scripts: readonly string[]): Promise<boolean> {
  for (const script of scripts.map(userPath)) {
    const text = await diskFile(script).then(readText).catch(() => undefined);
    if (text === undefined) return true;
    for (const [, name] of text.matchAll(/^[ \t]*map[ \t]+"?([^"\r\n#]*[^"\s#])/gim)) {
      if (await userFile(name, resolve(dirname(script), name))) return true;
    }
  }
  return false;
}
