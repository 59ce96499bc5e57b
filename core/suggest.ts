import { closest, distance } from "fastest-levenshtein";

const MAX_LISTED = 24;

/** The cure for an unknown name: the nearest known one if it looks like a slip, else the choices. */
export function suggest(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const typed = name.toLowerCase();
  const folded = known.map((each) => each.toLowerCase());
  const nearest = closest(typed, folded);
  // Two swapped letters count as two edits.
  const slip = typed.length < 4 ? 1 : Math.max(2, typed.length / 3);
  if (distance(typed, nearest) <= slip) {
    return `Did you mean "${known[folded.indexOf(nearest)]}"?`;
  }
  const more = known.length > MAX_LISTED ? `, and ${known.length - MAX_LISTED} more` : "";
  return `Choose from: ${known.slice(0, MAX_LISTED).join(", ")}${more}`;
}
