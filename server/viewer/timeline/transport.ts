// Where the timeline is, as far as this page knows, and the requests that move it.
import { clamp } from "../../../core/frame/geometry.ts";
import {
  SPEEDS,
  type TimelineChange,
  type TimelineContents,
  type TimelineLine,
  type TimelinePlace,
  type TimelineRequest,
} from "../../stream/timeline_protocol.ts";

/** A held key or a drag asks more often than the server's limit on messages allows. */
const REQUEST_EVERY_MS = 60;
/** The page counts time by itself for no longer than this after the server's last word. */
const MAX_GUESS_MS = 1500;
/** Absorbs the rounding of times that are on the edge of a frame. */
const MARGIN_MS = 0.01;
/** While it plays, "previous" goes to the start of this line, unless that has only just come. */
const JUST_COME_MS = 1000;

export interface TransportPort {
  send(request: TimelineRequest): void;
  /** How far the picture is behind the server. */
  leadMs(): number;
  changed(): void;
}

export class Transport {
  contents?: TimelineContents;
  place?: TimelinePlace;

  readonly #port: TransportPort;
  #placeAt = 0;
  /** Where it last started to run from. */
  #startMs = 0;
  #sentId = 0;
  #unsent?: TimelineChange;
  /** All that was asked and is not yet answered. The controls show it at once. */
  #wanted: TimelineChange = {};
  #resting = false;

  constructor(port: TransportPort) {
    this.#port = port;
  }

  get ms(): number {
    const { place } = this;
    if (this.#wanted.ms !== undefined || !place?.running) return this.#wanted.ms ?? place?.ms ?? 0;
    const passedMs = Math.min(performance.now() - this.#placeAt, MAX_GUESS_MS) -
      this.#port.leadMs();
    return clamp(place.ms + passedMs * place.speed, this.#startMs, this.durationMs);
  }

  get durationMs(): number {
    return this.place?.durationMs ?? 0;
  }

  get held(): boolean {
    return this.#wanted.held ?? this.place?.held ?? false;
  }

  get speed(): number {
    return this.#wanted.speed ?? this.place?.speed ?? 1;
  }

  /** Whether the server has yet to show what was asked. */
  get busy(): boolean {
    return this.#unsent !== undefined || this.#sentId > (this.place?.answered ?? 0);
  }

  /** The last line that has come by this time. */
  lineAt(ms: number): TimelineLine | undefined {
    return this.contents?.lines.findLast((line) => line.ms <= ms + MARGIN_MS);
  }

  hear(place: TimelinePlace): void {
    const goesOn = this.place?.running && place.answered === this.place.answered &&
      place.ms >= this.place.ms;
    if (!goesOn) this.#startMs = place.ms;
    this.place = place;
    this.#placeAt = performance.now();
    if (!this.busy) this.#wanted = {};
    this.#sendNext();
  }

  /** Forgets a server that has gone, or a timeline that has. */
  reset(): void {
    this.contents = this.place = this.#unsent = undefined;
    this.#wanted = {};
    this.#sentId = 0;
  }

  /** One request is out at a time, and those that wait are joined, so a drag never queues up. */
  ask(change: TimelineChange): void {
    const start = change.cutscene === undefined ? {} : { ms: undefined };
    this.#unsent = { ...this.#unsent, ...start, ...change };
    this.#wanted = { ...this.#wanted, ...start, ...change };
    this.#sendNext();
    this.#port.changed();
  }

  seek(ms: number, held?: boolean): void {
    this.ask({ ms: clamp(ms, 0, this.durationMs), ...held !== undefined && { held } });
  }

  /** At the end of a cutscene, it plays again. */
  togglePlay(): void {
    const atEnd = this.contents?.cutscene !== undefined && this.ms >= this.durationMs - MARGIN_MS;
    if (this.held && atEnd) this.seek(0, false);
    else this.ask({ held: !this.held });
  }

  stepFrame(by: 1 | -1): void {
    const { frameMs } = this.contents!;
    this.seek((Math.floor((this.ms + MARGIN_MS) / frameMs) + by) * frameMs, true);
  }

  stepLine(by: 1 | -1): void {
    const { ms, held } = this;
    const { lines } = this.contents!;
    const current = this.lineAt(ms);
    const stays = current && ms - current.ms > (held ? current.durationMs : JUST_COME_MS);
    const line = by > 0
      ? lines.find((line) => line.ms > ms + MARGIN_MS)
      : stays
      ? current
      : lines.findLast((line) => line.ms < (current?.ms ?? 0));
    if (line) this.goToLine(line);
    else if (by < 0) this.seek(0);
  }

  /** A still picture is of the moment at which the line can be read. */
  goToLine({ ms, readMs }: TimelineLine): void {
    this.seek(this.held ? readMs : ms);
  }

  stepSpeed(by: 1 | -1): void {
    this.ask({ speed: SPEEDS[clamp(SPEEDS.indexOf(this.speed) + by, 0, SPEEDS.length - 1)] });
  }

  #sendNext(): void {
    if (!this.#unsent || !this.place || this.#resting || this.#sentId > this.place.answered) return;
    this.#port.send({
      kind: "timeline",
      id: this.#sentId = this.place.answered + 1,
      ...this.#unsent,
    });
    this.#unsent = undefined;
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.#sendNext();
    }, REQUEST_EVERY_MS);
  }
}
