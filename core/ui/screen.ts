import type { Placement } from "../frame/frame.ts";
import type { PlayerInput } from "../input.ts";
import type { Item } from "./item.ts";
import type { Layout } from "./layout.ts";
import type { ScrollList } from "./scroll_list.ts";

/** A screen's current content, laid out for one display. */
export interface Page {
  /** Drawn behind the items. It cannot be clicked. */
  readonly background: readonly Placement[];
  readonly items: readonly Item[];
  /** Drawn after the background, and only for the player: spectators do not see it. */
  readonly secret?: readonly Placement[];
  /** What the wheel and the page keys scroll. */
  readonly list?: ScrollList;
  /** A dialog's items act when the button is released; others when it is pressed. */
  readonly dialog?: boolean;
}

/** One screen of a menu. A new object is made each time that the screen is entered. */
export interface Screen {
  readonly name: string;
  /** Whether the player types here. Enter then presses only an item chosen after the typing. */
  readonly takesText?: boolean;
  /** Whether it waits for a key, which may be Tab. */
  readonly takesAnyKey?: boolean;
  /** Lays the screen out. It changes no state, except for the size of its list. */
  page(layout: Layout): Page;
  /** Cache key for the external state that the page shows. A change triggers layout. */
  cacheKey?(): string;
  /** Called at the start of each input and tick. A screen that has it is always ticked. */
  update?(): void;
  /** Sees each input first, and returns true to keep it from the items. */
  intercept?(input: PlayerInput): boolean;
  /** Called for each click, on an item or not, before the item's `press`. */
  clicked?(): void;
  /** Escape, or the gamepad's B or Start. */
  back?(): void;
  /** Called once, however the screen is left. */
  leave?(): void;
}

/** What a screen can ask of the menu that shows it. */
export interface ScreenContext<Effect> {
  /** Leaves this screen, and then creates and shows another. */
  go(create: () => Screen): void;
  /** Returns an effect to the menu's owner. */
  ask(effect: Effect): void;
  /** Leaves this screen, and then returns an effect that closes the menu. */
  finish(outcome: Effect): void;
}
