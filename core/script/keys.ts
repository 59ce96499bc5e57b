import { InputError } from "../errors.ts";
import { KEYS } from "../settings/keys.ts";
import { suggest } from "../suggest.ts";

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/** Every `KeyboardEvent.code` of an ordinary keyboard. */
const CODES: readonly string[] = [
  ...KEYS.map(({ code }) => code),
  ...MODIFIERS.flatMap((name) => [`${name}Left`, `${name}Right`]),
  ..."Escape CapsLock NumLock ScrollLock Pause PrintScreen ContextMenu".split(" "),
  ..."IntlBackslash IntlRo IntlYen NumpadEqual NumpadComma".split(" "),
];

/** What else people call a key. */
const NICKNAMES = new Map([
  ...MODIFIERS.map((name) => [name.toLowerCase(), `${name}Left`] as const),
  ...KEYS.map(({ name, code }) => [name.toLowerCase(), code] as const),
  ["ctrl", "ControlLeft"],
  ["esc", "Escape"],
  ...CODES.map((code) => [code.toLowerCase(), code] as const),
]);

export function isKeyCode(code: string): boolean {
  return CODES.includes(code);
}

export function keyCode(name: string): string {
  const code = NICKNAMES.get(name.toLowerCase());
  if (code) return code;
  const near = suggest(name, CODES);
  throw new InputError(`No key is named "${name}"`, {
    cure: near?.startsWith("Did")
      ? near
      : "Use a KeyboardEvent.code, such as Escape, KeyE or ArrowUp",
  });
}

/** `Shift+KeyE` as the codes that go down, in order. */
export function keyCodes(chord: string): string[] {
  return chord.split("+").map(keyCode);
}
