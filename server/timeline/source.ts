import type { TimelineContents } from "../stream/timeline_protocol.ts";

/** What a timeline moves through: one run of a map, or one movie. */
export interface TimelineSource extends AsyncDisposable {
  readonly subject: TimelineContents["subject"];
  readonly ms: number;
  readonly durationMs: number;
  /** Whether it is at the end of a cutscene, where playing stops. */
  readonly atEnd: boolean;
  /** The same object for as long as nothing has changed. */
  contents(): TimelineContents;
  /** Goes as near to a time as it can. */
  seek(ms: number): Promise<void>;
}

/** What a source uses of its room. */
export interface SourcePort {
  /** Does something to the session, and adds the script's command for it to the recording. */
  perform(command: string, work: () => void): Promise<void>;
  /** There is something new to show. */
  changed(): void;
}
