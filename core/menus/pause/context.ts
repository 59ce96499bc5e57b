import type { MenuContext, RoomStatus } from "../menu.ts";

/** What the screens of the pause menu are given. */
export interface PauseContext extends MenuContext {
  /** Whether this is the pause of a multiplayer mission, which cannot be restarted. */
  readonly multiplayer: boolean;
  room(): RoomStatus;
  /** Shows the menu's top screen: `main`, or `multiplayer`. */
  goHome(): void;
}
