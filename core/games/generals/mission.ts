// A Generals map as a Mission: the engine picks the actions, and this puts them on the stage.
import { missingText } from "../../cinematic/display.ts";
import type { GameImports, Mission } from "../../session/game.ts";
import type { StringTable } from "../../text/string_table.ts";
import { suggest } from "../../suggest.ts";
import { type MissionAction, ScriptEngine } from "./engine.ts";
import { type CameraFade, fadeAt, fadeEvent, OPENING_FADE } from "./fade.ts";
import { type MapScripts, type Script, SUBTITLE_MS, subtitleLabel } from "./scripts.ts";

const MESSAGE_MS = 8000;
/** How long the game shows its verdict before it leaves the map. */
const VERDICT_FRAMES = 120;

const FADE_BLENDS = {
  CAMERA_FADE_ADD: "add",
  CAMERA_FADE_SUBTRACT: "subtract",
  CAMERA_FADE_SATURATE: "saturate",
  CAMERA_FADE_MULTIPLY: "multiply",
} as const;

export interface GeneralsMissionOptions {
  readonly scripts: MapScripts;
  /** Every label that the map can show. */
  readonly strings: StringTable;
  /** The path of each movie that `Video.ini` names. */
  readonly moviePaths?: ReadonlyMap<string, string>;
  /** The seconds after which a wait on the camera, speech or music passes. */
  readonly assumeFinished?: number;
}

/** Runs a map's scripts with every condition that needs a world taken as false. */
export function generalsMission(
  options: GeneralsMissionOptions,
): (imports: GameImports) => GeneralsMission {
  return (imports) => new GeneralsMission(options, imports);
}

class GeneralsMission implements Mission {
  readonly #options: GeneralsMissionOptions;
  readonly #imports: GameImports;
  readonly #engine: ScriptEngine;
  readonly #unknownMovies = new Set<string>();
  #fading?: { readonly fade: CameraFade; step: number };
  /** Set by a victory or defeat. Scripts stop, and the map ends when the count runs out. */
  #verdict?: { readonly kind: "victory" | "defeat"; framesLeft: number };

  constructor(options: GeneralsMissionOptions, imports: GameImports) {
    this.#options = options;
    this.#imports = imports;
    this.#engine = new ScriptEngine(options.scripts, {
      perform: (action) => this.#perform(action),
      random: () => imports.random(),
      assumeFinished: options.assumeFinished,
    });
    this.#showFade(OPENING_FADE, 0);
  }

  step(): void {
    if (this.#fading) this.#showFade(this.#fading.fade, this.#fading.step + 1);
    if (!this.#verdict) this.#engine.step();
    else if (--this.#verdict.framesLeft === 0) this.#imports.menuAction({ kind: "endgame" });
  }

  win(): void {
    this.#end("victory");
  }

  trigger(name: string): void {
    this.#engine.trigger(name);
    if (this.#verdict) this.#imports.warn(`No script runs after a ${this.#verdict.kind}`);
    else this.#imports.trace("trigger", { name });
  }

  /** Scripts with text or a movie of their own come first. */
  waitingFor(): string[] {
    if (this.#verdict) return [`The scripts have stopped after a ${this.#verdict.kind}`];
    return this.#engine.waiting()
      .sort((a, b) => Number(showsSomething(b.script)) - Number(showsSomething(a.script)))
      .map(({ script, lacks }) => `"${script.name}" waits for ${lacks}`);
  }

  /** Whether the scripts have nothing more to do, so that a timeline can end here. */
  settled(): boolean {
    return this.#verdict !== undefined || this.#engine.settled();
  }

  #perform(action: MissionAction): void {
    const imports = this.#imports;
    const { strings } = this.#options;
    switch (action.kind) {
      case "SHOW_MILITARY_CAPTION":
        return imports.caption(action.label, action.durationMs);
      case "DISPLAY_CINEMATIC_TEXT":
        return imports.cinematicText(action.label, action.fontSpec, action.seconds);
      case "DISPLAY_TEXT":
        return imports.message(strings(action.label) ?? missingText(action.label), MESSAGE_MS);
      case "SPEECH_PLAY": {
        imports.speech(action.speech);
        const label = subtitleLabel(action.speech, strings);
        if (label !== undefined) imports.caption(label, SUBTITLE_MS);
        return;
      }
      case "MUSIC_SET_TRACK":
        return imports.music(action.track);
      case "MOVIE_PLAY_FULLSCREEN":
        return this.#playMovie(action.movie);
      case "MOVIE_PLAY_RADAR":
        return imports.trace("radar-movie", { name: action.movie });
      case "CAMERA_LETTERBOX_BEGIN":
      case "CAMERA_LETTERBOX_END":
        return imports.letterbox(action.kind === "CAMERA_LETTERBOX_BEGIN");
      case "FREEZE_TIME":
      case "UNFREEZE_TIME":
        return this.#freeze(action.kind === "FREEZE_TIME");
      case "VICTORY":
        return this.#end("victory");
      case "DEFEAT":
        return this.#end("defeat");
      default: {
        const { kind, ...course } = action;
        return this.#startFade({ blend: FADE_BLENDS[kind], ...course });
      }
    }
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
    const { moviePaths, scripts } = this.#options;
    const path = moviePaths?.get(name);
    if (path !== undefined) return this.#imports.playMovie(path);
    if (this.#unknownMovies.has(name)) return;
    this.#unknownMovies.add(name);
    const cure = suggest(name, [...moviePaths?.keys() ?? []]) ?? "Give the game's folder as --data";
    this.#imports.warn(`${scripts.file}: Video.ini has no movie named "${name}"\n  hint: ${cure}`);
  }

  #freeze(on: boolean): void {
    if (this.#engine.frozen !== on) this.#imports.trace("freeze", { on });
    this.#engine.frozen = on;
  }

  #end(kind: "victory" | "defeat"): void {
    if (this.#verdict) return;
    this.#verdict = { kind, framesLeft: VERDICT_FRAMES };
    this.#imports.trace(kind);
  }
}

function showsSomething({ actions }: Script): boolean {
  return actions.some((action) => "label" in action || "movie" in action);
}
