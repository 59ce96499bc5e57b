// The messages about the timeline, between a server and the host's viewer. The browser loads this
// file too.

export const SPEEDS: readonly number[] = [0.25, 0.5, 0.75, 1, 1.5, 2, 4];

/** A change that the host asks for. A field that is absent is not changed. */
export interface TimelineChange {
  /** Plays this cutscene or, with `null`, the map from its start. */
  readonly cutscene?: string | null;
  /** Where to seek, after the cutscene has been chosen. */
  readonly ms?: number;
  /** Whether to pause. */
  readonly held?: boolean;
  readonly speed?: number;
}

export interface TimelineRequest extends TimelineChange {
  readonly kind: "timeline";
  /** Comes back as `answered`, once the result has been sent. */
  readonly id: number;
}

/** Where the timeline is. While it runs, this is sent once a second. */
export interface TimelinePlace {
  readonly ms: number;
  readonly durationMs: number;
  /** Whether it is paused. */
  readonly held: boolean;
  /** Whether time passes. Even when not paused, it may wait for a decoder or for the network. */
  readonly running: boolean;
  readonly speed: number;
  /** Whether the timeline's shortcut keys work while the picture has the focus. */
  readonly keysFree: boolean;
  readonly answered: number;
}

export interface TimelineLine {
  readonly ms: number;
  readonly durationMs: number;
  /** The moment at which it is easiest to read: once it has been typed or has faded in. */
  readonly readMs: number;
  readonly speaker: string;
  readonly text: string;
  readonly label: string;
  /** The file and line of its text. */
  readonly textAt?: string;
  /** The script or timer that sets its time. */
  readonly timedBy?: string;
  /** What proofreading says of it. */
  readonly findings: readonly string[];
}

export interface TimelineMark {
  readonly kind: "shot" | "fade" | "movie";
  readonly ms: number;
  readonly durationMs: number;
}

export interface ListedCutscene {
  readonly name: string;
  readonly starts: string;
  readonly lines: number;
}

export interface ListedFinding {
  /** Its file and line. */
  readonly at: string;
  readonly rule: string;
  readonly label: string;
  readonly message: string;
  /** A cutscene that shows the text at fault. */
  readonly cutscene?: string;
}

/** What the timeline plays, and the lines and marks on it. */
export interface TimelineContents {
  /** A `map` is there to be watched, and a `game` to be played. */
  readonly subject: "movie" | "map" | "game";
  /** The length of one frame. */
  readonly frameMs: number;
  /** The cutscene that plays. Without it, the map plays from its start. */
  readonly cutscene?: string;
  readonly cutscenes: readonly ListedCutscene[];
  readonly lines: readonly TimelineLine[];
  readonly marks: readonly TimelineMark[];
  readonly findings: readonly ListedFinding[];
}
