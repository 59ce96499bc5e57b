import type { Placement } from "../frame/frame.ts";
import type { Sprite } from "../frame/sprite.ts";
import type { PlayerInput } from "../input.ts";
import { ROWS_PER_WHEEL_NOTCH } from "./estimated_metrics.ts";
import { describe, type Device, idOf, type Item } from "./item.ts";
import type { Menu, MenuItem, MenuUser, ScreenChange, TabEnds } from "./menu.ts";
import {
  firstTabStop,
  type Intent,
  IntentReader,
  type Move,
  tabStopAfter,
  tabStopsOf,
} from "./navigation.ts";
import { type CachedPage, PageCache } from "./page_cache.ts";
import { type Click, PointerReader } from "./pointer.ts";
import type { Screen, ScreenContext } from "./screen.ts";

export interface ScreenMenuOptions<Effect> {
  firstScreen(context: ScreenContext<Effect>): Screen;
  /** The value that the screens edit. When it is replaced, the page is laid out again. */
  state(): unknown;
}

/** Runs, hit-tests and draws every screen. */
export class ScreenMenu<Effect> implements Menu<Effect> {
  readonly #user: MenuUser;
  readonly #cache: PageCache;
  readonly #intents: IntentReader;
  #screen: Screen;
  #hasLeft = false;
  #effects: (Effect | ScreenChange)[] = [];
  /** Replaced whenever the screen changes, so that no click or drag carries over. */
  #pointer: PointerReader;
  /** Whether the keys, rather than the pointer, choose the highlighted item. */
  #usesKeys = false;
  /** The id of the item with the keyboard's focus on each screen, kept for a return to it. */
  readonly #focus = new Map<string, string>();

