import { setImmediate } from "node:timers/promises";
import { InputError } from "../../core/errors.ts";
import type { Finding } from "../../core/proofread/finding.ts";
import type { Transcript } from "../../core/script/transcript.ts";
import type { PlayerMessage } from "../../core/session/ports.ts";
import type { SessionDriver } from "../driver/driver.ts";
import type { MapOnDisk } from "../games/game.ts";
import type { Client } from "../stream/client.ts";
import type { TimelineChange, TimelineRequest } from "../stream/timeline_protocol.ts";
import { performCommand, startCutscene } from "./commands.ts";
import { listCutscenes, MapSource, type MapSourcePort } from "./map_source.ts";
import { MovieSource } from "./movie_source.ts";
import { Reporter } from "./reporter.ts";
import type { TimelineSource } from "./source.ts";

/** What a timeline uses of its room. */
export interface TimelinePort {
  /** Whether it is of the running map, or of the one movie that the room shows. */
  readonly of: "map" | "movie";
  findings(map: string): readonly Finding[];
  recorder(): Transcript | undefined;
  /** How far the viewers are behind the session. */
  lagMs(): number;
  changed(): void;
}

/** A room's play, pause, speed and seek, which its host controls. */
export class Timeline implements AsyncDisposable {
  speed = 1;

  readonly #driver: SessionDriver;
  readonly #port: TimelinePort;
  readonly #reporters = new WeakMap<Client, Reporter>();
  #held = false;
  #source?: TimelineSource;
  /** The history or the movie that the source was made for. */
  #sourceOf?: object;
  /** Changes are made one after another. Nothing is shown between the steps of one. */
  #work: Promise<unknown> = Promise.resolve();
  #working = false;
  #closing: Promise<unknown> = Promise.resolve();

  constructor(driver: SessionDriver, port: TimelinePort) {
    this.#driver = driver;
    this.#port = port;
  }

  get working(): boolean {
    return this.#working;
  }

  /** Whether the clock must wait. It runs for the pause menu, and a console command starts it. */
  get holds(): boolean {
    const { session } = this.#driver;
    if (this.#follow()?.atEnd) this.#held = true;
    if (session.commandWaits) this.#held = false;
    return this.#working || (this.#held && !session.paused);
  }

  /** Deals with a request of the host's viewer. */
  request(client: Client, request: TimelineRequest): Promise<void> {
    return this.#inTurn(async () => {
      try {
        await this.#change(request);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        client.link.notify({ kind: "warning", text: error.message });
      }
      this.#reporterFor(client).answered = request.id;
    });
  }

  /** Comes back to the same moment in a map that has been saved. False if there is no such moment. */
  reload(name: string, map: MapOnDisk): Promise<boolean> {
    return this.#inTurn(async () => {
      // In one piece, this would stop every room for several frames if the map is large.
      for (const step of map.cutsceneSteps ?? []) {
        await setImmediate();
        step();
      }
      await setImmediate();
      const driver = this.#driver;
      const { history, paused } = driver.session;
      const before = this.#follow();
      if (history?.origin.name !== name || !(before instanceof MapSource)) return false;
      if (history.full) return false;
      const { origin: { cutscene }, tick, endTick = Infinity } = history;
      const cutsceneRemains = listCutscenes(map).some(({ name }) => name === cutscene);
      if (cutscene === undefined ? tick >= endTick : !cutsceneRemains) return false;
      const held = this.#held || paused;
      driver.useMap(map);
      driver.session.replaceMap(map);
      const source = this.#follow(before);
      this.#held = held;
      await driver.settled();
      if (source instanceof MapSource) await source.backFromEnd();
      return true;
    });
  }

  /**
   * What a player's message becomes. An author who goes to their editor should still see the text,
   * so losing the focus holds a map, and does not open the pause menu over it.
   */
  filter(message: PlayerMessage): PlayerMessage {
    const { session } = this.#driver;
    const escape = message.kind === "keydown" && message.code === "Escape";
    if (escape || message.kind === "pause" || message.kind === "resume") this.#held = false;
    if (message.kind !== "blur" || session.paused || session.movie) return message;
    this.#held ||= this.#follow()?.subject === "map";
    return this.#held ? { kind: "away" } : message;
  }

  /** Tells the host's viewer where the timeline is. `shown` is false while a movie's picture is due. */
  tell(client: Client, { running, shown }: { running: boolean; shown: boolean }): void {
    const { session } = this.#driver;
    const source = this.#follow();
    const reporter = this.#reporterFor(client);
    if (!source) return reporter.tellNone();
    if (!shown) return;
    const { subject, ms, durationMs } = source;
    const inMenu = session.seated.some(({ menu }) => menu);
    // A movie that a mission plays consumes all input.
    const gameHasKeys = inMenu || (!this.#held && (subject === "game" || session.movie));
    reporter.tell(source.contents(), {
      ms,
      durationMs,
      held: this.#held || session.paused,
      running: running && !session.paused,
      speed: this.speed,
      keysFree: subject === "movie" || !gameHasKeys,
      answered: reporter.answered,
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([this.#closing, this.#source?.[Symbol.asyncDispose]()]);
  }

  async #change({ cutscene, ms, held, speed }: TimelineChange): Promise<void> {
    const driver = this.#driver;
    const { session } = driver;
    if (cutscene !== undefined) await this.#start(cutscene);
    const source = this.#follow();
    if (!source) return;
    const stops = held === true && !this.#held;
    // A seek closes the pause menu, but time stays still.
    this.#held = held ?? (this.#held || session.paused);
    if (ms !== undefined) await source.seek(ms);
    else if (held === false && source.atEnd) await source.seek(0);
    else if (stops && source.subject === "movie") await source.seek(source.ms - this.#port.lagMs());
    else if (held === false && session.paused) {
      driver.send(session.seated[0].name, { kind: "resume" });
    }
    // Viewers have been sent pictures beyond this moment.
    if (session.movie && stops) driver.noteJump();
    this.speed = speed ?? this.speed;
  }

  async #start(cutscene: string | null): Promise<void> {
    const driver = this.#driver;
    if (cutscene !== null) return await startCutscene(driver, cutscene, this.#port.recorder());
    await this.#perform("restart", () => driver.session.restartMap());
  }

  readonly #perform = (command: string, work: () => void): Promise<void> =>
    performCommand(this.#driver, command, work, this.#port.recorder());

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#work.then(async () => {
      this.#working = true;
      try {
        await this.#driver.settled();
        return await work();
      } finally {
        this.#working = false;
      }
    });
    this.#work = done.catch(() => {});
    return done;
  }

  /** The source for what runs now. A new run starts by playing. */
  #follow(before?: MapSource): TimelineSource | undefined {
    const driver = this.#driver;
    const { of, changed, findings } = this.#port;
    const history = of === "map" ? driver.session.history : undefined;
    const movie = of === "movie" ? driver.movie : undefined;
    if ((history ?? movie) === this.#sourceOf) return this.#source;

    this.#closing = Promise.all([this.#closing, this.#source?.[Symbol.asyncDispose]()]).then();
    this.#sourceOf = history ?? movie;
    this.#held = false;
    const port: MapSourcePort = { perform: this.#perform, changed, findings };
    return this.#source = history
      ? new MapSource(driver, history, port, before)
      : movie && new MovieSource(driver, movie, port);
  }

  #reporterFor(client: Client): Reporter {
    if (!this.#reporters.has(client)) this.#reporters.set(client, new Reporter(client.link));
    return this.#reporters.get(client)!;
  }
}
