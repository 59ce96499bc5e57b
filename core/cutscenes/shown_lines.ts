// Reads the lines that a run showed from its events, and pairs them with an outline's lines.
import { msToTicks } from "../time.ts";
import type { OutlineLine } from "./outline.ts";

type Event = Readonly<Record<string, unknown>> & { readonly event: string };

/** A line as it was shown. */
export type ShownLine = Pick<OutlineLine, "kind" | "label" | "speaker" | "text" | "durationMs">;

/** By this long after a line's start, a fade or a cut that began with it has usually ended. */
const SETTLE_MS = 2000;
/** A caption is typed, so most of it shows at this share of its time. */
const TYPED_SHARE = 0.9;

const KIND_OF_EVENT: Readonly<Record<string, OutlineLine["kind"]>> = {
  "dialogue": "dialogue",
  "caption-show": "caption",
  "text-show": "text",
  "message": "message",
  "popup": "message",
  "counter-show": "message",
};

/** The line that an event shows, if it shows one. */
export function lineIn({ event, label, speaker, text, durationMs }: Event): ShownLine | undefined {
  if (!Object.hasOwn(KIND_OF_EVENT, event)) return undefined;
  return {
    kind: KIND_OF_EVENT[event],
    label: String(label ?? ""),
    speaker: String(speaker ?? ""),
    text: String(text ?? ""),
    durationMs: typeof durationMs === "number" ? durationMs : undefined,
  };
}

/** Whether a shown line is this line of an outline: by its label or, with none, by its words. */
export function isSameLine(line: OutlineLine, shown: ShownLine): boolean {
  if (line.kind !== shown.kind) return false;
  if (line.label !== "") return line.label.toLowerCase() === shown.label.toLowerCase();
  let from = 0;
  return line.text.split("…").every((part) => {
    const at = shown.text.indexOf(part, from);
    from = at + part.length;
    return at >= 0;
  });
}

/** The best tick for a picture of a line that appears at `tick`, and may be replaced. */
export function readingTick(
  line: Pick<ShownLine, "kind" | "durationMs"> & { tick?: number; replacedAt?: number },
): number {
  const { kind, tick = 0, durationMs = 2 * SETTLE_MS, replacedAt = Infinity } = line;
  const life = Math.min(msToTicks(durationMs), replacedAt - tick);
  const age = kind === "caption" ? life * TYPED_SHARE : Math.min(life / 2, msToTicks(SETTLE_MS));
  return tick + Math.max(1, Math.floor(age));
}
