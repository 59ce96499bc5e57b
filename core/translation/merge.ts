import { hasText, labelKey, type Row, rowFor, sourceKey } from "./rows.ts";

/**
 * Carries a translator's work over to the source's present rows, and loses none of it. A
 * translation whose text or label has changed is marked for review. One that fits no row is kept
 * aside at the end.
 */
export function mergeRows(fresh: readonly Row[], earlier: readonly Row[]): Row[] {
  // Rows in use come first, so that they win over those that were kept aside.
  const worked = earlier.filter(hasWork).sort((a, b) =>
    Number(!!a.obsolete) - Number(!!b.obsolete)
  );
  const byLabel = Map.groupBy(worked, ({ label }) => labelKey(label));
  const exact = fresh.map(({ label, source }) => rowFor(source, byLabel.get(labelKey(label))));
  const used = new Set(exact);

  const loose = worked.filter((row) => !used.has(row));
  // The World Editor numbers strings anew when it saves, and a cue's label is its time.
  const looseBySource = Map.groupBy(loose, ({ source }) => sourceKey(source));
  const looseByLabel = Map.groupBy(loose, ({ label }) => labelKey(label));

  const merged = fresh.map((row, index): Row => {
    const old = exact[index] ?? looseBySource.get(sourceKey(row.source))?.shift() ??
      looseByLabel.get(labelKey(row.label))?.[0];
    if (!old) return row;
    used.add(old);
    const { translation, remarks, extra } = old;
    const review = hasText(translation) && (old.review || old !== exact[index]);
    const changed = old.source !== "" && sourceKey(old.source) !== sourceKey(row.source);
    const earlierSource = (old.review ? old.earlierSource : undefined) ??
      (review && changed ? old.source : undefined);
    return { ...row, translation, remarks, extra, review, earlierSource };
  });
  const aside = worked.filter((row) => !used.has(row));
  return [...merged, ...aside.map((row) => ({ ...row, notes: [], obsolete: true }))];
}

function hasWork({ translation, remarks = "", extra = {} }: Row): boolean {
  return [translation, remarks, ...Object.values(extra)].some(hasText);
}
