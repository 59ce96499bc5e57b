import { MISSION_MUSIC_LEVEL } from "../audio/mixer.ts";
import type { Campaign } from "../campaign/campaign.ts";
import { openCampaignScreen } from "../menus/campaign_screen.ts";
import { openChoiceMenu } from "../menus/choice_menu.ts";
import { seededRandom } from "../random.ts";
import { ticksToMs } from "../time.ts";
import type { Emit } from "./events.ts";
import type { LoadedMap, MenuAction } from "./game.ts";
import { Pause } from "./pause.ts";
import type { Player } from "./player.ts";
import type { MovieRequest, SessionOptions } from "./ports.ts";
import { type MovieEnd, type MovieFacts, MovieQueue } from "./movie_queue.ts";
import { Roster } from "./roster.ts";
import { Run } from "./run.ts";

/** What lies under the movies and the menus. */
export type SessionMode =
  | { readonly kind: "frontend" }
  | { readonly kind: "loading"; readonly map: string }
  | { readonly kind: "mission"; readonly run: Run }
  | { readonly kind: "quit" };

/** What becomes of a mission that was started by name, outside any campaign, when it ends. */
export type Ending = "menu" | "again";

/**
 * The game's state, and the 30 Hz clock that moves it. Every method is synchronous. Players act on
 * it through `receive`, and see it through `frameFor`.
 */
export class Session {
  readonly options: SessionOptions;
  readonly room: Roster = new Roster();
  readonly pause: Pause = new Pause(this);
  readonly movieQueue: MovieQueue;
  readonly progress: Map<string, string>;
  mode: SessionMode = { kind: "frontend" };
  /** The ticks that have passed. */
  ticks = 0;
  /** Rises whenever what anyone sees may have changed. */
  revision = 0;
  #restMs = 0;
  #random: () => number;
  #campaigns: readonly Campaign[];
  #named?: { readonly name: string; readonly map: LoadedMap; readonly ending: Ending };
  #nextFrame: (() => void)[] = [];

  constructor(options: SessionOptions) {
    this.options = options;
    this.movieQueue = new MovieQueue(this.emit, options.onEffect);
    this.progress = new Map(options.profile.progress);
    this.#random = seededRandom(options.seed ?? 0);
    this.#campaigns = options.campaigns;
  }

