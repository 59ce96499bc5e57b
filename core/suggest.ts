import { closest, distance } from "fastest-levenshtein";

const MAX_LISTED = 24;

/** Asks "Did you mean ...?" if a name looks like a typing error for a known one. */
export function didYouMean(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const typed = name.toLowerCase();
  const folded = known.map((each) => each.toLowerCase());
  const nearest = closest(typed, folded);
  // Two swapped letters count as two edits.
  const maxEdits = typed.length < 4 ? 1 : Math.max(2, typed.length / 3);
  if (distance(typed, nearest) > maxEdits) return undefined;
  return `Did you mean "${known[folded.indexOf(nearest)]}"?`;
}

/** The cure for an unknown name: the known one that was probably meant, or else the choices. */
export function suggest(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const more = known.length > MAX_LISTED ? `, and ${known.length - MAX_LISTED} more` : "";
  return didYouMean(name, known) ?? `Choose from: ${known.slice(0, MAX_LISTED).join(", ")}${more}`;
}
