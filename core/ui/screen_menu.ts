import type { Placement } from "../frame/frame.ts";
import type { Sprite } from "../frame/sprite.ts";
import type { PlayerInput } from "../input.ts";
import { ROWS_PER_WHEEL_NOTCH } from "./estimated_metrics.ts";
import { idOf, isLive, type Item, itemAt } from "./item.ts";
import { Layout } from "./layout.ts";
import type { Menu, MenuItem, MenuUser, ScreenChange } from "./menu.ts";
import { firstStop, type Intent, IntentReader, stopAfter, stopsOf } from "./navigation.ts";
import type { Page, Screen, ScreenContext } from "./screen.ts";

/** A page, with what was worked out from it and what it was made from. */
interface Shown extends Page {
  readonly cursor: Placement;
  readonly upcoming: readonly Sprite[];
  readonly sources: readonly unknown[];
}

export interface ScreenMenuOptions<Effect> {
  firstScreen(context: ScreenContext<Effect>): Screen;
  /** The value that the screens edit. When it is replaced, the page is laid out again. */
  state(): unknown;
}

/** Runs, hit-tests and draws every screen. */
export class ScreenMenu<Effect> implements Menu<Effect> {
  readonly #user: MenuUser;
  readonly #state: () => unknown;
  readonly #intents: IntentReader;
  #screen: Screen;
  #hasLeft = false;
  #effects: (Effect | ScreenChange)[] = [];
  /** Kept until something changes it, so that a hover lays nothing out. */
  #shown?: Shown;
  /** The item that the pointer's button went down on. */
  #held?: Item;
  /** Whether the keys, rather than the pointer, choose the highlighted item. */
  #keysLead = false;
  /** The id of the keys' item on each screen, so that they come back to where they were. */
  readonly #focus = new Map<string, string>();

  constructor(user: MenuUser, { firstScreen, state }: ScreenMenuOptions<Effect>) {
    this.#user = user;
    this.#state = state;
    this.#intents = new IntentReader(user.input);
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
      this.#held || this.#intents.repeating || this.#screen.update || this.#shown?.list?.moving,
    );
  }

  input(input: PlayerInput): (Effect | ScreenChange)[] {
    return this.#step(() => {
      if (this.#screen.intercept?.(input)) return this.#changed();
      if (input.kind === "move") this.#keysLead = false;
      else if (input.kind === "press" || input.kind === "release") this.#click(input.kind);
      else if (input.kind === "wheel") this.#wheel(input.notches);
      else this.#obey(this.#intents.read(input));
    });
  }

  tick(): (Effect | ScreenChange)[] {
    return this.#step(() => {
      this.#obey(this.#intents.tick());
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

  draw(): { placements: Placement[]; upcoming: readonly Sprite[] } {
    const { background, items, cursor, upcoming } = this.#page();
    const isLit = this.#lighting();
    const placements = [...background];
    for (const item of items) placements.push(...isLit(item) ? item.lit : item.plain);
    placements.push({ ...cursor, ...this.#user.input.pointer });
    return { placements, upcoming };
  }

  items(): MenuItem[] {
    const isLit = this.#lighting();
    return this.#page().items.map((item) => {
      const hidden = item.targets.length === 0;
      const states = [
        item.state,
        item.dimmed && "dimmed",
        hidden && "hidden",
        isLit(item) && "hover",
      ];
      return {
        label: item.label,
        ...item.box,
        state: states.filter(Boolean).join(", ") || "normal",
      };
    });
  }

  reveal(label: string): void {
    this.#scrollTo(this.#page().items.find((item) => item.label === label));
  }

  /** A drag goes on before anything else, so an item that is pressed is held from the next step. */
  #step(handle: () => void): (Effect | ScreenChange)[] {
    const name = this.screen;
    this.#screen.update?.();
    if (this.#held) this.#drag(this.#held);
    handle();
    if (this.screen !== name) this.#effects.push({ kind: "screen", name: this.screen });
    // Laid out now, `animating` can tell whether its list moves.
    this.#page();
    return this.#effects.splice(0);
  }

  #drag(item: Item): void {
    const { pointer, pointerDown } = this.#user.input;
    if (pointerDown) item.hold?.(pointer);
    else {
      this.#held = undefined;
      item.release?.();
    }
    this.#changed();
  }

  #click(kind: "press" | "release"): void {
    const { items, dialog } = this.#page();
    const item = itemAt(items, this.#user.input.pointer);
    // A scroll arrow is held, even in a dialog.
    if (kind !== (dialog && !item?.hold ? "release" : "press")) return;
    this.#keysLead = false;
    this.#screen.clicked?.();
    if (item?.hold) this.#held = item;
    item?.press?.("pointer", this.#user.input.pointer);
    this.#changed();
  }

  #wheel(notches: number): void {
    this.#page().list?.scrollBy(notches * ROWS_PER_WHEEL_NOTCH);
    this.#keysLead = false;
    this.#changed();
  }

  #obey(intent: Intent | undefined): void {
    if (!intent) return;
    if (intent === "back") {
      this.#screen.back?.();
      return this.#changed();
    }
    const { items, list } = this.#page();
    const stops = stopsOf(items);
    const current = stops.find(this.#lighting()) ?? (stops.length === 1 ? stops[0] : undefined);
    const adjusts = current?.adjust && (intent === "left" || intent === "right");
    const next = current && intent !== "accept" && !adjusts
      ? stopAfter(stops, current, intent, list?.visibleRows ?? 0)
      : current ?? firstStop(stops);
    if (!next) return;
    this.#keysLead = true;
    this.#focus.set(this.screen, idOf(next));
    this.#scrollTo(next);
    if (adjusts) current.adjust?.(intent === "left" ? -1 : 1);
    else if (intent === "accept") current?.press?.("keys", this.#user.input.pointer);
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
    this.#held = undefined;
  }

  /** A test of whether an item is highlighted. */
  #lighting(): (item: Item) => boolean {
    const { items } = this.#page();
    const chosen = this.#held ??
      (this.#keysLead ? this.#focused(items) : itemAt(items, this.#user.input.pointer));
    const id = chosen && idOf(chosen);
    return (item) => idOf(item) === id;
  }

  #focused(items: readonly Item[]): Item | undefined {
    const stops = stopsOf(items);
    const id = this.#focus.get(this.screen);
    return stops.find((stop) => idOf(stop) === id && stop.targets.length > 0) ?? firstStop(stops);
  }

  #changed(): void {
    this.#shown = undefined;
  }

  #page(): Shown {
    const { size, input: { pad, keyNames } } = this.#user;
    const watched = this.#screen.cacheKey?.();
    const sources = [
      size.width,
      size.height,
      this.#state(),
      pad.connected,
      pad.rumble,
      keyNames,
      watched,
    ];
    if (this.#shown?.sources.every((source, at) => source === sources[at])) return this.#shown;
    const layout = new Layout(this.#user);
    const page = this.#screen.page(layout);
    const upcoming = page.items.filter(isLive)
      .flatMap((item) => [...item.lit, ...item.plain])
      .flatMap((placement) => placement.kind === "sprite" ? [placement.sprite] : []);
    const cursor = layout.shape("cursor", { x: 0, y: 0 }, "start", "start").plain;
    return this.#shown = { ...page, cursor, upcoming, sources };
  }
}