  get nowMs(): number {
    return Math.max(this.#restMs, ticksToMs(this.ticks));
  }

  get run(): Run | undefined {
    return this.mode.kind === "mission" ? this.mode.run : undefined;
  }

  /** Whether it waits for the host to open a map or a movie. No time may pass until it has. */
  get busy(): boolean {
    return this.mode.kind === "loading" || this.movieQueue.state === "opening";
  }

  readonly emit: Emit = (event, fields) => {
    const stamp = { ms: Math.floor(this.nowMs + 1e-6), frame: this.run?.frame ?? null, event };
    // The stamp comes first in the line, and a mission's own fields cannot replace it.
    this.options.onEvent(Object.assign({ ...stamp }, fields, stamp));
  };

  /** Lets a thirtieth of a second pass. */
  tick(): void {
    const { run, room, movieQueue } = this;
    for (const { mixer } of room.seated) mixer.advance();
    if (run && !this.pause.active && movieQueue.state === "idle") {
      run.step(this.#runNextFrame);
      for (const { controls } of room.seated) controls.endFrame();
      this.revision++;
    } else {
      this.#runNextFrame();
    }
    this.ticks++;
    if (movieQueue.state === "idle") {
      this.pause.tickMenus();
    } else {
      movieQueue.tick();
      this.revision++;
    }
    this.settle();
  }

  /** Why nothing more is happening, a line for each reason. */
  waitingFor(): string[] {
    const { run, movieQueue } = this;
    const buttons = run?.choice?.buttons.map((label) => `"${label}"`).join(" or ");
    return [
      !run && "no map is running",
      this.pause.active && "the mission is paused",
      movieQueue.playing && `${movieQueue.playing.path} is playing`,
      buttons && `a question waits for a click on ${buttons}`,
      ...movieQueue.queued.map((path) => `${path} is queued, and waits for a menu action`),
      ...run?.mission.waitingFor?.() ?? [],
    ].filter((line) => typeof line === "string");
  }

  /** Lets less than a tick pass. */
  restUntil(ms: number): void {
    this.#restMs = ms;
  }

  /** Does something as the mission's script would: inside the next tick, paused or not. */
  inNextFrame(work: () => void): void {
    this.#nextFrame.push(work);
  }

  readonly #runNextFrame = (): void => {
    if (this.#nextFrame.length === 0) return;
    this.revision++;
    for (const work of this.#nextFrame.splice(0)) work();
  };

  seed(seed: number): void {
    this.#random = seededRandom(seed);
  }

  /** Sets a value as if it had been stored before the session began. */
  presetProgress(key: string, value: string): void {
    this.progress.set(key, value);
    if (!this.run) this.room.seated.forEach((player) => this.openGameMenu(player));
    this.revision++;
  }

  /** Starts a map at once, whatever was going on. With an `ending`, there is no front end after it. */
  startMap(name: string, map: LoadedMap, ending?: Ending): void {
    this.movieQueue.clear();
    this.#named = ending && { name, map, ending };
    this.#start(name, map);
    this.#changed();
  }

  /** Goes to the front end at once, with other campaigns. */
  showCampaigns(campaigns: readonly Campaign[]): void {
    this.movieQueue.clear();
    this.#campaigns = campaigns;
    this.#named = undefined;
    this.#enter({ kind: "frontend" });
    this.#changed();
  }

  playMovie(movie: MovieRequest): void {
    this.movieQueue.play(movie);
    this.#changed();
  }

  /** The answer to `load-map`; `undefined` if it could not be loaded. */
  mapLoaded(map: LoadedMap | undefined): void {
    if (this.mode.kind !== "loading") return;
    if (map) {
      this.#start(this.mode.map, map);
    } else {
      this.emit("map-missing", { map: this.mode.map });
      this.#enter({ kind: "frontend" });
      this.emit("frontend");
    }
    this.#changed();
  }

  /** The answer to `open-movie`, if it could be opened. */
  movieOpened(facts: MovieFacts): void {
    this.movieQueue.opened(facts);
    for (const player of this.room.seated) {
      player.skipped = false;
      player.controls.clear();
      if (!this.pause.active) player.mixer.stopVoices();
    }
    this.#changed();
  }

  endMovie(reason: MovieEnd): void {
    this.movieQueue.end(reason);
    this.#changed();
  }

  /** A player's RESTART or LEAVE MISSION, which does without the queued movies. */
  abandon(kind: "restart" | "leave"): void {
    this.movieQueue.clear();
    if (kind === "restart") return this.#perform({ kind });
    this.emit("menu-action", { kind, map: null });
    this.#enter({ kind: this.#named ? "quit" : "frontend" });
    this.emit(this.mode.kind);
  }

  /** Does what the last tick or input asked for. No mission's frame is running when it is called. */
  settle(): void {
    if (this.mode.kind !== "loading") {
      const action = this.movieQueue.proceed();
      if (action) this.#perform(action);
    }
    const behindMovie = this.movieQueue.state !== "idle";
    for (const { mixer, skipped } of this.room.seated) {
      mixer.musicPaused = behindMovie;
      mixer.voicesPaused = behindMovie || this.pause.active;
      mixer.movieMuted = skipped;
    }
  }

  /** Gives a player the campaign screen or the mission's question, whichever is due. */
  openGameMenu(player: Player): void {
    const choice = this.run?.choice;
    player.gameMenu = this.mode.kind === "frontend"
      ? openCampaignScreen(player, {
        campaigns: this.#campaigns,
        progress: (key) => this.progress.get(key),
        unlockAll: this.options.unlockAll ?? false,
        movies: this.options.movies,
      })
      : choice && openChoiceMenu(player, choice);
  }

  #changed(): void {
    this.revision++;
    this.settle();
  }

  #perform(action: MenuAction): void {
    const { run } = this;
    const named = this.#named;
    this.revision++;
    this.emit("menu-action", { kind: action.kind, map: "map" in action ? action.map : null });
    if (action.kind === "changelevel") {
      this.#enter({ kind: "loading", map: action.map });
      this.options.onEffect({ kind: "load-map", map: action.map });
    } else if (run && action.kind === "restart") {
      this.#start(run.name, run.map);
    } else if (named?.ending === "again") {
      this.#start(named.name, named.map);
    } else if (named && run) {
      run.ended = true;
      this.pause.begin({ reason: "ended" });
    } else {
      this.#enter({ kind: "frontend" });
      this.emit("frontend");
    }
  }

  #enter(mode: SessionMode): void {
    this.pause.end();
    this.mode = mode;
    this.room.playMusic(undefined);
    this.room.setMusicLevel(MISSION_MUSIC_LEVEL);
    for (const player of this.room.seated) {
      player.mixer.stopVoices();
      player.takeControls();
      this.openGameMenu(player);
    }
  }

  #start(name: string, map: LoadedMap): void {
    const { emit, room, movieQueue, progress, options } = this;
    const run = new Run(name, map, {
      emit,
      room,
      movieQueue,
      random: () => this.#random(),
      warn: (message) => options.onEffect({ kind: "warn", message }),
      progress: (key) => progress.get(key),
      setProgress(key, value) {
        if (progress.get(key) === value) return;
        progress.set(key, value);
        if (!options.unlockAll) options.onEffect({ kind: "save-progress", key, value });
        if (value === "true" || value === "false") emit("unlock", { key, on: value === "true" });
      },
      showChoice: (choice) => {
        for (const player of room.seated) this.openGameMenu(player);
        if (choice) emit("question", { text: choice.message, buttons: choice.buttons.join(", ") });
      },
    });
    this.#enter({ kind: "mission", run });
    for (const pilot of room.pilots) pilot.kills = pilot.deaths = 0;
    emit("map-start", { map: name });
    run.mission = map.start(run.imports) ?? {};
  }
}
