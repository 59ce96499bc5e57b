import { FULL_VOLUME } from "../settings/settings.ts";
import { CinematicDisplay } from "../cinematic/display.ts";
import { clamp } from "../frame/geometry.ts";
import { CutsceneRun } from "./cutscene_run.ts";
import type { Emit } from "./events.ts";
import type { Choice, GameImports, LoadedMap, Mission } from "./game.ts";
import type { MovieQueue } from "./movie_queue.ts";
import type { Roster } from "./roster.ts";

/** What a running map uses of its session. */
export interface RunContext
  extends Pick<GameImports, "progress" | "setProgress" | "random" | "warn"> {
  readonly emit: Emit;
  readonly roster: Roster;
  readonly movieQueue: MovieQueue;
  showChoice(choice: Choice | undefined): void;
}

/** One run of one map: the mission, the table that it calls, and the display that it writes to. */
export class Run {
  readonly name: string;
  readonly map: LoadedMap;
  readonly display: CinematicDisplay;
  readonly imports: GameImports;
  /** The cutscene that this run was started for. */
  readonly cutscene?: CutsceneRun;
  mission: Mission = {};
  /** The logic frames that have run, which is also the number of the one that runs now. */
  frame = 0;
  /** Set once the map has ended in the menu. */
  ended = false;
  choice?: Choice;
  #onEscape?: () => void;
  /** A player's answers and Escapes reach the mission only inside its own frame. */
  #inbox: (() => void)[] = [];

  constructor(name: string, map: LoadedMap, context: RunContext, cutscene?: string) {
    const { roster, movieQueue } = context;
    // What a map does on its way to a cutscene is not traced, heard, played or stored.
    const onceShown = <Args extends unknown[]>(act: (...args: Args) => void) => (...args: Args) => {
      if (this.cutscene?.phase !== "preparing") act(...args);
    };
    const emit = onceShown(context.emit);
    if (cutscene !== undefined) {
      this.cutscene = new CutsceneRun(cutscene, context.emit, () => this.display.clearTexts());
    }
    const playEffect = onceShown((name: string, volume?: number, options?: { loop?: boolean }) => {
      for (const { mixer } of roster.seated) mixer.playEffect(name, volume, options);
    });
    this.name = name;
    this.map = map;
    this.display = new CinematicDisplay({
      strings: map.strings ?? (() => undefined),
      style: map.style ?? {},
      emit,
      sound: playEffect,
    });
    this.imports = {
      ...this.display.imports,
      queueMovie: onceShown((name) => movieQueue.queue(name)),
      playMovie: onceShown((name) => movieQueue.playNamed(name)),
      menuAction: onceShown((action) => movieQueue.defer(action)),
      music(name, options) {
        roster.playMusic(name, options);
        emit("music", { name: name ?? null });
      },
      musicLevel: (level) => roster.setMusicLevel(clamp(level, 0, FULL_VOLUME)),
      sound(name, volume, options) {
        playEffect(name, volume, options);
        emit("sound", { name });
      },
      speech: onceShown((name) => {
        for (const { mixer } of roster.seated) mixer.playSpeech(name);
        emit("speech", { name });
      }),
      stopSound(name) {
        for (const { mixer } of roster.seated) mixer.stop(name);
      },
      claimEscape: (handler) => this.#onEscape = handler,
      ask: onceShown((choice) => {
        this.display.messagesHeld = choice !== undefined && !choice.box;
        context.showChoice(this.choice = choice);
      }),
      pilots: () => roster.pilots,
      trace: emit,
      progress: context.progress,
      setProgress: onceShown(context.setProgress),
      random: context.random,
      warn: context.warn,
    };
  }

  /** Runs one logic frame. `first` is done in it before the mission's own step. */
  step(first: () => void): void {
    if (this.cutscene?.takeEarlyFrame()) return first();
    this.display.step();
    first();
    if (this.#inbox.length > 0) this.#inbox.splice(0).forEach((deliver) => deliver());
    this.mission.step?.();
    this.cutscene?.step();
    this.frame++;
  }

  get claimsEscape(): boolean {
    return this.#onEscape !== undefined;
  }

  /** Gives Escape to the mission, if it has claimed it. */
  offerEscape(): void {
    if (this.#onEscape) this.#inbox.push(() => this.#onEscape?.());
  }

  answer(button: number): void {
    const { choice } = this;
    this.imports.ask(undefined);
    this.#inbox.push(() => choice?.answer(button));
  }
}
