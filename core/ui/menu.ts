// What a session and its menus know of each other. The pause menu, the campaign screen and a
// mission's questions are all a Menu.
import type { Placement } from "../frame/frame.ts";
import type { Rect, Size } from "../frame/geometry.ts";
import type { MeasureText, Sprite } from "../frame/sprite.ts";
import type { InputState, PlayerInput } from "../input.ts";
import type { Action } from "../settings/actions.ts";
import type { Settings } from "../settings/settings.ts";
import type { StringTable } from "../text/string_table.ts";

/** The player whom a menu serves. */
export interface MenuOwner {
  readonly name: string;
  readonly size: Size;
  /** Already updated when the menu is given an input. */
  readonly input: InputState;
  /** Never changed in place: a menu assigns a new value, which takes effect at once. */
  settings: Settings;
  readonly defaults: Settings;
  readonly actions: readonly Action[];
  /** The user's own menu scale, if they gave one. */
  readonly scale?: number;
  /** The user's translations of the menu's words. */
  readonly strings: StringTable;
  readonly measureText: MeasureText;
}

/** One row of the multiplayer scoreboard. */
export interface Standing {
  readonly name: string;
  readonly kills: number;
  readonly deaths: number;
  /** One-way delay, in hundredths of a second. */
  readonly lag: number;
}

/** What the multiplayer screen shows. It is read anew for each input, tick and draw. */
export interface RoomStatus {
  /** In the order of joining. */
  readonly standings: readonly Standing[];
  /** Who paused; nobody, if a bad connection did. */
  readonly pausedBy?: string;
  /** The latest messages, oldest first. */
  readonly log: readonly string[];
}

/** What a menu asks of the session, which does it after the menu's step has returned. */
export type MenuEffect =
  | { readonly kind: "screen"; readonly name: string }
  | { readonly kind: "save-settings" }
  | { readonly kind: "test-sound"; readonly volume: number }
  | { readonly kind: "continue" }
  | { readonly kind: "restart" }
  | { readonly kind: "leave" }
  | { readonly kind: "chat"; readonly text: string }
  | { readonly kind: "drop"; readonly player: string }
  | { readonly kind: "start-map"; readonly map: string }
  | { readonly kind: "play-movie"; readonly movie: string }
  | { readonly kind: "answer"; readonly button: number };

/** An item of the current screen, in output pixels. Its box's centre is a place to click it. */
export interface MenuItem extends Rect {
  readonly label: string;
  readonly state: string;
}

export interface Menu {
  /** The name of the screen that shows. */
  readonly screen: string;
  /** Whether `tick` has work to do. An idle menu is not ticked, and so costs nothing. */
  readonly animating: boolean;
  input(input: PlayerInput): MenuEffect[];
  tick(): MenuEffect[];
  /** Runs the screen's leave step, when the menu is closed from outside. */
  close(): MenuEffect[];
  /** All of the menu, from the veil over the scene to the cursor. Changes no state. */
  draw(): { readonly placements: readonly Placement[]; readonly upcoming: readonly Sprite[] };
  /** Every item, scrolled out of view or not. */
  items(): MenuItem[];
  /** Scrolls the item with this label into view, if it is in a list. */
  reveal(label: string): void;
}
