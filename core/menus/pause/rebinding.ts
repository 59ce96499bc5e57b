// Waiting for a new key or button on the controls screen, and the text of a binding.
import { PAD, type PlayerInput } from "../../input.ts";
import { type Action, type Binding, modifierIn } from "../../settings/actions.ts";
import { keyAt } from "../../settings/keys.ts";
import { withBinding } from "../../settings/settings.ts";
import type { Device } from "../../ui/item.ts";
import type { MenuOwner } from "../menu.ts";
import { say } from "../words.ts";

/** A key with its modifier, or a button: one half of a binding. */
export type Half = Pick<Binding, "key" | "modifier"> | Pick<Binding, "button">;

/** The key or button that this input presses, if it can be bound. */
export function halfOf(input: PlayerInput, { input: held }: MenuOwner): Half | undefined {
  if (input.kind === "pad-button" && held.padButtons.has(input.index)) {
    return { button: input.index };
  }
  if (input.kind !== "keydown" || !keyAt(input.code)) return;
  const modifier = modifierIn(held.keys);
  if (modifier === "Alt") return;
  return modifier ? { key: input.code, modifier } : { key: input.code };
}

/** `SHIFT + E AND JOY 3`, or nothing for an empty binding. Alt is never shown. */
export function bindingText(owner: MenuOwner, { key, modifier, button }: Binding): string {
  const parts = [];
  if (key !== undefined) {
    const prefix = modifier && modifier !== "Alt" ? `${say(owner, modifier)} + ` : "";
    const name = owner.strings(`KEY:${key}`) ?? printedOn(owner, key) ?? keyAt(key)?.name ?? key;
    parts.push(prefix + name);
  }
  if (button !== undefined) parts.push(`${say(owner, "Joy")} ${button}`);
  return parts.join(` ${say(owner, "And")} `);
}

/** What the player's layout prints on a key, as a capital unless that is two letters, as for ß. */
function printedOn({ input }: MenuOwner, key: string): string | undefined {
  const printed = input.keyNames[key]?.trim();
  if (!printed) return;
  const capital = printed.toUpperCase();
  return capital.length === printed.length ? capital : printed;
}

/**
 * A row that waits for a key or a button. The settings change only when one is accepted, so
 * cancelling in any way keeps the old binding.
 */
export class KeyWait {
  readonly action: Action;
  /** What the row shows. */
  binding: Binding;
  /** Set while the player is asked whether to take a key or a button from another action. */
  conflict?: { readonly half: Half; readonly holder: Action };
  /** Whether it ends after one key or button, and keeps the binding's other half. */
  readonly #once: boolean;
  readonly #by: Device;
  #took = false;
  readonly #owner: MenuOwner;

  constructor(owner: MenuOwner, action: Action, by: Device) {
    this.action = action;
    this.binding = {};
    this.#by = by;
    this.#once = by === "keyboard" || by === "gamepad";
    this.#owner = owner;
  }

  get over(): boolean {
    return this.#once && this.#took;
  }

  /** Start always cancels, so that it goes on pausing. So does B, for a player with only a gamepad. */
  isCancelledBy(input: PlayerInput): boolean {
    if (input.kind !== "pad-button") return false;
    return input.index === PAD.start || (input.index === PAD.b && this.#by === "gamepad");
  }

  offer(half: Half): void {
    const [holder] = this.#holders(half);
    if (holder) this.conflict = { half, holder };
    else this.#take(half);
  }

  /** YES takes the half from whatever holds it. NO shows the row's binding again, and keeps waiting. */
  answer(yes: boolean): void {
    const half = this.conflict?.half;
    this.conflict = undefined;
    if (yes && half) this.#take(half);
    else this.binding = this.#stored(this.action);
  }

  #take(half: Half): void {
    for (const holder of this.#holders(half)) {
      this.#store(holder, without(this.#stored(holder), half));
    }
    const rest = this.#once ? this.#stored(this.action) : this.binding;
    this.binding = { ...without(rest, half), ...half };
    this.#store(this.action, this.binding);
    this.#took = true;
  }

  /** Unlisted actions count too. A key conflicts only with the same modifier. */
  #holders(half: Binding): Action[] {
    return this.#owner.actions.filter((other) => {
      if (other.name === this.action.name) return false;
      const { key, modifier, button } = this.#stored(other);
      return half.key ? key === half.key && modifier === half.modifier : button === half.button;
    });
  }

  #stored({ name }: Action): Binding {
    return this.#owner.settings.bindings[name];
  }

  #store({ name }: Action, binding: Binding): void {
    this.#owner.settings = withBinding(this.#owner.settings, name, binding);
  }
}

function without({ button, ...keyHalf }: Binding, half: Half): Binding {
  if ("button" in half) return keyHalf;
  return button === undefined ? {} : { button };
}
