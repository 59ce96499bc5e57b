import { InputError } from "../../core/errors.ts";
import type { Frame } from "../../core/frame/frame.ts";
import type { TraceEvent } from "../../core/session/events.ts";
import type { Effect, Ending, PlayerMessage } from "../../core/session/ports.ts";
import { Session } from "../../core/session/session.ts";
import { loadRenderer, type Renderer } from "../../render/renderer.ts";
import type { LoadedGame } from "../games/loaded_game.ts";
import { openProfile, type Profile } from "../profile/profile.ts";
import { type FileSource, layered } from "../files/source.ts";
import { isCampaignFile } from "../games/recognise.ts";
import type { MapOnDisk } from "../games/game.ts";
import type { OpenMovie } from "../movies/open.ts";
import { BackgroundWork } from "./background_work.ts";
import { runSeek, runToCutscene } from "./catch_up.ts";
import { MovieLoader } from "./movie_loader.ts";
import { SoundLoader } from "./sound.ts";
import { TimeSlice } from "./time_slice.ts";

export interface DriverOptions {
  /** Several drivers may share one. Without it, one that is held in memory. */
  readonly profile?: Profile;
  /** With `false`, nothing that happens here is stored in the profile. */
  readonly stores?: boolean;
  /** With `false`, settings are stored but progress is not. */
  readonly storesProgress?: boolean;
  readonly seed?: number;
  readonly scale?: number;
  readonly unlockAll?: boolean;
  readonly multiplayer?: boolean;
  onEvent?(event: TraceEvent): void;
  /** Told when a map or a movie has been opened, or could not be: there is a new frame to show. */
  onSettled?(): void;
  /** Told why a movie did not play to its end. Without it, that is a warning. */
  readonly onMovieError?: (error: InputError) => void;
}

export interface TickOptions {
  /** Asked before each tick. */
  until?(): boolean;
  beforeTick?(): Promise<void>;
}

/** Reading the clock costs more than an idle tick does. */
const TICKS_PER_TIME_CHECK = 8;

/**
 * Runs a session and performs its effects. It has no clock: a live room ticks it thirty times
 * a second and a replay as fast as it can, and neither while it is busy.
 */
export class SessionDriver implements AsyncDisposable {
  readonly options: DriverOptions;
  readonly session: Session;
  readonly renderer: Renderer;
  readonly sound: SoundLoader;
  readonly profile: Profile;
  game: LoadedGame;
  /** The map that was loaded last. */
  map?: MapOnDisk;
  /** Counts the seeks. After each, what was decoded ahead is out of date. */
  jumps = 0;
  /** Maps that the user has named by their files, so that a change of level can find them. */
  readonly mapFiles: Map<string, string> = new Map();
  /** Each is told of every event. */
  readonly listeners: Set<(event: TraceEvent) => void> = new Set();
  /** Wraps the delivery of each message, so that a recorder can note it. */
  intercept: (player: string, message: PlayerMessage, deliver: () => void) => void = (
    _player,
    _message,
    deliver,
  ) => deliver();

  readonly #movies: MovieLoader;
  readonly #work = new BackgroundWork();
  /** Input that came while the session was busy. */
  #held: [string, PlayerMessage][] = [];

  static async open(game: LoadedGame, options: DriverOptions = {}): Promise<SessionDriver> {
    const { files, actions, options: { warn } } = game;
    const [renderer, profile] = await Promise.all([
      loadRenderer(game.painters),
      options.profile ?? openProfile({ files, actions, warn }),
    ]);
    return new SessionDriver(game, renderer, profile, options);
  }

