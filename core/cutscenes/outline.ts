// What a map's scripts say of its cutscenes, read without running them.
import { distance } from "fastest-levenshtein";
import { InputError, type Place } from "../errors.ts";

const MAX_SUGGESTED = 5;

/** One text that a cutscene's own script shows. */
export interface OutlineLine {
  /** Which part of the display shows it. */
  readonly kind: "dialogue" | "caption" | "text" | "message";
  /** What its game calls it, such as "military caption", if that says more than `kind`. */
  readonly shownAs?: string;
  /** The font of a line of the kind `text`, such as `Arial - Size:14`. */
  readonly fontSpec?: string;
  /** Its key in the map's string file. Empty if the text is written in the script. */
  readonly label: string;
  /** Empty if nobody is named. */
  readonly speaker: string;
  /** As it reads on screen. A part that the script works out while it runs is written `…`. */
  readonly text: string;
  /** How long it shows, if the script says so. */
  readonly durationMs?: number;
  /** The file and line that hold its words. */
  readonly textAt?: Place;
  /** The script or timer that sets its time, in words. */
  readonly timedBy?: string;
}

/** One trigger or script that shows text or a movie. */
export interface CutsceneOutline {
  /** Unique in its map. */
  readonly name: string;
  /** What sets it off, in plain words, such as `Arthas enters Bridge`. */
  readonly starts: string;
  /** Set if nothing in the map enables or calls it. */
  readonly neverRuns?: boolean;
  /** Those of every branch, in the script's order. */
  readonly lines: readonly OutlineLine[];
  /** The names of the movies that it plays. */
  readonly movies: readonly string[];
}

/** How a mission tells the session where it is in a cutscene. Each is called once. */
export interface CutsceneSignals {
  /** Call it just before the cutscene's first action. Nothing earlier is shown, heard or traced. */
  started(): void;
  /** Call it when the cutscene, and all that it set off, has run. */
  finished(): void;
}

/** Finds a cutscene by its name, in any letter case and with blanks for underscores. */
export function findCutscene(name: string, outlines: readonly CutsceneOutline[]): CutsceneOutline {
  const found = outlines.find((each) => each.name === name) ??
    outlines.find((each) => fold(each.name) === fold(name));
  if (found) return found;
  const nearest = nearestNames(name, outlines.map((each) => each.name));
  throw new InputError(`The map has no cutscene named "${name}"`, {
    cure: nearest.length > 0
      ? `The nearest are ${nearest.map((each) => `"${each}"`).join(", ")}`
      : "None of its scripts shows text or a movie",
  });
}

function fold(name: string): string {
  return name.normalize().toLowerCase().replaceAll("_", " ").trim();
}

/** Names that contain the typed one come first. */
function nearestNames(typed: string, names: readonly string[]): string[] {
  const wanted = fold(typed);
  const remoteness = (name: string) =>
    fold(name).includes(wanted) ? 0 : distance(fold(name), wanted);
  return names.toSorted((a, b) => remoteness(a) - remoteness(b)).slice(0, MAX_SUGGESTED);
}
