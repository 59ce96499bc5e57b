import type { Script } from "../map/scripts.ts";
import { endsMap } from "../map/vocabulary.ts";
import { secondsOf } from "./links.ts";
import type { Survey } from "./survey.ts";

/**
 * First the scripts that need no play, as they run. Then the others as the map lists them, each
 * followed by those that it sets off, the soonest first. Those that lead to the map's end come after
 * the rest, and last those that never run.
 */
export function playOrder(scripts: readonly Script[], survey: Survey): Map<Script, number> {
  const { links, firstFrames, unreachable } = survey;
  const waiting = scripts.filter((script) => !firstFrames.has(script) && !unreachable.has(script));
  const causes = new Map(waiting.map((script) => {
    const conditions = script.alternatives.flat().filter((condition) =>
      condition.part === "variables" && !(condition.kind === "FLAG" && condition.value === 0)
    );
    const all = [...conditions.map((each) => links.causesOf(each)[0]), links.startersOf(script)[0]];
    return [script, all.find((cause) => cause && !firstFrames.has(cause.script))];
  }));
  const followers = Map.groupBy(waiting, (script) => causes.get(script)?.script);
  const delayOf = (script: Script) => secondsOf(causes.get(script)!);
  const ending = new Set(waiting.filter(({ actions }) => actions.some(endsMap)));
  for (const script of ending) ending.add(causes.get(script)?.script ?? script);
  const roots = followers.get(undefined)?.sort((a, b) =>
    Number(ending.has(a)) - Number(ending.has(b))
  );
  const order = new Set(firstFrames.keys());
  // Scripts that set each other off in a circle have no first one, so all are tried.
  const toVisit = [...roots ?? [], ...waiting, ...scripts].reverse();
  for (let script; (script = toVisit.pop());) {
    if (order.has(script)) continue;
    order.add(script);
    const next = followers.get(script)?.sort((a, b) => delayOf(a) - delayOf(b)) ?? [];
    for (const follower of next.reverse()) toVisit.push(follower);
  }
  return new Map(order.values().map((script, place) => [script, place]));
}