  constructor(game: LoadedGame, renderer: Renderer, profile: Profile, options: DriverOptions) {
    this.game = game;
    this.renderer = renderer;
    this.profile = profile;
    this.options = options;
    if (options.onEvent) this.listeners.add(options.onEvent);
    this.sound = new SoundLoader({
      load: (name) => this.game.loadSound(name, this.#files),
      warn: this.#warn,
    });
    this.session = new Session({
      ...options,
      campaigns: game.campaigns,
      actions: game.actions,
      art: game.art,
      // The game is opened anew when `--strings` is saved.
      strings: (label) => this.game.strings(label),
      movies: game.movies,
      moviePath: game.movieNaming.pathOf,
      still: game.still,
      profile,
      measureText: renderer.measureText,
      onEvent: (event) => this.listeners.forEach((listener) => listener(event)),
      onEffect: (effect) => this.#perform(effect),
    });
    const report = options.onMovieError ?? (({ message }) => this.#warn(message));
    this.#movies = new MovieLoader(this.session, this.sound, report);
  }

  /** The movie that plays. */
  get movie(): OpenMovie | undefined {
    return this.#movies.current;
  }

  /** Whether a map or a movie is being opened, or a seek runs. */
  get busy(): boolean {
    return this.session.busy && !this.#work.stopped;
  }

  /** Lets a thirtieth of a second pass. Throws what the Game has thrown, here or while starting. */
  tick(): void {
    this.#work.throwIfStopped();
    this.session.tick();
  }

  /**
   * Ticks as fast as it can, until the session has run `ticks` or `until` answers true. Returns
   * whether `until` did. It yields to the event loop often, so that other rooms go on.
   */
  async tickUntil(ticks: number, { until, beforeTick }: TickOptions = {}): Promise<boolean> {
    const { session } = this;
    const slice = new TimeSlice();
    if (session.busy) await this.settled();
    while (!until?.()) {
      if (session.ticks >= ticks) return false;
      if (beforeTick) await beforeTick();
      this.tick();
      if (session.busy) await this.settled();
      if (session.ticks % TICKS_PER_TIME_CHECK === 0 && slice.over) await slice.next();
    }
    return true;
  }

  /** Waits until it is no longer busy, and every movie that has ended is closed. */
  async settled(): Promise<void> {
    await this.#work.finished();
    this.#work.throwIfStopped();
  }

  /** Passes on a player's message. Opening takes no session time, so input waits for its end. */
  send(player: string, message: PlayerMessage): void {
    if (this.busy && message.kind !== "join" && message.kind !== "leave") {
      if (message.kind === "move" && this.#held.at(-1)?.[1].kind === "move") this.#held.pop();
      this.#held.push([player, message]);
    } else {
      this.intercept(player, message, () => this.session.receive(player, message));
    }
  }

  /** What a player sees. It is the same object for as long as nothing has changed. */
  frameFor(name: string): Frame {
    return this.session.frameFor(name);
  }

  /** Reads a map anew and starts it, whatever was going on. `file` is its path, if it is on disk. */
  async startMap(name: string, options: { file?: string; ending?: Ending } = {}): Promise<void> {
    const { file, ending } = options;
    if (file !== undefined && isCampaignFile(file)) {
      this.game = await this.game.withCampaign(file);
      return this.session.showCampaigns(this.game.campaigns);
    }
    if (file !== undefined) this.mapFiles.set(name, file);
    this.session.startMap(name, await this.#loadMap(name), ending);
  }

  /** Takes this map's files for sounds and movies from now on. */
  useMap(map: MapOnDisk): MapOnDisk {
    if (map.files || this.map?.files) this.sound.clear();
    return this.map = map;
  }

  /** Restarts the decoding of the movie that plays, from its present time. */
  noteJump(): void {
    this.jumps++;
    this.sound.restartMovie();
  }

  /** Ends the movie that plays, because it cannot be decoded. */
  failMovie(error: unknown): void {
    this.#movies.fail(error);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.session.closeMenus();
    this.#work.stop(new Error("The driver has been closed"));
    this.#closeMovie();
    await Promise.all([
      this.#work.finished(),
      this.sound[Symbol.asyncDispose](),
      this.profile.flush(),
    ]);
  }

  get #files(): FileSource {
    return this.map?.files ? layered(this.map.files, this.game.files) : this.game.files;
  }

  readonly #warn = (message: string): void => this.game.options.warn?.(message);

  #perform(effect: Effect): void {
    const stores = this.options.stores !== false;
    switch (effect.kind) {
      case "load-map":
        return this.#inBackground(this.#changeLevel(effect.map));
      case "open-movie":
        return this.#inBackground(this.#movies.open(effect.movie, this.game, this.#files));
      case "prepare-cutscene":
        return this.#inBackground(runToCutscene(this.session, this.#work));
      case "seek":
        return this.#inBackground(
          runSeek(this.session, this.#work, this.#movies).then(() => this.noteJump()),
        );
      case "close-movie":
        return this.#closeMovie();
      case "save-settings":
        return void (stores && this.profile.saveSettings(effect.before, effect.after));
      case "save-progress":
        if (this.options.storesProgress === false) return;
        return void (stores && this.profile.saveProgress(effect.key, effect.value));
      case "warn":
        return this.#warn(effect.message);
    }
  }

  /** Delivers the input that was held, unless it is still busy. */
  #resume(): void {
    if (this.#work.stopped || this.busy) return;
    for (const [player, message] of this.#held.splice(0)) this.send(player, message);
    this.options.onSettled?.();
  }

  #inBackground(work: PromiseLike<void>): void {
    this.#work.add(work.then(() => this.#resume()));
  }

  async #loadMap(name: string): Promise<MapOnDisk> {
    const file = this.mapFiles.get(name);
    const map = await (file === undefined ? this.game.loadMap(name) : this.game.loadMapFile(file));
    return this.useMap(map);
  }

  async #changeLevel(name: string): Promise<void> {
    const map = await this.#loadMap(name).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      this.#warn(`Cannot change level to ${name}, so the front end returns. ${error.message}`);
      return undefined;
    });
    if (!this.#work.stopped) this.session.mapLoaded(map);
  }

  #closeMovie(): void {
    const closing = this.#movies.close();
    if (closing) this.#inBackground(closing);
  }
}
