import type { ColorChange, DisplayState, Fade, FontSpec } from "./state.ts";

export type { Fade, FontSpec };

/** More about a line of dialogue or a message. */
export interface LineOptions {
  /** The label under which its text is stored, for the trace. */
  readonly label?: string;
  /** Where its text changes colour, in order. */
  readonly colors?: readonly ColorChange[];
  /** Where the speaker's name changes colour, in order. */
  readonly speakerColors?: readonly ColorChange[];
}

/** What a mission can put on the display, over its backdrop. */
export interface CinematicImports {
  /** Shows a label's text low on the screen, in a font such as `Arial - Size:14 [Bold]`. */
  cinematicText(label: string, fontSpec: string, seconds: number): void;
  /** Types a label's text out as a military caption. */
  caption(label: string, durationMs: number): void;
  /** Shows who speaks and what they say. An empty text takes the line away. */
  dialogue(speaker: string, text: string, durationMs: number, options?: LineOptions): void;
  /** Adds a line to the message area. */
  message(text: string, durationMs: number, options?: LineOptions): void;
  /** Empties the message area. */
  clearMessages(): void;
  /** Shows or hides the black bars. */
  letterbox(on: boolean): void;
  /** Sets or removes the colour over the backdrop. */
  fade(fade: Fade | undefined): void;
  /** A copy of all that the display shows, to keep in a saved game. */
  saveDisplay(): DisplayState;
  /** Shows what was saved, for the time that it had left. */
  restoreDisplay(state: DisplayState): void;
}

/** The fonts and timing that `Language.ini` and `InGameUI.ini` decide. What is absent has a default. */
export interface CinematicStyle {
  /** How much of a larger display's growth the fonts follow. */
  readonly fontAdjustment?: number;
  /** How that growth is computed. */
  readonly fontSizeMethod?: "CLASSIC" | "CLASSIC_NO_CEILING" | "STRICT" | "BALANCED";
  /** The face that the game uses for characters beyond Latin-1. */
  readonly unicodeFace?: string;
  /** The font of a caption's first line. */
  readonly captionTitleFont?: FontSpec;
  /** The font of its other lines. */
  readonly captionFont?: FontSpec;
  /** A caption's colour, as `0xRRGGBB`. */
  readonly captionRgb?: number;
  /** A caption's top left corner at 800x600. */
  readonly captionPosition?: { readonly x: number; readonly y: number };
  /** The frames of delay between two typed characters. */
  readonly captionSpeed?: number;
  /** The delay before each line is typed. */
  readonly captionDelayMs?: number;
  /** If given, messages are plain lines from a corner down, and are not wrapped. */
  readonly messages?: {
    /** Their font. */
    readonly font: FontSpec;
    /** The two colours that they take in turn, as `0xRRGGBB`. */
    readonly rgbs: readonly [number, number];
    /** The first one's top left corner, in pixels on any display. */
    readonly position: { readonly x: number; readonly y: number };
  };
}
