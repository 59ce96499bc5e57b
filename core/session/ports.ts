// What a session is given, what it is told, and what it asks of the outside.
import type { Campaign } from "../campaign/campaign.ts";
import type { Size } from "../frame/geometry.ts";
import type { MeasureText } from "../frame/sprite.ts";
import type { PlayerInput } from "../input.ts";
import type { PauseScreen } from "../menus/pause/pause_menu.ts";
import type { Action } from "../settings/actions.ts";
import type { Settings } from "../settings/settings.ts";
import type { IniEntry } from "../settings/stored.ts";
import type { StringTable } from "../text/string_table.ts";
import type { MenuArt } from "../ui/art.ts";
import type { RoomStatus } from "../menus/menu.ts";
import type { TraceEvent } from "./events.ts";
import type { Scene } from "./game.ts";

/** What happens when a mission that was started by name, outside any campaign, ends. */
export type Ending = "menu" | "again";

/** A screen to open directly, for a picture of it. */
export interface ScreenRequest {
  readonly screen: PauseScreen | "campaign";
  /** The campaign whose rows the campaign screen shows. */
  readonly campaign?: string;
  /** What the multiplayer screen shows in place of the real players. */
  readonly status?: RoomStatus;
}

/** All that can come from, or happen to, one player. */
export type PlayerMessage =
  | PlayerInput
  /** A guest starts from the default settings, and their changes are never stored. */
  | { readonly kind: "join"; readonly size: Size; readonly guest?: boolean }
  /** Their one-way delay, as last measured. */
  | { readonly kind: "lag"; readonly ms: number }
  /** Their page has closed, and may come back. What they held is released, and the others play on. */
  | { readonly kind: "away" }
  /** Their connection is gone. If they look again, they find the session-lost dialog. */
  | { readonly kind: "lost" }
  /** They are gone for good, and their name is free. */
  | { readonly kind: "leave" }
  | { readonly kind: "captions"; readonly on: boolean }
  /** Changes a setting as if it had been stored before. Nothing is saved. */
  | { readonly kind: "set"; readonly entry: IniEntry }
  /** Scrolls their menu until the item with this label shows. */
  | { readonly kind: "reveal"; readonly label: string }
  | { readonly kind: "show" } & ScreenRequest;

/** A movie to play. */
export interface MovieRequest {
  /** As `Movies\HumanEd.mpq`, or as the user named a file. */
  readonly path: string;
  /** Where it is on disk, if the user named a file. A Game cannot. */
  readonly file?: string;
  /** Where in the movie to start. */
  readonly fromMs?: number;
}

/** Work for the driver. It answers `load-map` and `open-movie` later, never from within the call. */
export type Effect =
  | { readonly kind: "load-map"; readonly map: string }
  | { readonly kind: "open-movie"; readonly movie: MovieRequest }
  | { readonly kind: "close-movie" }
  /** Call `prepareCutscene` until the session is no longer busy. */
  | { readonly kind: "prepare-cutscene" }
  /** Call `seekStep` until the session is no longer seeking. A movie may have moved. */
  | { readonly kind: "seek" }
  | { readonly kind: "save-settings"; readonly before: Settings; readonly after: Settings }
  | { readonly kind: "save-progress"; readonly key: string; readonly value: string }
  | { readonly kind: "warn"; readonly message: string };

export interface SessionOptions {
  readonly measureText: MeasureText;
  onEvent(event: TraceEvent): void;
  onEffect(effect: Effect): void;
  readonly campaigns: readonly Campaign[];
  readonly actions: readonly Action[];
  /** The user's translations of the menu's words. */
  readonly strings: StringTable;
  /** The game's own art for the menus. */
  readonly art?: MenuArt;
  /** What is stored, read when it is needed. */
  readonly profile: {
    readonly defaults: Settings;
    readonly settings: Settings;
    readonly progress: ReadonlyMap<string, string>;
  };
  /** Whether movies can be played, and so whether the front end lists them. */
  readonly movies: boolean;
  /** The path that a movie's name stands for, if the game has a rule of its own. */
  readonly moviePath?: (name: string) => string;
  /** The picture of the front end, and of a mission that draws none. */
  still(size: Size): Scene;
  readonly seed?: number;
  readonly scale?: number;
  readonly unlockAll?: boolean;
  /** Pausing opens the multiplayer screen, even for one player. */
  readonly multiplayer?: boolean;
}
