import type { Blend } from "../frame/frame.ts";

/** A colour laid over the backdrop. The mission sets it again for each frame of a fade. */
export interface Fade {
  /** How it is combined with the backdrop. `saturate` is applied twice, unless `once` is set. */
  readonly blend: Blend;
  /** Applies `saturate` only once. */
  readonly once?: boolean;
  /** As `0xRRGGBB`. */
  readonly rgb: number;
  /** From 0 to 1. Only the normal blend uses it. */
  readonly opacity: number;
}

/** A font as a game's settings name it. */
export interface FontSpec {
  /** The face's name. */
  readonly face: string;
  /** Its size at 800x600. */
  readonly points: number;
  /** Whether it is bold. */
  readonly bold: boolean;
}

/** Something that shows until its frames run out. */
export interface Countdown {
  /** The logic frames for which it still shows. */
  framesLeft: number;
}

/** The cinematic text that shows. */
export interface TextState extends Countdown {
  /** What it says. */
  readonly text: string;
  /** Its font, at 800x600. */
  readonly font: FontSpec;
}

/** The military caption that shows. */
export interface CaptionState {
  /** Its whole text, including what is not typed yet. */
  readonly text: string;
  /** The frames after which typing stops and it fades. */
  readonly lifeFrames: number;
  /** The frames since it started. */
  ageFrames: number;
  /** How many characters show, line breaks included. */
  typed: number;
  /** Whether the blinking block shows. */
  cursorOn: boolean;
}

/** A place in a text from which it has another colour. */
export interface ColorChange {
  /** The index of the first character in that colour. */
  readonly at: number;
  /** As `0xRRGGBB`. Without it, the usual colour returns. */
  readonly rgb?: number;
}

/** The line of dialogue that shows. */
export interface DialogueState extends Countdown {
  /** Who says it. May be empty. */
  readonly speaker: string;
  /** What they say. */
  readonly text: string;
  /** Where that changes colour. */
  readonly colors?: readonly ColorChange[];
  /** Where the speaker's name changes colour. */
  readonly speakerColors?: readonly ColorChange[];
}

/** One entry of the message area. */
export interface MessageState extends Countdown {
  /** What it says. */
  readonly text: string;
  /** Where that changes colour. */
  readonly colors?: readonly ColorChange[];
  /** Whether it takes the second of two colours. */
  readonly alternate?: boolean;
}

/** All that the display shows, as data that survives `JSON.stringify`. */
export interface DisplayState {
  /** The cinematic text, if any. */
  text?: TextState;
  /** The military caption, if any. */
  caption?: CaptionState;
  /** The line of dialogue, if any. */
  dialogue?: DialogueState;
  /** The message area, oldest first. */
  messages: MessageState[];
  /** Whether the black bars show. */
  letterbox: boolean;
  /** The colour over the backdrop, if any. */
  fade?: Fade;
}