  constructor(user: MenuUser, { firstScreen, state }: ScreenMenuOptions<Effect>) {
    this.#user = user;
    this.#cache = new PageCache(user, state);
    this.#intents = new IntentReader(user.input);
    this.#pointer = new PointerReader(user.input);
    this.#screen = firstScreen({
      ask: (effect) => this.#effects.push(effect),
      go: (create) => {
        this.#leave();
        this.#screen = create();
        this.#hasLeft = false;
      },
      finish: (outcome) => {
        this.#leave();
        this.#effects.push(outcome);
      },
    });
  }

  get screen(): string {
    return this.#screen.name;
  }

  get animating(): boolean {
    return Boolean(
      this.#pointer.held || this.#intents.repeating || this.#screen.update ||
        this.#cache.current?.list?.moving,
    );
  }

  get tabEnds(): TabEnds {
    if (this.#screen.takesAnyKey) return { forward: false, backward: false };
    const stops = tabStopsOf(this.#page().items);
    const at = stops.findIndex(this.#highlightTest());
    return { forward: at === stops.length - 1, backward: at <= 0 };
  }

  input(input: PlayerInput): (Effect | ScreenChange)[] {
    return this.#step(() => {
      if (this.#screen.intercept?.(input)) {
        if (this.#screen.takesText) this.#forgetChoice();
        return this.#changed();
      }
      if (input.kind === "move") this.#usesKeys = false;
      if (input.kind === "wheel") this.#wheel(input.notches);
      const click = this.#pointer.read(input, this.#page());
      if (click) this.#click(click);
      if (this.#pointer.swiping) this.#changed();
      const intent = this.#intents.read(input);
      if (intent) this.#perform(intent, input);
    });
  }

  tick(): (Effect | ScreenChange)[] {
    return this.#step(() => {
      const move = this.#intents.tick();
      if (move) this.#navigate(move);
      const { list } = this.#page();
      if (!list?.moving) return;
      list.tick();
      this.#changed();
    });
  }

  close(): (Effect | ScreenChange)[] {
    this.#leave();
    return this.#effects.splice(0);
  }

  draw({ spectator = false } = {}): { placements: Placement[]; upcoming: readonly Sprite[] } {
    const { background, secret = [], items, cursor, upcoming } = this.#page();
    const isLit = this.#highlightTest();
    const placements = [...background, ...spectator ? [] : secret];
    const { pressing } = this.#pointer;
    for (const item of items) {
      placements.push(...isLit(item) ? pressing && item.pressed || item.lit : item.plain);
    }
    const { pointer, fingerPx } = this.#user.input;
    if (fingerPx === 0) {
      placements.push({ ...cursor, x: cursor.x + pointer.x, y: cursor.y + pointer.y });
    }
    return { placements, upcoming };
  }

  items(): MenuItem[] {
    const isLit = this.#highlightTest();
    return this.#page().items.map((item) => describe(item, isLit(item)));
  }

  reveal(label: string): void {
    this.#scrollTo(this.#page().items.find((item) => item.label === label));
  }

  /** A drag is updated first, so an item that is pressed is held only from the next step. */
  #step(handle: () => void): (Effect | ScreenChange)[] {
    const name = this.screen;
    this.#screen.update?.();
    if (this.#pointer.held) {
      this.#pointer.drag();
      this.#changed();
    }
    handle();
    if (this.screen !== name) {
      this.#pointer = new PointerReader(this.#user.input);
      this.#effects.push({ kind: "screen", name: this.screen });
    }
    // `animating` needs the page, to see whether its list moves.
    this.#page();
    return this.#effects.splice(0);
  }

  #click({ item }: Click): void {
    this.#usesKeys = false;
    this.#screen.clicked?.();
    this.#press(item, this.#user.input.fingerPx > 0 ? "finger" : "mouse");
  }

  #press(item: Item | undefined, by: Device): void {
    item?.press?.(by, this.#user.input.pointer);
    this.#changed();
  }

  #wheel(notches: number): void {
    this.#page().list?.scrollBy(notches * ROWS_PER_WHEEL_NOTCH);
    this.#usesKeys = false;
    this.#changed();
  }

  #perform(intent: Intent, input: PlayerInput): void {
    if (intent === "back") {
      this.#screen.back?.();
      return this.#changed();
    }
    if (intent !== "accept") return this.#navigate(intent);
    const key = input.kind === "keydown" ? input.code : undefined;
    const stops = tabStopsOf(this.#page().items);
    const chose = this.#usesKeys || stops.length === 1 || this.#pointerChose(key);
    const item = chose ? this.#current(stops) : undefined;
    if (item) {
      this.#setFocus(item);
      this.#press(item, key ? "keyboard" : "gamepad");
    } else if (!this.#screen.takesText && key !== "Space") {
      this.#setFocus(firstTabStop(stops));
    }
  }

  /**
   * Whether a key may press the item under the pointer. The pointer must have moved. For a key that
   * also fires a gun or sends chat, the pointer must have come from outside the item.
   */
  #pointerChose(key: string | undefined): boolean {
    if (key?.endsWith("Enter") && !this.#screen.takesText) return this.#pointer.hasMoved;
    return this.#pointer.hasChangedItem(this.#page());
  }

  /** After typing, Enter is meant for the text, not for an item that was chosen before. */
  #forgetChoice(): void {
    this.#usesKeys = false;
    this.#pointer = new PointerReader(this.#user.input);
  }

  #navigate(move: Move): void {
    const { items, list } = this.#page();
    const stops = tabStopsOf(items);
    const current = this.#current(stops);
    if (!current) return this.#setFocus(firstTabStop(stops));
    if (current.adjust && (move === "left" || move === "right")) {
      this.#setFocus(current);
      return current.adjust(move === "left" ? -1 : 1);
    }
    this.#setFocus(tabStopAfter(stops, current, move, list?.visibleRows ?? 0));
  }

  /** The highlighted stop, or the only one. */
  #current(stops: readonly Item[]): Item | undefined {
    return stops.length === 1 ? stops[0] : stops.find(this.#highlightTest());
  }

  #setFocus(item: Item | undefined): void {
    if (!item) return;
    this.#usesKeys = true;
    this.#focus.set(this.screen, idOf(item));
    this.#scrollTo(item);
    this.#changed();
  }

  #scrollTo(item: Item | undefined): void {
    if (item?.row === undefined) return;
    this.#page().list?.reveal(item.row);
    this.#changed();
  }

  #leave(): void {
    if (!this.#hasLeft) this.#screen.leave?.();
    this.#hasLeft = true;
    this.#pointer = new PointerReader(this.#user.input);
  }

  /** Returns a function that says whether an item is highlighted. */
  #highlightTest(): (item: Item) => boolean {
    const page = this.#page();
    const chosen = this.#pointer.held ??
      (this.#usesKeys ? this.#focused(page.items) : this.#pointer.hovered(page));
    const id = chosen && idOf(chosen);
    return (item) => idOf(item) === id;
  }

  #focused(items: readonly Item[]): Item | undefined {
    const stops = tabStopsOf(items);
    const id = this.#focus.get(this.screen);
    return stops.find((stop) => idOf(stop) === id && stop.targets.length > 0) ??
      firstTabStop(stops);
  }

  #changed(): void {
    this.#cache.clear();
  }

  #page(): CachedPage {
    return this.#cache.pageOf(this.#screen);
  }
}
