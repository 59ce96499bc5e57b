// The boundary between a session and the simulation that it runs: two tables of functions.
import type { CinematicImports, CinematicStyle } from "../cinematic/imports.ts";
import type { CutsceneOutline, CutsceneSignals } from "../cutscenes/outline.ts";
import type { Backdrop, Placement } from "../frame/frame.ts";
import type { Size } from "../frame/geometry.ts";
import type { MeasureText } from "../frame/sprite.ts";
import type { Camera } from "../frame/stage_shot.ts";
import type { Controls } from "../settings/controls.ts";
import type { StringTable } from "../text/string_table.ts";
import type { EventFields } from "./events.ts";

/** A change of map, or the end of the game. It waits for the queued movies, and is then performed once. */
export type MenuAction =
  & (
    | { readonly kind: "changelevel"; readonly map: string }
    | { readonly kind: "endgame" }
    | { readonly kind: "restart" }
  )
  & {
    /** Whether the map asks for a score screen. It is traced, and none is shown. */
    readonly scores?: boolean;
  };

/** A question that a mission puts to the players, with a button for each answer. */
export interface Choice {
  /** Shown above the buttons. */
  readonly message: string;
  /** The buttons' labels, from the top. */
  readonly buttons: readonly string[];
  /** If given, it is a small pop-up at this place, and not a dialog in the middle. */
  readonly box?: {
    /** Its left edge, as a share of the display's width. */
    readonly left: number;
    /** Its top edge, as a share of the display's height. */
    readonly top: number;
    /** The same on every display, as is the size of its text. */
    readonly widthPx: number;
  };
  /** Called with the button's index, at the start of the mission's next frame. */
  answer(button: number): void;
}

/** One player, as a mission sees them. */
export interface Pilot {
  /** Unique in the session. */
  readonly name: string;
  /** What they hold, by their own bindings and settings. */
  readonly controls: Controls;
  /** Their default view. It changes when they resume. */
  readonly view: "cockpit" | "chase" | "no-cockpit";
  /** For the multiplayer scoreboard. The mission counts them. */
  kills: number;
  /** For the multiplayer scoreboard. The mission counts them. */
  deaths: number;
}

/** All that a mission can ask of its session. Movies and actions begin after its frame returns. */
export interface GameImports extends CinematicImports {
  /** Queues a movie, such as `HumanEd`, to play before the next menu action. */
  queueMovie(name: string): void;
  /** Plays a movie with no action: the mission freezes, and goes on afterwards. */
  playMovie(name: string): void;
  /** Asks for a change of map, or for the end. Of two in one frame, the last wins. */
  menuAction(action: MenuAction): void;
  /** Loops a track, or stops the music. With `once`, the track before comes back afterwards. */
  music(name: string | undefined, options?: { once?: boolean }): void;
  /** Sets the music's own level, from 0 to 127. A mission starts at 80. */
  musicLevel(level: number): void;
  /** Plays an effect, at a volume from 0 to 127. */
  sound(name: string, volume?: number, options?: { loop?: boolean }): void;
  /** Plays a line of speech. */
  speech(name: string): void;
  /** Stops the effects and speech of this name. */
  stopSound(name: string): void;
  /** Reads a value that is kept between runs. */
  progress(key: string): string | undefined;
  /** Stores a value that is kept between runs. */
  setProgress(key: string, value: string): void;
  /** While a handler is set, Escape calls it at the start of the next frame and does not pause. */
  claimEscape(handler: (() => void) | undefined): void;
  /** Shows a question until it is answered, or takes it away. The mission goes on stepping. */
  ask(choice: Choice | undefined): void;
  /** Those who play now. */
  pilots(): readonly Pilot[];
  /** A number in [0, 1) from the session's seed, so that a replay draws the same ones. */
  random(): number;
  /** Adds an event of the mission's own to the trace. */
  trace(event: string, fields?: EventFields): void;
  /** Tells the user of something wrong that does not stop the mission. */
  warn(message: string): void;
}

/** The display that a mission is asked to draw for. */
export interface Viewport extends Size {
  /** Whose display it is. */
  readonly pilot: Pilot;
  /** Measures a line of text. */
  readonly measureText: MeasureText;
}

/** A mission's picture. Cinematic text and menus go on top of it. */
export interface Scene {
  /** Black unless given. */
  readonly backdrop?: Backdrop;
  /** Drawn in order. */
  readonly placements?: readonly Placement[];
  /** Drawn over the rest, except while a menu takes its place. */
  readonly hud?: readonly Placement[];
  /** Shows the still backdrop in place of `backdrop` and `placements`. */
  readonly still?: boolean;
}

/** One running map. */
export interface Mission {
  /** Runs one logic frame, of which there are 30 a second. */
  step?(): void;
  /** Says what a player sees, and changes nothing. Without it, the still backdrop shows. */
  draw?(viewport: Viewport): Scene;
  /** Where its stage is seen from, for the `camera` command. */
  camera?(): Camera;
  /** Wins at once, for the `win` command. */
  win?(): void;
  /** Fires a script by name, for the `trigger` command. */
  trigger?(name: string): void;
  /**
   * Makes this run play one of its map's cutscenes. It is called before the first step. The steps
   * that follow get past the opening, supply what the cutscene waits for, and start it.
   */
  cutscene?(name: string, signals: CutsceneSignals): void;
  /** What the mission waits for, a line each, to explain a wait that does not end. */
  waitingFor?(): readonly string[];
}

/** Starts a map from its beginning. It is called again for each restart. */
export type StartMission = (imports: GameImports) => Mission;

/** A map whose files have been read. */
export interface LoadedMap {
  /** Starts it. */
  readonly start: StartMission;
  /** Every label that it can show. */
  readonly strings?: StringTable;
  /** Its cutscenes, in the order in which a player is likely to meet them. */
  cutscenes?(): readonly CutsceneOutline[];
  /** The fonts and timing of its text. */
  readonly style?: CinematicStyle;
}
