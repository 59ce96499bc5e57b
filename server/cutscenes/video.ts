import { isSameLine } from "../../core/cutscenes/shown_lines.ts";
import { quote } from "../../core/script/tokens.ts";
import { msToTicks } from "../../core/time.ts";
import type { ChosenMap } from "./maps.ts";
import type { PlayedCutscene } from "./play.ts";

/**
 * A script that plays these cutscenes one after another. It leaves out a cutscene if an earlier
 * one has already set it off, and so has shown all its lines and movies.
 */
export function videoScript(map: ChosenMap, cutscenes: readonly PlayedCutscene[]): string[] {
  const kept: PlayedCutscene[] = [];
  for (const cutscene of cutscenes) {
    const reached = cutscene.lines.filter(({ tick }) => tick !== undefined);
    const isIn = ({ shown, moviesPlayed }: PlayedCutscene) =>
      reached.every((line) => shown.some((it) => isSameLine(line, it))) &&
      cutscene.moviesPlayed.every((path) => moviesPlayed.includes(path));
    const isRepeat = reached.length + cutscene.moviesPlayed.length > 0 && kept.some(isIn);
    if (!isRepeat) kept.push(cutscene);
  }
  return [
    ...map.campaignFile === undefined ? [] : [`map ${quote(map.campaignFile)}`],
    ...kept.flatMap(({ name, playedMs }) => [
      `mission ${quote(map.name)}`,
      `cutscene ${quote(name)}`,
      `wait ${msToTicks(playedMs)}f`,
    ]),
  ];
}
