import type { Placement } from "../frame/frame.ts";
import type { PlayerInput } from "../input.ts";
import type { Item } from "./item.ts";
import type { Layout } from "./layout.ts";
import type { MenuEffect, MenuOwner } from "./menu.ts";
import type { ScrollList } from "./scroll_list.ts";

/** A screen as it stands, laid out for one display. */
export interface Page {
  /** Drawn first, and never a target. */
  readonly scenery: readonly Placement[];
  readonly items: readonly Item[];
  /** What the wheel and the page keys scroll. */
  readonly list?: ScrollList;
  /** A dialog's items act as the button comes up; others as it goes down. */
  readonly dialog?: boolean;
}

/** One screen, from its entering to its leaving. */
export interface Screen {
  readonly name: string;
  /** Changes no state but a list's extent, which follows the display. */
  page(layout: Layout): Page;
  /** Sums up what the page shows of the outside, other than its owner: a change lays it out again. */
  watch?(): string;
  /** The frame step, at the start of each input and tick. A screen that has one is always ticked. */
  frame?(): void;
  /** Has the first look at each input, and returns true to keep it from the items. */
  intercept?(input: PlayerInput): boolean;
  /** The pointer's button went down, on this item or on nothing. It is called before the item. */
  clicked?(item: Item | undefined): void;
  /** Escape, or the gamepad's B or Start. */
  back?(): void;
  /** The leave step, run once whichever way the screen is left. */
  leave?(): void;
}

/** What a screen can ask of the menu that shows it. */
export interface MenuContext {
  readonly owner: MenuOwner;
  /** Leaves this screen and enters another. */
  go(enter: EnterScreen): void;
  /** Hands an effect to the session. */
  ask(effect: MenuEffect): void;
  /** Leaves this screen, and then hands the session an outcome that closes the menu. */
  finish(outcome: MenuEffect): void;
}

/** A screen's enter step. */
export type EnterScreen = (context: MenuContext) => Screen;
