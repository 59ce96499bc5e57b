// For tests and benchmarks of the timeline: a small Generals map, and a viewer's requests.
import type { TimelineChange, TimelinePlace } from "../../server/stream/timeline_protocol.ts";
import type { HeadlessViewer } from "./client.ts";
import { until } from "./client.ts";
import { buildMap, type ScriptPlan } from "./generals.ts";

export const stringsOf = (words: readonly string[]) =>
  words.map((text, index) => `MAP:Line${index}\n"${text}"\nEND\n`).join("\n");

/** A map's files. Its cutscene `Talk 0` waits for play, and then shows a line every few seconds. */
export function talkingMap(words: readonly string[], seconds = 4) {
  const scripts = words.map((_, index): ScriptPlan => ({
    name: `Talk ${index}`,
    if: [index === 0 ? ["FLAG", "met", 1] : ["TIMER_EXPIRED", `after ${index - 1}`]],
    then: [
      ["SHOW_MILITARY_CAPTION", `MAP:Line${index}`, seconds * 1000 - 500],
      ["SET_MILLISECOND_TIMER", `after ${index}`, seconds],
    ],
  }));
  return { "Talk/Talk.map": buildMap(scripts), "Talk/map.str": stringsOf(words) };
}

export const placeOf = (viewer: HeadlessViewer) => viewer.heard("place").at(-1)?.place;
export const contentsOf = (viewer: HeadlessViewer) => viewer.heard("timeline").at(-1)?.contents;

/** Asks for a change, and gives the place at which it is answered. */
export async function ask(viewer: HeadlessViewer, change: TimelineChange): Promise<TimelinePlace> {
  const id = (placeOf(viewer) ?? await until(() => placeOf(viewer))).answered + 1;
  viewer.send({ kind: "timeline", id, ...change });
  while (placeOf(viewer)!.answered !== id) {
    await new Promise((resolve) => viewer.socket.once("message", resolve));
  }
  return placeOf(viewer)!;
}
