// A Generals map as a Mission: the engine picks the actions, and this shows them.
import { framesOf, missingText } from "../../cinematic/display.ts";
import type { CinematicStyle } from "../../cinematic/imports.ts";
import type { CutsceneSignals } from "../../cutscenes/outline.ts";
import type { Camera } from "../../frame/stage_shot.ts";
import { lazy } from "../../lazy.ts";
import type { Use } from "../../proofread/report.ts";
import type { GameImports, Mission, Scene, Viewport } from "../../session/game.ts";
import { stageScene } from "../../stage/scene.ts";
import { suggest } from "../../suggest.ts";
import type { MissionAction } from "./engine.ts";
import { type CameraFade, fadeAt, fadeEvent, OPENING_FADE } from "./fade.ts";
import { CounterList, drawBanner, drawCounters } from "./hud.ts";
import { allScripts, bothBranches, type Script } from "./map/scripts.ts";
import { Simulation, type SimulationOptions } from "./simulation.ts";
import { shotOf, unitsToTag } from "./stage/shot.ts";
import { type CounterStyle, counterStyleOf } from "./style.ts";
import { MESSAGE_MS, useOf } from "./texts.ts";
import { type MapSet, setOf } from "./stage/set.ts";

/** How long the game shows its banner for a victory or a defeat. */
const BANNER_FRAMES = 120;

const FADE_BLENDS = {
  CAMERA_FADE_ADD: "add",
  CAMERA_FADE_SUBTRACT: "subtract",
  CAMERA_FADE_SATURATE: "saturate",
  CAMERA_FADE_MULTIPLY: "multiply",
} as const;

export interface GeneralsMissionOptions extends SimulationOptions {
  readonly style?: CinematicStyle;
  readonly counterStyle?: CounterStyle;
  /** The path of each movie that `Video.ini` names. */
  readonly moviePaths?: ReadonlyMap<string, string>;
  /** Starts to play one of the map's cutscenes. */
  playCutscene?(name: string, signals: CutsceneSignals, mission: MissionControls): CutsceneControl;
}

/** Steers a mission through one cutscene. */
export interface CutsceneControl {
  /** The units that get a name tag: only those that the cutscene's own scripts use. */
  readonly tagged: ReadonlySet<string>;
  /** Comes before each frame's scripts. */
  step(): void;
  onBranch(script: Script, outcome: boolean): void;
  allows(action: MissionAction, script: Script | undefined): boolean;
}

/** What a cutscene's player uses of its mission. */
export interface MissionControls {
  readonly simulation: Simulation;
  inLetterbox(): boolean;
  inFade(): boolean;
  /** Ends the letterbox, the fade and the frozen time, and puts the camera back. */
  leaveCinematic(): void;
}

/** What a Generals mission uses of its session. */
export type GeneralsImports = Pick<
  GameImports,
  | "caption"
  | "cinematicText"
  | "message"
  | "letterbox"
  | "fade"
  | "speech"
  | "music"
  | "playMovie"
  | "menuAction"
  | "ask"
  | "claimEscape"
  | "random"
  | "trace"
  | "warn"
>;

/** Runs a map's scripts on its stage. A script that only play could decide does nothing. */
export function generalsMission(
  options: GeneralsMissionOptions,
): (imports: GeneralsImports) => GeneralsMission {
  const set = lazy(() => setOf(options.scripts));
  return (imports) => new GeneralsMission(options, imports, set);
}

