import { clamp, type Size } from "../frame/geometry.ts";
import type { MeasureText } from "../frame/sprite.ts";
import type { StringTable } from "../text/string_table.ts";
import { msToTicks } from "../time.ts";
import { type DisplayLayers, drawDisplay } from "./draw.ts";
import { parseFontSpec } from "./font.ts";
import type { CinematicImports, CinematicStyle } from "./imports.ts";
import { Layouts } from "./layouts.ts";
import type { CaptionState, Countdown, DisplayState } from "./state.ts";
import { FADING_ALPHAS, type Keystroke, keystrokesOf } from "./typing.ts";

/** The sound that plays for each typed character of a caption. */
const TYPING_SOUND = "MilitarySubtitlesTyping";

/** The size of the game's text buffers. What is longer is cut. */
const MAX_CHARACTERS = 10_240;
const MAX_MESSAGES = 8;
/** Caps an infinite duration, which JSON cannot hold. It is over two years. */
const MAX_FRAMES = 2 ** 31 - 1;
const BLINK_FRAMES = 10;

/** What a display needs of its session. */
export interface DisplayOwner {
  readonly strings: StringTable;
  readonly style: CinematicStyle;
  /** Adds an event to the trace. */
  emit(event: string, fields?: Readonly<Record<string, string | number | boolean | null>>): void;
  sound(name: string): void;
}

/** What the game shows for a label that no table has. */
export function missingText(label: string): string {
  return `MISSING: '${label}'`;
}

/** The logic frames for which something of this duration shows. Never negative. */
export function framesOf(durationMs: number): number {
  return durationMs > 0 ? Math.min(MAX_FRAMES, msToTicks(durationMs)) : 0;
}

/**
 * One map's text, bars and fade. `imports` change its state, `step` runs its timers, and `draw`
 * only reads it.
 */
export class CinematicDisplay {
  readonly #owner: DisplayOwner;
  readonly #layouts = new Layouts();
  #state: DisplayState = { messages: [], letterbox: false };
  #keystrokes: readonly Keystroke[] = [];
  /** While a question shows the messages itself, they are not drawn here and do not expire. */
  messagesHeld = false;

  constructor(owner: DisplayOwner) {
    this.#owner = owner;
  }

