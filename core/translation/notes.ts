// A source's entries as rows to translate: in play order, each with notes on how it is shown.
import type { TextEntry } from "../text/text_file.ts";
import { labelKey, type Row } from "./rows.ts";
import { partOf } from "./user_strings.ts";

/** One place where a text is shown. */
export interface TextUse {
  readonly label: string;
  /** The script or trigger that shows it. */
  readonly cutscene?: string;
  /** Such as "dialogue" or "military caption". */
  readonly shownAs?: string;
  readonly speaker?: string;
  readonly durationMs?: number;
  readonly room?: Room;
}

/** About how much text fits. */
export interface Room {
  readonly lines?: number;
  readonly charactersPerLine: number;
  /** Whether a long line goes on in the next one. If not, it is cut off. */
  readonly wraps: boolean;
}

/** What starts a line of our notes. Any other line among the notes is the translator's. */
export const NOTE = /^(Cutscene|Shown as|Speaker|Duration|Room|Speech|Comment): /;

const MAX_VALUES_A_NOTE = 5;
/** What subtitlers commonly allow. */
const CAPTION_ROOM: Room = { lines: 2, charactersPerLine: 42, wraps: true };

/**
 * Adds to the uses that playing has found those of `read` whose texts it has not. Each goes after
 * the lines of its cutscene, or else to the end.
 */
export function withUnplayed(played: readonly TextUse[], read: readonly TextUse[]): TextUse[] {
  const known = new Set(played.map(({ label }) => labelKey(label)));
  const sceneOf = (use: TextUse) => partOf(use) + use.cutscene;
  const scenes = new Map(played.map((use, place) => [sceneOf(use), place]));
  const unplayed = read.filter(({ label }) => !known.has(labelKey(label)));
  return [
    ...played.map((use, place) => ({ use, place })),
    ...unplayed.map((use) => ({ use, place: scenes.get(sceneOf(use)) ?? played.length })),
  ].sort((a, b) => a.place - b.place).map(({ use }) => use);
}

/** `uses` are in play order. Entries that are not among them follow, in the file's order. */
export function rowsOf(entries: readonly TextEntry[], uses: readonly TextUse[]): Row[] {
  const usesByLabel = Map.groupBy(uses, ({ label }) => labelKey(label));
  const places = new Map(usesByLabel.keys().map((key, place) => [key, place]));
  const seen = new Set<string>();
  const rows = entries.flatMap((entry) => {
    const key = labelKey(entry.label);
    const identity = `${key}\0${entry.text}`;
    if (seen.has(identity)) return [];
    seen.add(identity);
    const notes = notesOn(entry, usesByLabel.get(key) ?? useAsCue(entry));
    const row = { label: entry.label, source: entry.text, translation: "", notes };
    return [{ row, place: places.get(key) ?? entry.cue?.fromMs ?? places.size }];
  });
  return rows.sort((a, b) => a.place - b.place).map(({ row }) => row);
}

function useAsCue({ label, cue }: TextEntry): TextUse[] {
  if (!cue) return [];
  return [{ label, speaker: cue.speaker, durationMs: cue.toMs - cue.fromMs, room: CAPTION_ROOM }];
}

function notesOn({ speech, comment }: TextEntry, uses: readonly TextUse[]): string[] {
  const note = (name: string, read: (use: TextUse) => string | undefined | 0) => {
    const values = [...new Set(uses.map(read).filter(Boolean))];
    const more = values.length > MAX_VALUES_A_NOTE ? "; and others" : "";
    const listed = values.slice(0, MAX_VALUES_A_NOTE).join("; ").replace(/\s+/g, " ");
    return listed ? [`${name}: ${listed}${more}`] : [];
  };
  const ofUses = uses.length === 0 ? [] : [
    ...note("Cutscene", ({ cutscene }) => cutscene),
    ...note("Shown as", ({ shownAs }) => shownAs),
    ...note("Speaker", ({ speaker }) => speaker),
    ...note("Duration", ({ durationMs }) => durationMs && `${Math.round(durationMs / 100) / 10} s`),
    ...note("Room", ({ room }) => room && describeRoom(room)),
  ];
  return [
    ...ofUses,
    ...speech ? [`Speech: ${speech}`] : [],
    ...comment?.split("\n").map((line) => `Comment: ${line}`) ?? [],
  ];
}

function describeRoom({ lines, charactersPerLine, wraps }: Room): string {
  const count = lines === undefined ? "lines" : lines === 1 ? "1 line" : `${lines} lines`;
  return `${count} of about ${charactersPerLine} characters${wraps ? "" : ", with no wrapping"}`;
}
