// A map's cutscenes: their lines, what starts each, and their likely order.
import type { CutsceneOutline } from "../../../cutscenes/outline.ts";
import { anyOf, causeDescriber } from "../trigger_causes.ts";
import { LineReader, type MapStrings } from "./lines.ts";
import { handleOf, type RunningMap, subjectOf } from "./running_map.ts";
import { type ScriptTrigger, sourcesOf } from "./trigger_graph.ts";

/** The editor registers an event of any unit once for each player. */
const ALL_PLAYERS = 12;
const withoutOwner = (event: string) =>
  event.replace(/^a unit of (the player|player \d+)/, "a unit");

/** `map` has run its first frame. `begun` has the functions that its opening runs, in order. */
export function outlinesOf(
  map: RunningMap,
  strings: MapStrings,
  begun: ReadonlySet<string>,
): CutsceneOutline[] {
  const { graph, context, machine } = map;
  const reader = new LineReader(graph, strings);
  const describe = causeDescriber(context, machine);
  const byAction = Map.groupBy(graph.triggers, ({ action }) => action);
  const opening = new Set(begun.values().flatMap((name) => byAction.get(name) ?? []));
  const live = findLive(map).union(opening);

  function events(trigger: ScriptTrigger): string[] {
    const subject = subjectOf(map, trigger);
    const known = handleOf(map, trigger)?.causes.map((cause) => describe(cause, subject).words);
    if (known?.length) return known.length < ALL_PLAYERS ? known : known.map(withoutOwner);
    return sourcesOf(trigger, "registers").map(({ name }) => `an event that ${name} adds`);
  }

  /** A trigger that only hands an event on is left out, and its event is named. */
  function starts(trigger: ScriptTrigger, seen: Set<ScriptTrigger>): string[] {
    if (trigger === graph.triggers[0]) return ["the map starts"];
    const runners = sourcesOf(trigger, "runs").filter((it) => live.has(it) && !seen.has(it))
      .sort((a, b) => Number(opening.has(b)) - Number(opening.has(a)));
    for (const runner of runners) seen.add(runner);
    return [
      ...events(trigger),
      ...runners.flatMap((runner) =>
        runner.isCutscene && runner.name !== "main"
          ? `${runner.name} runs it`
          : starts(runner, seen)
      ),
    ];
  }

  function outline(trigger: ScriptTrigger): CutsceneOutline {
    const event = anyOf(starts(trigger, new Set([trigger])));
    const { name } = trigger;
    const shown = reader.read(trigger);
    if (live.has(trigger)) return { name, starts: event ?? "the script runs it", ...shown };
    const never = event ? `never: nothing enables it (${event})` : "never: nothing runs it";
    return { name, starts: never, neverRuns: true, ...shown };
  }

  return inPlayOrder(graph.triggers, opening, live).filter(({ isCutscene }) => isCutscene).map(
    outline,
  )
    .filter(({ lines, movies }) => lines.length + movies.length > 0);
}

/** The triggers that can run: those that a live one runs, and those that have an event and are on. */
function findLive(map: RunningMap): Set<ScriptTrigger> {
  const { graph } = map;
  const passedAround = passedAroundIn(map);
  const startsByItself = (trigger: ScriptTrigger) => {
    const { variable } = trigger;
    if (!variable || passedAround.has(variable)) return true;
    const handle = handleOf(map, trigger);
    return handle !== undefined && (handle.executions > 0 || handle.enabled && hasEvent(trigger));
  };
  const hasEvent = (trigger: ScriptTrigger) => sourcesOf(trigger, "registers").length > 0;
  const live = new Set(graph.triggers.filter(startsByItself));
  for (const { links } of live) {
    for (const { kind, to } of links) {
      if (kind === "runs" || (kind === "enables" && hasEvent(to))) live.add(to);
    }
  }
  return live;
}

/** The globals that are stored or handed to the map's own functions. Anything may be done to them. */
function passedAroundIn({ graph }: RunningMap): Set<string> {
  const values = graph.bodies.values().flatMap((nodes) => nodes).flatMap((node) => {
    if (node.kind === "set") return [node.value];
    return node.kind === "call" && graph.bodies.has(node.name) ? node.args : [];
  });
  return new Set(values.flatMap((value) => value.kind === "variable" ? [value.name] : []));
}

/**
 * The opening comes first. The rest keep the author's order, except that a trigger comes after one
 * that runs or enables it. Those that never run come last.
 */
function inPlayOrder(
  triggers: readonly ScriptTrigger[],
  opening: ReadonlySet<ScriptTrigger>,
  live: ReadonlySet<ScriptTrigger>,
): ScriptTrigger[] {
  const ordered = new Set(opening);
  const isDue = (trigger: ScriptTrigger) => {
    const before = [...sourcesOf(trigger, "runs"), ...sourcesOf(trigger, "enables")];
    return before.length === 0 || before.some((each) => ordered.has(each));
  };
  const passed = new Set<ScriptTrigger>();
  for (const trigger of triggers.filter((each) => live.has(each))) {
    passed.add(trigger);
    const due = new Set(isDue(trigger) ? [trigger] : []);
    for (const next of due) {
      ordered.add(next);
      for (const { kind, to } of next.links) {
        if (!ordered.has(to) && (kind === "runs" || passed.has(to))) due.add(to);
      }
    }
  }
  return [...new Set([...ordered, ...passed, ...triggers])];
}
