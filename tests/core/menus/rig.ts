import assert from "node:assert/strict";
import type { FillPlacement, SpritePlacement } from "../../../core/frame/frame.ts";
import type { Point, Rect, Size } from "../../../core/frame/geometry.ts";
import type { MeasureText } from "../../../core/frame/sprite.ts";
import { InputState, type PlayerInput } from "../../../core/input.ts";
import type { Menu, MenuEffect, MenuOwner, RoomStatus } from "../../../core/menus/menu.ts";
import type { MenuItem } from "../../../core/ui/menu.ts";
import { openPauseMenu, type PauseScreen } from "../../../core/menus/pause/pause_menu.ts";
import { type Action, STARLANCER_ACTIONS } from "../../../core/settings/actions.ts";
import { defaultSettings, type Settings } from "../../../core/settings/settings.ts";
import { stringTable } from "../../../core/text/string_table.ts";

/** Every character is as wide: 6 pixels in the small font at 640x480. */
const measureText: MeasureText = (text, { sizePx }) => (
  { width: text.length * sizePx * 6 / 13, ascent: sizePx, descent: sizePx / 4 }
);

export interface RigOptions {
  size?: Size;
  scale?: number;
  pointer?: Point;
  settings?: Partial<Settings>;
  actions?: readonly Action[];
  strings?: Record<string, string>;
  room?: () => RoomStatus;
}

export function pauseRig(screen: PauseScreen, options: RigOptions = {}): Rig {
  return new Rig((owner) => openPauseMenu(owner, screen, options.room), options);
}

/** A player at a menu, with the pointer out of the way. It hands on input as a session does. */
export class Rig {
  readonly owner: MenuOwner & { size: Size };
  readonly menu: Menu;
  #effects: MenuEffect[] = [];

  constructor(open: (owner: MenuOwner) => Menu, options: RigOptions = {}) {
    const { size = { width: 640, height: 480 }, scale, actions = STARLANCER_ACTIONS } = options;
    const defaults = defaultSettings(actions);
    const input = new InputState(size);
    input.pointer = options.pointer ?? { x: 0, y: 0 };
    const settings = { ...defaults, ...options.settings };
    const strings = stringTable(Object.entries(options.strings ?? {}));
    this.owner = {
      name: "me",
      size,
      scale,
      input,
      settings,
      defaults,
      actions,
      strings,
      measureText,
    };
    this.menu = open(this.owner);
  }

  get settings(): Settings {
    return this.owner.settings;
  }

  /** The effects since it was last asked. */
  effects(): MenuEffect[] {
    return this.#effects.splice(0);
  }

  send(...inputs: PlayerInput[]): this {
    for (const input of inputs) {
      if (input.kind === "resize") this.owner.size = { width: input.width, height: input.height };
      if (this.owner.input.update(input, this.owner.size)) {
        this.#effects.push(...this.menu.input(input));
      }
    }
    return this;
  }

  tick(count = 1): this {
    while (count-- > 0 && this.menu.animating) this.#effects.push(...this.menu.tick());
    return this;
  }

  /** Presses each in turn. `ShiftLeft+KeyE` is a chord. */
  key(...chords: string[]): this {
    for (const codes of chords.map((chord) => chord.split("+"))) {
      for (const code of codes) this.send({ kind: "keydown", code });
      for (const code of codes) this.send({ kind: "keyup", code });
    }
    return this;
  }

  pad(...buttons: number[]): this {
    for (const index of buttons) {
      this.send({ kind: "pad-button", index, value: 1 }, { kind: "pad-button", index, value: 0 });
    }
    return this;
  }

  move(x: number, y: number): this {
    return this.send({ kind: "move", x, y });
  }

  hover(label: string): this {
    this.menu.reveal(label);
    const { x, y, width, height } = this.item(label);
    return this.move(x + (width >> 1), y + (height >> 1));
  }

  press(): this {
    return this.send({ kind: "press" });
  }

  release(): this {
    return this.send({ kind: "release" });
  }

  click(label: string): this {
    return this.hover(label).press().release();
  }

  item(label: string): MenuItem {
    const item = this.menu.items().find((each) => each.label === label);
    assert.ok(item, `No item is labelled ${label}`);
    return item;
  }

  /** A box as left, top, right and bottom, inclusive. */
  box(label: string): number[] {
    return corners(this.item(label));
  }

  labels(): string[] {
    return this.menu.items().map(({ label }) => label);
  }

  highlighted(): string | undefined {
    return this.menu.items().find(({ state }) => state.endsWith("hover"))?.label;
  }

  /** Each text drawn, by the left end of its baseline. */
  texts() {
    return this.#sprites().flatMap(({ sprite, x, y, alpha }) =>
      sprite.kind === "text"
        ? { ...sprite, x, y, alpha, width: measureText(sprite.text, sprite.font).width }
        : []
    );
  }

  text(text: string) {
    const found = this.texts().find((each) => each.text === text);
    assert.ok(found, `"${text}" is not drawn`);
    return found;
  }

  shapes(name: string) {
    return this.#sprites().flatMap(({ sprite, x, y, alpha }) =>
      sprite.kind === "shape" && sprite.painter === `menu/${name}`
        ? { x, y, alpha, ...sprite.args as { lit: boolean } }
        : []
    );
  }

  /** The corners of each fill of a colour. */
  fills(rgb: number): number[][] {
    return this.menu.draw().placements
      .filter((each): each is FillPlacement => each.kind === "fill" && each.rgb === rgb)
      .map(corners);
  }

  #sprites(): SpritePlacement[] {
    return this.menu.draw().placements.filter((each) => each.kind === "sprite");
  }
}

function corners({ x, y, width, height }: Rect): number[] {
  return [x, y, x + width - 1, y + height - 1];
}
