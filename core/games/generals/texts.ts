// Which text an action shows, and which table a label is taken from.
import type { Use } from "../../proofread/report.ts";
import type { StringTable } from "../../text/string_table.ts";
import { SUBTITLE_MS, subtitleLabel } from "./map/scripts.ts";
import type { Action } from "./map/vocabulary.ts";

/** How long DISPLAY_TEXT keeps its message up. */
export const MESSAGE_MS = 8000;

/** The tables in the order in which a label is looked for. A map cannot override the game's. */
export function inLookupOrder<Table>(tables: { user?: Table; game?: Table; map?: Table }): Table[] {
  return [tables.user, tables.game, tables.map].filter((table) => table !== undefined);
}

/** Whether an action shows text in any language. */
export function mayShowText(action: Action): boolean {
  return action.kind === "SPEECH_PLAY" || "label" in action;
}

/**
 * The text that an action shows. Whether speech has any depends on the language. The labels of
 * timers, counters and pop-ups count as messages.
 */
export function useOf(action: Action, strings: StringTable): Use | undefined {
  switch (action.kind) {
    case "SHOW_MILITARY_CAPTION":
      return { kind: "caption", label: action.label, durationMs: action.durationMs };
    case "DISPLAY_CINEMATIC_TEXT":
      return {
        kind: "text",
        label: action.label,
        fontSpec: action.fontSpec,
        seconds: action.seconds,
      };
    case "SPEECH_PLAY": {
      const label = subtitleLabel(action.speech, strings);
      return label
        ? { kind: "caption", label, durationMs: SUBTITLE_MS, subtitle: true }
        : undefined;
    }
    default:
      return "label" in action ? { kind: "message", label: action.label } : undefined;
  }
}