  readonly imports: CinematicImports = {
    cinematicText: (label, fontSpec, seconds) => {
      const text = this.#textOf(label);
      const framesLeft = framesOf(seconds * 1000);
      if (text === "" || framesLeft === 0) return this.#hide("text");
      this.#state.text = { text, font: parseFontSpec(fontSpec), framesLeft };
      this.#owner.emit("text-show", {
        label,
        text,
        durationMs: tracedMs(seconds * 1000),
        fontSpec,
      });
    },
    caption: (label, durationMs) => {
      const text = this.#textOf(label);
      if (text === "" || !(durationMs > 0)) return this.#hide("caption");
      const lifeFrames = framesOf(durationMs);
      this.#state.caption = { text, lifeFrames, ageFrames: 0, typed: 0, cursorOn: true };
      this.#keystrokes = keystrokesOf(text, this.#owner.style);
      this.#owner.emit("caption-show", { label, text, durationMs: tracedMs(durationMs) });
    },
    dialogue: (speaker, text, durationMs, { label, ...colors } = {}) => {
      this.#state.dialogue = text === "" ? undefined : {
        ...colors,
        speaker: speaker.slice(0, MAX_CHARACTERS),
        text: text.slice(0, MAX_CHARACTERS),
        framesLeft: framesOf(durationMs),
      };
      if (text === "") return;
      this.#owner.emit("dialogue", { speaker, text, ...lineFields(label, durationMs) });
    },
    message: (text, durationMs, { label, ...colors } = {}) => {
      const last = this.#state.messages.at(-1);
      const added = {
        ...colors,
        ...last && !last.alternate && { alternate: true },
        text: text.slice(0, MAX_CHARACTERS),
        framesLeft: framesOf(durationMs),
      };
      this.#state.messages = [...this.#state.messages, added].slice(-MAX_MESSAGES);
      this.#owner.emit("message", { text, ...lineFields(label, durationMs) });
    },
    clearMessages: () => {
      this.#state.messages = [];
    },
    letterbox: (on) => {
      if (on === this.#state.letterbox) return;
      this.#state.letterbox = on;
      this.#owner.emit("letterbox", { on });
    },
    fade: (fade) => {
      this.#state.fade = fade && { ...fade };
    },
    saveDisplay: () => structuredClone(this.#state),
    restoreDisplay: (saved) => {
      if (!saved.text) this.#hide("text");
      if (!saved.caption) this.#hide("caption");
      this.imports.letterbox(saved.letterbox);
      this.#state = structuredClone(saved);
      this.#keystrokes = keystrokesOf(saved.caption?.text ?? "", this.#owner.style);
    },
  };

  /** Whether any text is on the screen. */
  get showsText(): boolean {
    const { text, caption, dialogue, messages } = this.#state;
    return (text ?? caption ?? dialogue ?? messages.at(0)) !== undefined;
  }

  /** For how many more frames the line on the screen shows. Messages do not count. */
  get lineFramesLeft(): number {
    const { text, caption, dialogue } = this.#state;
    const ofCaption = caption ? caption.lifeFrames - caption.ageFrames : 0;
    return Math.max(ofCaption, text?.framesLeft ?? 0, dialogue?.framesLeft ?? 0);
  }

  /** Removes all text, and leaves the bars and the fade. */
  clearTexts(): void {
    this.#hide("text");
    this.#hide("caption");
    this.#state.dialogue = undefined;
    this.#state.messages = [];
  }

  get messages(): string[] {
    return this.#state.messages.map(({ text }) => text);
  }

  get letterboxed(): boolean {
    return this.#state.letterbox;
  }

  /** Runs every timer for one logic frame. It is called before the mission's step. */
  step(): void {
    const state = this.#state;
    if (state.text && !countDown(state.text)) this.#hide("text");
    if (state.caption) this.#stepCaption(state.caption);
    if (state.dialogue && !countDown(state.dialogue)) state.dialogue = undefined;
    if (state.messages.length > 0 && !this.messagesHeld) {
      state.messages = state.messages.filter(countDown);
    }
  }

  /** What one player sees of it. Text is measured only the first time that it shows at a width. */
  draw(size: Size, measureText: MeasureText): DisplayLayers {
    const { style } = this.#owner;
    const state = this.messagesHeld ? { ...this.#state, messages: [] } : this.#state;
    return drawDisplay(state, { size, style, measureText, layouts: this.#layouts });
  }

  #stepCaption(caption: CaptionState): void {
    const framesPastLife = ++caption.ageFrames - caption.lifeFrames;
    if (framesPastLife >= FADING_ALPHAS.length) return this.#hide("caption");
    if (framesPastLife > 0) return;

    if (caption.ageFrames % BLINK_FRAMES === 0) caption.cursorOn = !caption.cursorOn;
    const due = this.#keystrokes.at(caption.typed);
    if (!due || due.frame > caption.ageFrames) return;
    caption.typed++;
    if (due.character === "\n") caption.cursorOn = true;
    else this.#owner.sound(TYPING_SOUND);
  }

  #textOf(label: string): string {
    return (this.#owner.strings(label) ?? missingText(label)).slice(0, MAX_CHARACTERS);
  }

  #hide(slot: "text" | "caption"): void {
    if (!this.#state[slot]) return;
    this.#state[slot] = undefined;
    this.#owner.emit(`${slot}-hide`);
  }
}

function lineFields(label: string | undefined, durationMs: number) {
  return { label: label ?? null, durationMs: tracedMs(durationMs) };
}

function tracedMs(durationMs: number): number {
  return clamp(Math.round(durationMs) || 0, 0, MAX_FRAMES);
}

/** Takes a frame off a countdown, and says whether any are left. */
function countDown(countdown: Countdown): boolean {
  return --countdown.framesLeft > 0;
}
