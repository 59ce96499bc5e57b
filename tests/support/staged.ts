// A made-up map with two cutscenes, for tests and benchmarks of the timeline.
import type { GameImports, LoadedMap } from "../../core/session/game.ts";
import { fill } from "../../core/frame/frame.ts";

export const WORDS = ["Halt!", "Who goes there?", "A friend.", "Pass, friend."];
/** A line comes every so many frames. */
export const LINE_FRAMES = 60;

/**
 * It shows each of `words` in turn: from its start, or 50 frames later in the cutscene `Bridge`.
 * Its picture depends on the random numbers, on the stored progress and on Escape.
 */
export function stagedMap(words: readonly string[] = WORDS): LoadedMap {
  const lines = words.map((text, index) => ({
    kind: "dialogue" as const,
    label: `LINE_${index}`,
    speaker: "Guard",
    text,
    textAt: { file: "/maps/bridge.wts", line: index + 1 },
    timedBy: "Bridge",
  }));
  return {
    cutscenes: () => [
      { name: "Bridge", starts: "Ann enters Bridge", lines, movies: [] },
      { name: "Farewell", starts: "the bridge falls", lines: [], movies: [] },
    ],
    start(imports: GameImports) {
      let [frame, rgb, escapes] = [0, 0, 0];
      let signals: { started(): void; finished(): void } | undefined;
      imports.claimEscape(() => escapes++);
      return {
        cutscene(_name, given) {
          signals = given;
          frame = -50;
        },
        step() {
          rgb = imports.random() * 0xffffff | 0;
          if (frame === 0) signals?.started();
          const line = frame % LINE_FRAMES === 0 ? lines[frame / LINE_FRAMES] : undefined;
          if (line) {
            imports.dialogue(line.speaker, line.text, 1900, { label: line.label });
            imports.sound("bell");
            imports.setProgress("lines", `${imports.progress("lines") ?? ""}|`);
          }
          if (frame++ === lines.length * LINE_FRAMES) signals?.finished();
        },
        draw: () => ({
          backdrop: { kind: "color", rgb },
          placements: [
            fill({
              x: 9 * escapes,
              y: 9 * (imports.progress("lines")?.length ?? 0),
              width: 8,
              height: 8,
            }, 0),
          ],
        }),
      };
    },
  };
}
