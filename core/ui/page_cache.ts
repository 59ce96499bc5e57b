import type { Placement } from "../frame/frame.ts";
import type { Sprite } from "../frame/sprite.ts";
import { isLive } from "./item.ts";
import { Layout } from "./layout.ts";
import type { MenuUser } from "./menu.ts";
import type { Page, Screen } from "./screen.ts";

export interface CachedPage extends Page {
  /** As it is drawn with the pointer at (0, 0). */
  readonly cursor: Placement;
  /** Every sprite that a hover could show. */
  readonly upcoming: readonly Sprite[];
}

/** Keeps a page until something changes it, so that a hover lays nothing out. */
export class PageCache {
  current?: CachedPage;
  readonly #user: MenuUser;
  readonly #state: () => unknown;
  #keys: readonly unknown[] = [];

  /** A new value of `state` triggers layout. */
  constructor(user: MenuUser, state: () => unknown) {
    this.#user = user;
    this.#state = state;
  }

  clear(): void {
    this.current = undefined;
  }

  pageOf(screen: Screen): CachedPage {
    const { size, input: { pad, keyNames, fingerPx } } = this.#user;
    const devices = [size.width, size.height, pad.connected, pad.rumble, keyNames, fingerPx];
    const keys = [...devices, this.#state(), screen.cacheKey?.()];
    if (this.current && keys.every((key, at) => key === this.#keys[at])) return this.current;
    const layout = new Layout(this.#user);
    const page = screen.page(layout);
    const upcoming = page.items.filter(isLive)
      .flatMap((item) => [...item.lit, ...item.plain, ...item.pressed ?? []])
      .flatMap((placement) => placement.kind === "sprite" ? [placement.sprite] : []);
    const cursor = layout.shape("cursor", { x: 0, y: 0 }, "start", "start").plain;
    this.#keys = keys;
    return this.current = { ...page, cursor, upcoming };
  }
}
