import { hasText, labelKey, type Row, rowFor, sourceKey } from "./rows.ts";

/**
 * Copies a translator's work into the source's current rows, and loses none of it. A translation
 * whose text or label has changed is marked for review. One that matches no row is marked obsolete,
 * and goes at the end.
 */
export function mergeRows(fresh: readonly Row[], earlier: readonly Row[]): Row[] {
  // Obsolete rows come last, so that the others are matched first.
  const withWork = earlier.filter(hasWork).sort((a, b) =>
    Number(!!a.obsolete) - Number(!!b.obsolete)
  );
  const byLabel = Map.groupBy(withWork, ({ label }) => labelKey(label));
  const exact = fresh.map(({ label, source }) => rowFor(source, byLabel.get(labelKey(label))));
  const used = new Set(exact);

  const unmatched = withWork.filter((row) => !used.has(row));
  // Labels can change: the World Editor renumbers strings when it saves, and a cue's label is its
  // time.
  const unmatchedBySource = Map.groupBy(unmatched, ({ source }) => sourceKey(source));
  const unmatchedByLabel = Map.groupBy(unmatched, ({ label }) => labelKey(label));

  const merged = fresh.map((row, index): Row => {
    const old = exact[index] ?? unmatchedBySource.get(sourceKey(row.source))?.shift() ??
      unmatchedByLabel.get(labelKey(row.label))?.[0];
    if (!old) return row;
    used.add(old);
    const { translation, remarks, extra } = old;
    const review = hasText(translation) && (old.review || old !== exact[index]);
    const changed = old.source !== "" && sourceKey(old.source) !== sourceKey(row.source);
    const earlierSource = (old.review ? old.earlierSource : undefined) ??
      (review && changed ? old.source : undefined);
    return { ...row, translation, remarks, extra, review, earlierSource };
  });
  const obsolete = withWork.filter((row) => !used.has(row));
  return [...merged, ...obsolete.map((row) => ({ ...row, notes: [], obsolete: true }))];
}

function hasWork({ translation, remarks = "", extra = {} }: Row): boolean {
  return [translation, remarks, ...Object.values(extra)].some(hasText);
}
