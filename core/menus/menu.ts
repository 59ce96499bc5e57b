// The interface between a session and its menus: the pause menu, the campaign screen and a
// mission's questions. They are built with the toolkit in core/ui.
import type { Action } from "../settings/actions.ts";
import type { Settings } from "../settings/settings.ts";
import type { StringTable } from "../text/string_table.ts";
import type { Menu as ToolkitMenu, MenuUser, ScreenChange } from "../ui/menu.ts";
import type { Screen, ScreenContext } from "../ui/screen.ts";
import { ScreenMenu } from "../ui/screen_menu.ts";

/** The player who has the menu open. */
export interface MenuOwner extends MenuUser {
  readonly name: string;
  /** Never changed in place: a menu assigns a new value, which takes effect at once. */
  settings: Settings;
  readonly defaults: Settings;
  readonly actions: readonly Action[];
  /** The user's translations of the menu's words. */
  readonly strings: StringTable;
}

/** One row of the multiplayer scoreboard. */
export interface Standing {
  readonly name: string;
  readonly kills: number;
  readonly deaths: number;
  /** One-way delay, in hundredths of a second. */
  readonly lag: number;
}

/** What the multiplayer screen shows. It is read again for each input, tick and draw. */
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
  | ScreenChange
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

export type Menu = ToolkitMenu<MenuEffect>;

export interface MenuContext extends ScreenContext<MenuEffect> {
  readonly owner: MenuOwner;
}

export function openMenu(owner: MenuOwner, firstScreen: (context: MenuContext) => Screen): Menu {
  return new ScreenMenu<MenuEffect>(owner, {
    firstScreen: (context) => firstScreen({ ...context, owner }),
    state: () => owner.settings,
  });
}
