// What a server and the host's viewer say about the timeline. The browser loads this file too.

export const SPEEDS: readonly number[] = [0.25, 0.5, 0.75, 1, 1.5, 2, 4];

/** What the host asks of the timeline. What is left out stays as it is. */
export interface TimelineChange {
  /** Plays this cutscene or, with `null`, the map from its start. */
  readonly cutscene?: string | null;
  /** Where to seek, after that. */
  readonly ms?: number;
  /** Whether time stands still. */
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
  /** Whether it waits to be played. */
  readonly held: boolean;
  /** Whether time passes. It may wait for a decoder or for the network, though it is not held. */
  readonly running: boolean;
  readonly speed: number;
  /** Whether the timeline may have its keys while the picture has the focus. */
  readonly keysFree: boolean;
  readonly answered: number;
}

export interface TimelineLine {
  readonly ms: number;
  readonly durationMs: number;
  /** The moment at which it reads best, when it has been typed or has faded in. */
  readonly readMs: number;
  readonly speaker: string;
  readonly text: string;
  readonly label: string;
  /** The file and line that hold its words. */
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

/** What the timeline is of, and what is on it. */
export interface TimelineContents {
  /** A `map` is there to be watched, and a `game` to be played. */
  readonly subject: "movie" | "map" | "game";
  /** The length of one frame. */
  readonly frameMs: number;
  /** The one that plays. Without it, the map plays from its start. */
  readonly cutscene?: string;
  readonly cutscenes: readonly ListedCutscene[];
  readonly lines: readonly TimelineLine[];
  readonly marks: readonly TimelineMark[];
  readonly findings: readonly ListedFinding[];
}
