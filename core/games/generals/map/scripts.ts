// A map's scripts, as data.
import type { Difficulty } from "../../../difficulty.ts";
import type { StringTable } from "../../../text/string_table.ts";
import type { Layout } from "./layout.ts";
import type { Action, Condition } from "./vocabulary.ts";

export interface Script {
  readonly name: string;
  readonly active: boolean;
  /** Turns itself off once it has run. */
  readonly oneShot: boolean;
  /** The difficulties at which it runs. */
  readonly difficulties: readonly Difficulty[];
  /** Runs only when called. */
  readonly subroutine: boolean;
  /** The time between two evaluations. With 0 it is evaluated on every frame. */
  readonly delaySeconds: number;
  /** It is true if all the conditions of any one alternative hold. */
  readonly alternatives: readonly (readonly Condition[])[];
  readonly actions: readonly Action[];
  readonly falseActions: readonly Action[];
}

/** A script's actions for when its conditions are true, or those for when they are false. */
export interface Branch {
  readonly script: Script;
  readonly outcome: boolean;
}

export interface ScriptGroup {
  readonly name: string;
  readonly active: boolean;
  readonly subroutine: boolean;
  readonly scripts: readonly Script[];
}

/** One player's scripts. */
export interface Side {
  readonly scripts: readonly Script[];
  readonly groups: readonly ScriptGroup[];
}

/** All that we take from a `.map` or `.scb`. */
export interface MapScripts {
  readonly file: string;
  readonly sides: readonly Side[];
  /** The terrain and all that stands on it. They are read on the first call. */
  layout(): Layout;
}

/** How long a line of speech keeps its subtitle up. */
export const SUBTITLE_MS = 8000;

/** Every script, in the order in which a frame visits them. */
export function allScripts(map: MapScripts): Script[] {
  return map.sides.flatMap(({ scripts, groups }) => [
    ...scripts,
    ...groups.flatMap((group) => group.scripts),
  ]);
}

/** The group of each script that is in one. */
export function groupsByScript(map: MapScripts): Map<Script, ScriptGroup> {
  return new Map(
    map.sides.flatMap(({ groups }) =>
      groups.flatMap((group) => group.scripts.map((script) => [script, group] as const))
    ),
  );
}

export function actionsOf({ script, outcome }: Branch): readonly Action[] {
  return outcome ? script.actions : script.falseActions;
}

/** A script's actions for true, and then those for false. */
export function bothBranches({ actions, falseActions }: Script): Action[] {
  return [...actions, ...falseActions];
}

/** The names of the movies that these actions play. */
export function moviesIn(actions: readonly Action[]): string[] {
  return actions.flatMap((action) => "movie" in action ? [action.movie] : []);
}

/** The names of all the movies that a map's scripts play. */
export function moviesOfMap(map: MapScripts): Set<string> {
  return new Set(moviesIn(allScripts(map).flatMap(bothBranches)));
}

/** Every action with its script, whether or not it can be reached. False branches are included. */
export function allActions(map: MapScripts): { script: Script; action: Action }[] {
  return allScripts(map).flatMap((script) =>
    bothBranches(script).map((action) => ({ script, action }))
  );
}

/** The label of the caption that a line of speech shows, if the table gives it one. */
export function subtitleLabel(speech: string, strings: StringTable): string | undefined {
  const label = `DIALOGEVENT:${speech}Subtitle`;
  const text = strings(label);
  return text && !text.startsWith("*") ? label : undefined;
}
