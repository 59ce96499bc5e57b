import { MISSION_MUSIC_LEVEL } from "../audio/mixer.ts";
import type { Campaign } from "../campaign/campaign.ts";
import { findCutscene } from "../cutscenes/outline.ts";
import { InputError } from "../errors.ts";
import { CountedRandom } from "../random.ts";
import { ticksToMs } from "../time.ts";
import type { Emit } from "./events.ts";
import type { LoadedMap, MenuAction } from "./game.ts";
import { frontEndMenu, questionMenu } from "./game_menu.ts";
import { type Act, History } from "./history.ts";
import { Pause } from "./pause.ts";
import type { Player } from "./player.ts";
import type { Ending, SessionOptions } from "./ports.ts";
import { type MovieFacts, MovieQueue } from "./movie_queue.ts";
import { Roster } from "./roster.ts";
import { Run } from "./run.ts";
import { runContextOf } from "./run_context.ts";

/** What the session is doing, apart from any movie or menu on top. */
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
  /** The running map's history. A multiplayer session keeps none. */
  history?: History;
  random: CountedRandom;
  campaigns: readonly Campaign[];
  /** The map that was started by its name, outside any campaign. */
  #standalone?: { readonly name: string; readonly map: LoadedMap; readonly ending: Ending };

  constructor(options: SessionOptions) {
    this.options = options;
    this.movieQueue = new MovieQueue(this.emit, options.onEffect, options.moviePath);
    this.progress = new Map(options.profile.progress);
    this.random = new CountedRandom(options.seed ?? 0);
    this.campaigns = options.campaigns;
  }

  get nowMs(): number {
    return Math.max(this.restMs, ticksToMs(this.ticks));
  }

  get run(): Run | undefined {
    return this.mode.kind === "mission" ? this.mode.run : undefined;
  }

  get seeking(): boolean {
    return this.history?.targetTick !== undefined;
  }

  /** Whether a map, a movie or a cutscene is being made ready. */
  get preparing(): boolean {
    return this.mode.kind === "loading" || this.movieQueue.state === "opening" ||
      this.run?.cutscene?.phase === "preparing";
  }

  readonly emit: Emit = (event, fields) => {
    const stamp = { ms: Math.floor(this.nowMs + 1e-6), frame: this.run?.frame ?? null, event };
    // The stamp comes first in the line, and a mission's own fields cannot replace it.
    const traced = Object.assign({ ...stamp }, fields, stamp);
    this.history?.noteEvent(traced);
    if (!this.seeking) this.options.onEvent(traced);
  };

  /** Lets a thirtieth of a second pass. The commands run at the start of the logic frame. */
  tick(commands: readonly Act[]): void {
    const { run, roster, movieQueue, history } = this;
    for (const { mixer } of roster.seated) mixer.advance();
    if (run && !this.pause.active && movieQueue.state === "idle") {
      const repeated = roster.seated.length > 0 && history?.beginFrame(roster.seated[0]) || [];
      run.step(() => {
        for (const act of repeated) act(this);
        for (const command of commands) this.act(command, "in-frame");
      });
      for (const { controls } of roster.seated) controls.endFrame();
      this.revision++;
    } else {
      for (const command of commands) this.act(command);
    }
    if (!this.seeking) this.ticks++;
    if (movieQueue.state === "idle") {
      this.pause.tickMenus();
    } else {
      history?.advance();
      movieQueue.tick();
      this.revision++;
    }
    this.settle();
  }

  /** Does something from outside the mission, and notes it so that a seek does it again. */
  act(act: Act, when: "in-frame" | "after-frame" = "after-frame"): void {
    this.history?.noteAct(act, when);
    this.revision++;
    act(this);
  }

  seed(seed: number): void {
    this.random = new CountedRandom(seed);
  }

  presetProgress(key: string, value: string): void {
    this.progress.set(key, value);
    if (!this.run) this.roster.seated.forEach((player) => this.openGameMenu(player));
  }

  startMap(name: string, map: LoadedMap, ending?: Ending): void {
    this.movieQueue.clear();
    this.#standalone = ending && { name, map, ending };
    this.#start(name, map);
  }

  /** Starts a history's map as it first started. */
  startOver(history: History, ending: Ending | undefined = this.#standalone?.ending): void {
    const { name, map, cutscene, seed, draws, progress } = history.origin;
    this.history = history;
    this.movieQueue.clear();
    this.random = new CountedRandom(seed, draws);
    this.progress.clear();
    progress.forEach((value, key) => this.progress.set(key, value));
    this.#standalone = ending && { name, map, ending };
    history.rewind();
    this.#start(name, map, cutscene, history);
  }

  /** Starts the running map again: from its start, or at a cutscene. */
  restartMap(cutscene?: string): void {
    const { run } = this;
    if (!run) {
      throw new InputError("No map is running", { cure: "Start one first, with: map NAME" });
    }
    const outline = cutscene === undefined
      ? undefined
      : findCutscene(cutscene, run.map.cutscenes?.() ?? []);
    this.movieQueue.clear();
    this.#start(run.name, run.map, outline?.name);
    if (outline) this.options.onEffect({ kind: "prepare-cutscene" });
  }

  showCampaigns(campaigns: readonly Campaign[]): void {
    this.movieQueue.clear();
    this.campaigns = campaigns;
    this.#standalone = undefined;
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
    if (this.history) this.history.inputChanged = true;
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
    this.#enter({ kind: this.#standalone ? "quit" : "frontend" });
    this.emit(this.mode.kind);
  }

  /** Does what the last tick or input asked for. No mission's frame is running when it is called. */
  settle(): void {
    this.#proceed();
    for (let act; !this.preparing && (act = this.history?.takeAct()); this.revision++) {
      act(this);
      this.#proceed();
    }
  }

  #proceed(): void {
    if (this.mode.kind !== "loading") {
      const action = this.movieQueue.proceed();
      if (action) this.#perform(action);
    }
    const behindMovie = this.movieQueue.state !== "idle";
    if (!behindMovie) this.run?.cutscene?.endIfDone(this.run.display);
    for (const { mixer, skipped } of this.roster.seated) {
      mixer.musicPaused = behindMovie;
      mixer.voicesPaused = behindMovie || this.pause.active;
      mixer.movieMuted = skipped;
    }
  }

  /** Gives a player the campaign screen or the mission's question, whichever is due. */
  openGameMenu(player: Player, campaign?: string): void {
    player.gameMenu = this.mode.kind === "frontend"
      ? frontEndMenu(player, this, campaign)
      : this.run && questionMenu(player, this.run);
  }

  #perform(action: MenuAction): void {
    const { run } = this;
    const standalone = this.#standalone;
    if (this.history) {
      this.history.endTick ??= this.history.tick;
      this.history.targetTick = undefined;
    }
    run?.cutscene?.end();
    this.revision++;
    const { kind, scores } = action;
    const map = "map" in action ? action.map : null;
    this.emit("menu-action", scores === undefined ? { kind, map } : { kind, map, scores });
    // A mission that was started by name has no next level: a change of level is its end.
    if (action.kind === "changelevel" && !standalone) {
      this.#enter({ kind: "loading", map: action.map });
      this.options.onEffect({ kind: "load-map", map: action.map });
    } else if (run && action.kind === "restart") {
      this.#start(run.name, run.map);
    } else if (standalone?.ending === "again") {
      this.#start(standalone.name, standalone.map);
    } else if (standalone && run) {
      run.ended = true;
      this.pause.begin({ reason: "ended" });
    } else {
      this.#enter({ kind: "frontend" });
      this.emit("frontend");
    }
  }

  #enter(mode: SessionMode, history?: History): void {
    this.pause.end();
    this.mode = mode;
    this.history = history;
    this.roster.playMusic(undefined);
    this.roster.setMusicLevel(MISSION_MUSIC_LEVEL);
    for (const player of this.roster.seated) {
      player.mixer.stopVoices();
      player.useRecorded(undefined);
      player.takeControls();
      this.openGameMenu(player);
    }
  }

  #start(name: string, map: LoadedMap, cutscene?: string, history?: History): void {
    const { emit, roster, progress, options } = this;
    const { seed, draws } = this.random;
    if (!options.multiplayer) {
      history ??= new History({ name, map, cutscene, seed, draws, progress: new Map(progress) });
    }
    const run = new Run(name, map, runContextOf(this), cutscene);
    this.#enter({ kind: "mission", run }, history);
    for (const pilot of roster.pilots) pilot.kills = pilot.deaths = 0;
    emit("map-start", { map: name });
    run.mission = map.start(run.imports) ?? {};
    if (run.cutscene) run.mission.cutscene?.(run.cutscene.name, run.cutscene);
  }
}