class GeneralsMission implements Mission {
  readonly #options: GeneralsMissionOptions;
  readonly #imports: GeneralsImports;
  readonly #set: () => MapSet | undefined;
  readonly #simulation: Simulation;
  readonly #counters: CounterList;
  readonly #warned = new Set<string>();
  #cutscene?: CutsceneControl;
  readonly #taggedInPlay = lazy(() =>
    new Set(unitsToTag(allScripts(this.#options.scripts).flatMap(bothBranches)))
  );
  #letterbox = false;
  #fading?: { readonly fade: CameraFade; step: number };
  #banner?: { readonly word: string; framesLeft: number };
  /** A pop-up message may hold the mission until it is closed. */
  #popup?: { readonly pauses: boolean; framesLeft: number };
  /** Set by a victory or defeat. Scripts stop, and the map ends when the count runs out. */
  #ending?: { readonly kind: "victory" | "defeat"; framesLeft: number };

  constructor(
    options: GeneralsMissionOptions,
    imports: GeneralsImports,
    set: () => MapSet | undefined,
  ) {
    this.#options = options;
    this.#imports = imports;
    this.#set = set;
    this.#simulation = new Simulation(options, {
      random: () => imports.random(),
      warn: (problem) => this.#warnOnce(problem),
      onBranch: (script, outcome) => this.#cutscene?.onBranch(script, outcome),
      perform: (action, script) => {
        if (this.#cutscene?.allows(action, script) ?? true) this.#perform(action);
      },
    });
    this.#counters = new CounterList(this.#simulation.variables, imports.trace);
    this.#showFade(OPENING_FADE, 0);
  }

  step(): void {
    // A cutscene may have no viewer, so its pop-up closes by itself.
    if (this.#cutscene && this.#popup && --this.#popup.framesLeft === 0) this.#closePopup();
    if (this.#popup?.pauses) return;
    if (!this.#popup) this.#cutscene?.step();
    if (this.#fading) this.#showFade(this.#fading.fade, this.#fading.step + 1);
    if (this.#banner && --this.#banner.framesLeft === 0) this.#banner = undefined;
    if (!this.#ending) return this.#simulation.step();
    if (--this.#ending.framesLeft === 0) this.#imports.menuAction({ kind: "endgame" });
    this.#simulation.stage.step();
  }

  draw(viewport: Viewport): Scene {
    const { style = {}, counterStyle = counterStyleOf([]) } = this.#options;
    const hud = drawCounters(this.#counters.lines(), viewport, counterStyle, style);
    if (this.#banner) hud.push(drawBanner(this.#banner.word, viewport));
    const set = this.#set();
    if (!set) return { still: true, hud };
    const tagged = this.#cutscene?.tagged ?? this.#taggedInPlay();
    return { ...stageScene(viewport, set, shotOf(this.#simulation.stage, set, tagged)), hud };
  }

  camera(): Camera {
    return this.#simulation.stage.camera.view;
  }

  win(): void {
    this.#end("victory", BANNER_FRAMES);
  }

  trigger(name: string): void {
    this.#simulation.engine.trigger(name);
    if (this.#ending) this.#imports.warn(`No script runs after a ${this.#ending.kind}`);
    else this.#imports.trace("trigger", { name });
  }

  cutscene(name: string, signals: CutsceneSignals): void {
    const started = () => {
      this.#counters.forgetTraced();
      signals.started();
    };
    this.#cutscene = this.#options.playCutscene?.(name, {
      started,
      finished: () => signals.finished(),
    }, {
      simulation: this.#simulation,
      inLetterbox: () => this.#letterbox,
      inFade: () => this.#fading !== undefined,
      leaveCinematic: () => this.#leaveCinematic(),
    });
  }

  /** Scripts with text or a movie of their own come first. */
  waitingFor(): string[] {
    if (this.#ending) return [`The scripts have stopped after a ${this.#ending.kind}`];
    if (this.#popup?.pauses) return ["The scripts wait until the pop-up message is closed"];
    return this.#simulation.engine.waiting()
      .sort((a, b) => Number(showsSomething(b.script)) - Number(showsSomething(a.script)))
      .map(({ script, until }) => `"${script.name}" waits until ${until}`);
  }

  /** Whether the scripts have nothing more to do, so that a timeline can end here. */
  settled(): boolean {
    return this.#ending !== undefined || this.#simulation.engine.settled();
  }

  #perform(action: MissionAction): void {
    const imports = this.#imports;
    if (action.part === "counters") {
      return this.#counters.perform(action, (label) => this.#textOf(label));
    }
    switch (action.kind) {
      case "SHOW_MILITARY_CAPTION":
      case "DISPLAY_CINEMATIC_TEXT":
      case "DISPLAY_TEXT":
      case "SPEECH_PLAY":
        if (action.kind === "SPEECH_PLAY") imports.speech(action.speech);
        return this.#show(useOf(action, this.#options.strings));
      case "INGAME_POPUP_MESSAGE":
        return this.#openPopup(action);
      case "MUSIC_SET_TRACK":
        return imports.music(action.track);
      case "MOVIE_PLAY_FULLSCREEN":
        return this.#playMovie(action.movie);
      case "MOVIE_PLAY_RADAR":
        return imports.trace("radar-movie", { name: action.movie });
      case "CAMERA_LETTERBOX_BEGIN":
      case "CAMERA_LETTERBOX_END":
        return this.#setLetterbox(action.kind === "CAMERA_LETTERBOX_BEGIN");
      case "FREEZE_TIME":
      case "UNFREEZE_TIME":
        return this.#freeze(action.kind === "FREEZE_TIME");
      case "VICTORY":
        return this.#end("victory", BANNER_FRAMES);
      case "QUICKVICTORY":
        return this.#end("victory", 1);
      case "DEFEAT":
        return this.#end("defeat", BANNER_FRAMES);
      case "LOCALDEFEAT":
        if (!this.#banner) imports.trace("local-defeat");
        return this.#showBanner("defeat");
      default: {
        const { kind, part: _, ...course } = action;
        return this.#startFade({ blend: FADE_BLENDS[kind], ...course });
      }
    }
  }

  #textOf(label: string): string {
    return this.#options.strings(label) ?? missingText(label);
  }

  #show(use: Use | undefined): void {
    if (!use) return;
    const { label } = use;
    if (use.kind === "caption") this.#imports.caption(label, use.durationMs ?? 0);
    else if (use.kind === "text") this.#imports.cinematicText(label, use.fontSpec, use.seconds);
    else this.#imports.message(this.#textOf(label), MESSAGE_MS, { label });
  }

  #openPopup(action: Extract<MissionAction, { kind: "INGAME_POPUP_MESSAGE" }>): void {
    const { label, left, top, width } = action;
    const pause = action.pause !== 0;
    const box = { left: left / 100, top: top / 100, widthPx: width };
    const text = this.#textOf(label);
    const close = () => this.#closePopup();
    this.#popup = { pauses: pause, framesLeft: framesOf(MESSAGE_MS) };
    this.#imports.trace("popup", { label, text, pause });
    this.#imports.claimEscape(close);
    this.#imports.ask({ message: text, buttons: ["OK"], box, answer: close });
  }

  #closePopup(): void {
    this.#popup = undefined;
    this.#imports.claimEscape(undefined);
    this.#imports.ask(undefined);
  }

  #startFade(fade: CameraFade): void {
    this.#imports.trace("fade", fadeEvent(fade));
    this.#showFade(fade, fade.riseFrames === 0 ? 1 : 0);
  }

  #showFade(fade: CameraFade, step: number): void {
    const shown = fadeAt(fade, step);
    this.#fading = shown && { fade, step };
    this.#imports.fade(shown);
  }

  #playMovie(name: string): void {
    const { moviePaths } = this.#options;
    const path = moviePaths?.get(name);
    if (path !== undefined) return this.#imports.playMovie(path);
    const cure = suggest(name, [...moviePaths?.keys() ?? []]) ?? "Give the game's folder as --data";
    this.#warnOnce(`Video.ini has no movie named "${name}"\n  hint: ${cure}`);
  }

  #warnOnce(problem: string): void {
    if (!this.#warned.has(problem)) this.#imports.warn(`${this.#options.scripts.file}: ${problem}`);
    this.#warned.add(problem);
  }

  #setLetterbox(on: boolean): void {
    this.#letterbox = on;
    this.#imports.letterbox(on);
  }

  #leaveCinematic(): void {
    const { camera } = this.#simulation.stage;
    this.#setLetterbox(false);
    this.#freeze(false);
    this.#showFade(OPENING_FADE, Infinity);
    camera.jumpTo(camera.target);
  }

  #freeze(on: boolean): void {
    if (this.#simulation.stage.frozen !== on) this.#imports.trace("freeze", { on });
    this.#simulation.stage.frozen = on;
  }

  #showBanner(kind: "victory" | "defeat"): void {
    this.#banner = { word: kind.toUpperCase(), framesLeft: BANNER_FRAMES };
  }

  #end(kind: "victory" | "defeat", frames: number): void {
    if (this.#ending) return;
    this.#ending = { kind, framesLeft: frames };
    if (frames === BANNER_FRAMES) this.#showBanner(kind);
    this.#closePopup();
    this.#imports.trace(kind);
  }
}

function showsSomething({ actions }: Script): boolean {
  return actions.some((action) => "label" in action || "movie" in action);
}
