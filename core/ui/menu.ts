import type { Placement } from "../frame/frame.ts";
import type { Rect, Size } from "../frame/geometry.ts";
import type { MeasureText, Sprite } from "../frame/sprite.ts";
import type { InputState, PlayerInput } from "../input.ts";
import type { MenuArt } from "./art.ts";

/** What the toolkit needs to know of the player who uses a menu. */
export interface MenuUser {
  readonly size: Size;
  /** The user's own menu scale, if they gave one. */
  readonly scale?: number;
  /** Already updated when the menu is given an input. */
  readonly input: InputState;
  readonly measureText: MeasureText;
  /** The game's own art, if it has any. */
  readonly art?: MenuArt;
}

/** Reports that another screen now shows. */
export interface ScreenChange {
  readonly kind: "screen";
  readonly name: string;
}

/** An item of the current screen, in output pixels. Its box's centre is a place to click it. */
export interface MenuItem extends Rect {
  readonly label: string;
  readonly state: string;
}

export interface TabEnds {
  readonly forward: boolean;
  readonly backward: boolean;
}

/** An open menu. Its owner performs the effects that it returns. */
export interface Menu<Effect> {
  /** The name of the screen that shows. */
  readonly screen: string;
  /** Whether `tick` has work to do. An idle menu is not ticked, and so costs nothing. */
  readonly animating: boolean;
  /** Whether the highlight is at the end of the Tab order, in each direction. */
  readonly tabEnds: TabEnds;
  input(input: PlayerInput): (Effect | ScreenChange)[];
  tick(): (Effect | ScreenChange)[];
  /** Calls the screen's `leave`. For closing the menu from outside. */
  close(): (Effect | ScreenChange)[];
  /** All of the menu, from the layer that dims the scene to the cursor. Changes no state. */
  draw(
    options?: { spectator?: boolean },
  ): { readonly placements: readonly Placement[]; readonly upcoming: readonly Sprite[] };
  /** Every item, scrolled out of view or not. */
  items(): MenuItem[];
  /** Scrolls the item with this label into view, if it is in a list. */
  reveal(label: string): void;
}
