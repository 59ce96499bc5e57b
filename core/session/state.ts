import { MISSION_MUSIC_LEVEL } from "../audio/mixer.ts";
import type { Campaign } from "../campaign/campaign.ts";
import { openCampaignScreen } from "../menus/campaign_screen.ts";
import { openChoiceMenu } from "../menus/choice_menu.ts";
import { findCutscene } from "../cutscenes/outline.ts";
import { InputError } from "../errors.ts";
import { seededRandom } from "../random.ts";
import { ticksToMs } from "../time.ts";
import type { Emit } from "./events.ts";
import type { LoadedMap, MenuAction } from "./game.ts";
import { Pause } from "./pause.ts";
import type { Player } from "./player.ts";
import type { Ending, SessionOptions } from "./ports.ts";
import { type MovieFacts, MovieQueue } from "./movie_queue.ts";
import { Roster } from "./roster.ts";
import { Run } from "./run.ts";

/** What lies under the movies and the menus. */
export type SessionMode =
  | { readonly kind: "frontend" }
  | { readonly kind: "loading"; readonly map: string }
  | { readonly kind: "mission"; readonly run: Run }
  | { readonly kind: "quit" };

/** All that a Session holds, and its changes of mode. Only this folder sees it. */
export class SessionState {
  readonly options: SessionOptions;
  readonly roster: Roster = new Roster();
  readonly pause: Pause = new Pause(this);
  readonly movieQueue: MovieQueue;
  readonly progress: Map<string, string>;
  mode: SessionMode = { kind: "frontend" };
  /** The ticks that have passed. */
  ticks = 0;
  /** Rises whenever what anyone sees may have changed. */
  revision = 0;
  /** Session time, when a wait has ended between two ticks. */
  restMs = 0;
  #random: () => number;
  #campaigns: readonly Campaign[];
  #named?: { readonly name: string; readonly map: LoadedMap; readonly ending: Ending };

  constructor(options: SessionOptions) {
    this.options = options;
    this.movieQueue = new MovieQueue(this.emit, options.onEffect, options.moviePath);
    this.progress = new Map(options.profile.progress);
    this.#random = seededRandom(options.seed ?? 0);
    this.#campaigns = options.campaigns;
  }

  get nowMs(): number {
    return Math.max(this.restMs, ticksToMs(this.ticks));
  }

  get run(): Run | undefined {
    return this.mode.kind === "mission" ? this.mode.run : undefined;
  }

  readonly emit: Emit = (event, fields) => {
    const stamp = { ms: Math.floor(this.nowMs + 1e-6), frame: this.run?.frame ?? null, event };
    // The stamp comes first in the line, and a mission's own fields cannot replace it.
    this.options.onEvent(Object.assign({ ...stamp }, fields, stamp));
  };

  /** Lets a thirtieth of a second pass. `first` is called at the start of the logic frame. */
  tick(first: () => void): void {
    const { run, roster, movieQueue } = this;
    for (const { mixer } of roster.seated) mixer.advance();
    if (run && !this.pause.active && movieQueue.state === "idle") {
      run.step(first);
      for (const { controls } of roster.seated) controls.endFrame();
      this.revision++;
    } else {
      first();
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

  seed(seed: number): void {
    this.#random = seededRandom(seed);
  }

  presetProgress(key: string, value: string): void {
    this.progress.set(key, value);
    if (!this.run) this.roster.seated.forEach((player) => this.openGameMenu(player));
  }

  startMap(name: string, map: LoadedMap, ending?: Ending): void {
    this.movieQueue.clear();
    this.#named = ending && { name, map, ending };
    this.#start(name, map);
  }

  playCutscene(name: string): void {
    const { run } = this;
    if (!run) {
      throw new InputError("No map is running", { cure: "Start one first, with: map NAME" });
    }
    const outline = findCutscene(name, run.map.cutscenes?.() ?? []);
    this.movieQueue.clear();
    this.#start(run.name, run.map, outline.name);
    this.options.onEffect({ kind: "prepare-cutscene" });
  }

  showCampaigns(campaigns: readonly Campaign[]): void {
    this.movieQueue.clear();
    this.#campaigns = campaigns;
    this.#named = undefined;
    this.#enter({ kind: "frontend" });
  }

  mapLoaded(map: LoadedMap | undefined): void {
    if (this.mode.kind !== "loading") return;
    if (map) {
      this.#start(this.mode.map, map);
    } else {
      this.emit("map-missing", { map: this.mode.map });
      this.#enter({ kind: "frontend" });
      this.emit("frontend");
    }
  }

  movieOpened(facts: MovieFacts): void {
    this.movieQueue.opened(facts);
    for (const player of this.roster.seated) {
      player.skipped = false;
      player.controls.clear();
      if (!this.pause.active) player.mixer.stopVoices();
    }
  }

  /** A player's RESTART or LEAVE MISSION, which drops the queued movies. */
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
    if (!behindMovie) this.run?.cutscene?.endIfDone(this.run.display.showsText);
    for (const { mixer, skipped } of this.roster.seated) {
      mixer.musicPaused = behindMovie;
      mixer.voicesPaused = behindMovie || this.pause.active;
      mixer.movieMuted = skipped;
    }
  }

  /** Gives a player the campaign screen or the mission's question, whichever is due. */
  openGameMenu(player: Player, campaign?: string): void {
    const choice = this.run?.choice;
    player.gameMenu = this.mode.kind === "frontend"
      ? openCampaignScreen(player, {
        campaigns: this.#campaigns,
        progress: (key) => this.progress.get(key),
        unlockAll: this.options.unlockAll ?? false,
        movies: this.options.movies,
        campaign,
      })
      : choice && openChoiceMenu(player, choice, () => this.run?.display.messages ?? []);
  }

  #perform(action: MenuAction): void {
    const { run } = this;
    const named = this.#named;
    run?.cutscene?.end();
    this.revision++;
    const { kind, scores } = action;
    const map = "map" in action ? action.map : null;
    this.emit("menu-action", scores === undefined ? { kind, map } : { kind, map, scores });
    // A mission that was started by name has no next level: a change of level is its end.
    if (action.kind === "changelevel" && !named) {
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
    this.roster.playMusic(undefined);
    this.roster.setMusicLevel(MISSION_MUSIC_LEVEL);
    for (const player of this.roster.seated) {
      player.mixer.stopVoices();
      player.takeControls();
      this.openGameMenu(player);
    }
  }

  #start(name: string, map: LoadedMap, cutscene?: string): void {
    const { emit, roster, movieQueue, progress, options } = this;
    const run = new Run(name, map, {
      emit,
      roster,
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
        for (const player of roster.seated) this.openGameMenu(player);
        if (choice) emit("question", { text: choice.message, buttons: choice.buttons.join(", ") });
      },
    }, cutscene);
    this.#enter({ kind: "mission", run });
    for (const pilot of roster.pilots) pilot.kills = pilot.deaths = 0;
    emit("map-start", { map: name });
    run.mission = map.start(run.imports) ?? {};
    if (run.cutscene) run.mission.cutscene?.(run.cutscene.name, run.cutscene);
  }
}
