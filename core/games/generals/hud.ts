// The timers and counters that scripts put on the screen.
import { BASE_SIZE, gameFont } from "../../cinematic/font.ts";
import type { CinematicStyle } from "../../cinematic/imports.ts";
import { place, type Placement } from "../../frame/frame.ts";
import { cssColor } from "../../frame/pixels.ts";
import { textSprite } from "../../frame/sprite.ts";
import type { GameImports, Viewport } from "../../session/game.ts";
import { TICKS_PER_SECOND } from "../../time.ts";
import type { ActionOf } from "./map/vocabulary.ts";
import type { CounterStyle } from "./style.ts";
import type { Variables } from "./variables.ts";

export class CounterList {
  readonly #variables: Variables;
  readonly #trace: GameImports["trace"];
  readonly #shown = new Map<string, { label: string; text: string; isTimer: boolean }>();
  /** The counters whose showing has been traced. Many scripts show theirs again in every frame. */
  readonly #traced = new Set<string>();
  #visible = true;

  constructor(variables: Variables, trace: GameImports["trace"]) {
    this.#variables = variables;
    this.#trace = trace;
  }

  perform(action: ActionOf<"counters">, textOf: (label: string) => string): void {
    if (!("counter" in action)) {
      this.#visible = action.kind === "ENABLE_COUNTDOWN_TIMER_DISPLAY";
    } else if ("label" in action) {
      const { counter, label } = action;
      const text = textOf(label);
      if (this.#shown.get(counter)?.label !== label || !this.#traced.has(counter)) {
        this.#traced.add(counter);
        this.#trace("counter-show", { counter, label, text });
      }
      this.#shown.set(counter, { label, text, isTimer: action.kind === "DISPLAY_COUNTDOWN_TIMER" });
    } else if (this.#shown.delete(action.counter)) {
      this.#trace("counter-hide", { counter: action.counter });
    }
  }

  /** Called when a cutscene starts, because its trace lacks all earlier events. */
  forgetTraced(): void {
    this.#traced.clear();
  }

  /** The text of each, sorted by the counters' names. */
  lines(): string[] {
    if (!this.#visible) return [];
    return [...this.#shown].sort(([a], [b]) => a < b ? -1 : 1).map(([name, { text, isTimer }]) => {
      const { value } = this.#variables.counter(name);
      return `${text.replace(/[\n\t]/g, " ")} ${isTimer ? clockOf(value) : value}`;
    });
  }
}

function clockOf(frames: number): string {
  const seconds = Math.max(0, Math.floor(frames / TICKS_PER_SECOND));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Stacked upwards and never wrapped. In the right half of the screen they are right-aligned. */
export function drawCounters(
  lines: readonly string[],
  viewport: Viewport,
  { font: spec, rgb, position }: CounterStyle,
  style: CinematicStyle,
): Placement[] {
  const look = { font: gameFont(spec, viewport, style), color: cssColor(rgb), shadowPx: 1 };
  return lines.flatMap((line, row) => {
    const { width, ascent, descent } = viewport.measureText(line, look.font);
    const left = position.x * viewport.width - (position.x >= 0.5 ? width : 0);
    const baseline = position.y * viewport.height + ascent - row * (ascent + descent);
    return baseline > 0 ? [place(textSprite(line, look), left, baseline)] : [];
  });
}

/** One word in the middle of the screen, in place of the game's window for victory or defeat. */
export function drawBanner(word: string, { width, height, measureText }: Viewport): Placement {
  const font = { family: "Arial", sizePx: Math.round(48 * height / BASE_SIZE.height), bold: true };
  const sprite = textSprite(word, { font, color: "#ffffff", shadowPx: 2 });
  return place(sprite, (width - measureText(word, font).width) / 2, height / 2);
}
