import { InputError } from "../errors.ts";
import { KEYS } from "../settings/keys.ts";
import { didYouMean } from "../suggest.ts";

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/** Every `KeyboardEvent.code` of an ordinary keyboard. */
const CODES: readonly string[] = [
  ...KEYS.map(({ code }) => code),
  ...MODIFIERS.flatMap((name) => [`${name}Left`, `${name}Right`]),
  ..."Escape CapsLock NumLock ScrollLock Pause PrintScreen ContextMenu".split(" "),
  ..."IntlBackslash IntlRo IntlYen NumpadEqual NumpadComma".split(" "),
];

/** Every accepted name of a key, in lower case. */
const CODES_BY_NAME = new Map([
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
  const code = CODES_BY_NAME.get(name.toLowerCase());
  if (code) return code;

  throw new InputError(`No key is named "${name}"`, {
    cure: didYouMean(name, CODES) ?? "Use a KeyboardEvent.code, such as Escape, KeyE or ArrowUp",
  });
}

/** `Shift+KeyE` as the codes that go down, in order. */
export function keyCodes(chord: string): string[] {
  return chord.split("+").map(keyCode);
}
