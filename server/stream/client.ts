import type { Frame } from "../../core/frame/frame.ts";
import type { Renderer } from "../../render/renderer.ts";
import { FrameEncoder } from "./frame_encoder.ts";
import type { Link } from "./link.ts";
import type { Greeting, PlayerStatus, Role } from "./protocol.ts";

/** During a movie the time is sent this often, so that a viewer with no sound does not drift. */
const CLOCK_EVERY_MS = 1000;

/** The room's time, as it is sent to viewers. */
export interface ClockReading {
  readonly atMs: number;
  readonly leadMs: number;
  /** Changes whenever the clock has paused or jumped. */
  readonly epoch: number;
}

/** The server's record of one viewer: who it is, and what it has been sent. */
export class Client {
  readonly link: Link;
  readonly role: Role;
  readonly greeting: Greeting;
  visible = true;
  listening = false;
  /** Whether a frame was not sent because the viewer was too slow. */
  missed = false;

  #encoder?: FrameEncoder;
  #codec?: string;
  #hasMovie = false;
  #clock?: ClockReading;
  #captions?: boolean;
  #statusJson?: string;

  constructor(link: Link, role: Role, greeting: Greeting) {
    this.link = link;
    this.role = role;
    this.greeting = greeting;
  }

  /** A viewer that is behind is sent nothing, and gets whatever frame is newest once it is ready. */
  show(frame: Frame, renderer: Renderer): void {
    this.missed = !this.link.ready;
    if (this.missed) return;
    this.#encoder ??= new FrameEncoder(renderer);
    this.#encoder.encode(frame, (update) => this.link.send(update));
  }

  setPresence({ visible, listening }: { visible: boolean; listening: boolean }): void {
    // A viewer changes clocks when its sound starts, and must be told the time again.
    if (listening !== this.listening) this.#clock = undefined;
    this.visible = visible;
    this.listening = listening;
  }

  tellTime(reading: ClockReading): void {
    const { atMs, leadMs, epoch } = reading;
    const restart = epoch !== this.#clock?.epoch;
    const due = this.#codec !== undefined && atMs - (this.#clock?.atMs ?? 0) >= CLOCK_EVERY_MS;
    if (!restart && !due) return;
    this.#clock = reading;
    this.link.notify({ kind: "clock", atMs, leadMs, restart });
  }

  tellCaptions(on: boolean): void {
    if (on !== this.#captions) this.link.notify({ kind: "captions", on: this.#captions = on });
  }

  /** What the map waits for is sent only to the host, since only the host can make it happen. */
  tellStatus(full: PlayerStatus): void {
    const status = this.role === "host" ? full : { ...full, waitingFor: [] };
    const json = JSON.stringify(status);
    if (json !== this.#statusJson) this.link.notify({ kind: "status", status });
    this.#statusJson = json;
  }

  /** Says in which codec a movie's pictures come, if that has changed. */
  tellCodec(codec: string, fromMs: number): void {
    if (codec === this.#codec) return;
    // A viewer forgets the time when a movie starts.
    if (this.#codec === undefined) this.#clock = undefined;
    this.link.notify({ kind: "movie", codec: this.#codec = codec, fromMs });
    this.#hasMovie = true;
  }

  seekMovie(): void {
    if (this.#hasMovie) this.link.notify({ kind: "movie-seek" });
    this.#codec = undefined;
  }

  endMovie(): void {
    if (this.#hasMovie) this.link.notify({ kind: "movie-end" });
    this.#hasMovie = false;
    this.#codec = undefined;
  }
}
