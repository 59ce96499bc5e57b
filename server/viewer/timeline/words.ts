import { clockTime } from "../../../core/time.ts";

const HOUR_MS = 3_600_000;

/** `1:05.3`, or from an hour on `1:01:05.3`. */
export function timeText(ms: number): string {
  if (ms < HOUR_MS) return clockTime(ms);
  return `${Math.floor(ms / HOUR_MS)}:${clockTime(ms % HOUR_MS).padStart(7, "0")}`;
}

/** A place in a file, without the file's folder. */
export function shortPlace(place: string): string {
  return place.replace(/^.*[\\/]/, "");
}

/** The same for a place in brackets within a sentence. */
export function shortPlaces(sentence: string): string {
  return sentence.replace(/\((.*:\d+)\)/, (_, place) => `(${shortPlace(place)})`);
}
