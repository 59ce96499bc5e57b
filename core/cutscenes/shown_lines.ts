// Reads the lines that a run showed from its events, and pairs them with an outline's lines.
import type { OutlineLine } from "./outline.ts";

type Event = Readonly<Record<string, unknown>> & { readonly event: string };

/** A line as it was shown. */
export type ShownLine = Pick<OutlineLine, "kind" | "label" | "speaker" | "text" | "durationMs">;

const KIND_OF_EVENT: Readonly<Record<string, OutlineLine["kind"]>> = {
  "dialogue": "dialogue",
  "caption-show": "caption",
  "text-show": "text",
  "message": "message",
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
