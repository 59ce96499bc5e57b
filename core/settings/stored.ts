// How settings are stored in starlancer.ini and default.txt.
import { InputError } from "../errors.ts";
import { clamp } from "../frame/geometry.ts";
import { PAD_BUTTONS } from "../input.ts";
import { suggest } from "../suggest.ts";
import type { Action, Binding, Modifier } from "./actions.ts";
import { type Key, keyAt, KEYS } from "./keys.ts";
import {
  type Controller,
  FULL_VOLUME,
  MAX_GAMMA,
  MIN_GAMMA,
  type Settings,
  VIEWS,
  withBinding,
} from "./settings.ts";

/** One line of an INI file. */
export interface IniEntry {
  readonly section: string;
  readonly key: string;
  readonly value: string;
}

/** Finds a value in an INI file. */
export interface IniValues {
  get(section: string, key: string): string | undefined;
}

/** Splits `80 ; loud enough` after the `80`. A `;` with nothing after it is the name of a key. */
export function splitComment(text: string): { value: string; comment: string } {
  const at = text.search(/;\s*\S/);
  const value = at < 0 ? text : text.slice(0, at).trimEnd();
  return { value, comment: text.slice(value.length) };
}

/** One stored setting. */
interface Field {
  readonly section: string;
  readonly key: string;
  /** Describes the valid values, for messages. */
  readonly expected: string;
  /** Whether a value is valid. The game reads an invalid one as 0. */
  isValid(value: string): boolean;
  read(settings: Settings, value: string): Settings;
  write(settings: Settings): string;
}

type NamesOf<T> = { [Name in keyof Settings]: Settings[Name] extends T ? Name : never }[
  keyof Settings
];

const CONTROLLERS: readonly Controller[] = ["joystick", "keyboard", "mouse"];
const MODIFIERS: Record<string, Modifier> = { SHIFT: "Shift", CONTROL: "Control", ALT: "Alt" };

/** The keys that are built into the game's executable, where they differ from its `default.txt`. */
const EXECUTABLE_KEYS = new Map([["FULL THROTTLE", "Backslash"], ["JOYSTICK ROLL", "Insert"]]);

/** A setting that is stored as its index in a list of values. */
function choice<Name extends keyof Settings>(
  section: string,
  key: string,
  name: Name,
  values: readonly Settings[Name][],
  least = 0,
): Field {
  const most = least + values.length - 1;
  return {
    section,
    key,
    expected: `a number from ${least} to ${most}`,
    isValid: (value) => /^-?\d/.test(value),
    read: (settings, value) =>
      value === ""
        ? settings
        : { ...settings, [name]: values[clamp(numberIn(value), least, most) - least] },
    write: (settings) => String(least + values.indexOf(settings[name])),
  };
}

function range(section: string, key: string, name: NamesOf<number>, least: number, most: number) {
  const values = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return choice(section, key, name, values, least);
}

function flag(section: string, key: string, name: NamesOf<boolean>): Field {
  return choice(section, key, name, [false, true]);
}

/** In the order in which the game writes them. */
const FIELDS: readonly Field[] = [
  range("Sound", "Fxvolume", "effects", 0, FULL_VOLUME),
  range("Sound", "Musicvolume", "music", 0, FULL_VOLUME),
  range("Sound", "Speechvolume", "speech", 0, FULL_VOLUME),
  range("Sound", "Mastervolume", "master", 0, FULL_VOLUME),
  range("Device", "gamma", "gamma", MIN_GAMMA, MAX_GAMMA),
  range("Device", "View", "view", 0, VIEWS.length - 1),
  flag("Intermission", "Captions", "captions"),
  flag("KeyConfig", "ForceFeedback", "forceFeedback"),
  flag("KeyConfig", "JoystickInvert", "invertPitch"),
  flag("KeyConfig", "HatEnable", "hat"),
  flag("KeyConfig", "TwistEnable", "roll"),
  choice("KeyConfig", "Controller", "controller", CONTROLLERS),
];

/** A value's leading decimal digits, or else 0. */
function numberIn(value: string): number {
  return Number(/^\d*/.exec(value)![0]);
}

function buttonIn(value: string): number | undefined {
  const digits = /^JOY BUTTON +(\d+)/.exec(value)?.[1];
  return digits === undefined ? undefined : Math.min(Number(digits), PAD_BUTTONS - 1);
}

/** Finds the key that a file means: `starlancer.ini` gives scan codes, `default.txt` names. */
type FindKey = (text: string) => Key | undefined;

const byName: FindKey = (text) => KEYS.find(({ name }) => name === text.toUpperCase());
const byScanCode: FindKey = (text) =>
  /^\d/.test(text) ? KEYS.find(({ scanCode }) => scanCode === numberIn(text)) : byName(text);

function keyIn(value: string, findKey: FindKey): Binding | undefined {
  const [prefix = "", word] = /^(SHIFT|CONTROL|ALT) +/.exec(value) ?? [];
  const key = findKey(value.slice(prefix.length))?.code;
  if (key === undefined) return undefined;
  return word ? { key, modifier: MODIFIERS[word] } : { key };
}

function withButton({ button: _, ...key }: Binding, button: number | undefined): Binding {
  return button === undefined ? key : { ...key, button };
}

function keyField(action: string, findKey = byScanCode): Field {
  return {
    section: "KeyConfig",
    key: action,
    expected: "a key's scan code or name, such as 57, SPACE or SHIFT E, or 0 for none",
    isValid: (value) =>
      value === "" || value === "0" || (buttonIn(value) ?? keyIn(value, findKey)) !== undefined,
    read(settings, value) {
      const old = settings.bindings[action];
      const button = buttonIn(value);
      // An unknown key name in default.txt keeps the old key. A 0 in starlancer.ini clears it.
      const kept = button !== undefined || findKey === byName ? old : {};
      const key = keyIn(value, findKey) ?? kept;
      return withBinding(settings, action, withButton(key, button ?? old.button));
    },
    write({ bindings: { [action]: { key, modifier } } }) {
      const scanCode = keyAt(key)?.scanCode;
      if (scanCode === undefined) return "0";
      return modifier ? `${modifier.toUpperCase()} ${scanCode}` : `${scanCode}`;
    },
  };
}

function buttonField(action: string): Field {
  return {
    section: "JoyConfig",
    key: action,
    expected: `JOY BUTTON and a number from 0 to ${PAD_BUTTONS - 1}, or nothing`,
    isValid: (value) => value === "" || buttonIn(value) !== undefined,
    read: (settings, value) =>
      withBinding(settings, action, withButton(settings.bindings[action], buttonIn(value))),
    write: ({ bindings: { [action]: { button } } }) =>
      button === undefined ? "" : `JOY BUTTON ${button}`,
  };
}

/** The fields that are saved together: each setting alone, and each action's key and button. */
function fieldGroups({ bindings }: Settings, findKey?: FindKey): Field[][] {
  return [
    ...FIELDS.map((field) => [field]),
    ...Object.keys(bindings).map((action) => [keyField(action, findKey), buttonField(action)]),
  ];
}

function entryOf({ section, key, write }: Field, settings: Settings): IniEntry {
  return { section, key, value: write(settings) };
}

function describeInvalid({ section, key, expected }: Field, value: string): string {
  // The file is not decoded, so only ASCII characters can be shown correctly.
  const shown = value.slice(0, 40).replace(/[^ -~]/g, "?");
  return `[${section}] ${key} should be ${expected}, but is "${shown}"`;
}

type Warn = (problem: string) => void;

function readFields(start: Settings, fields: Field[], file: IniValues, warn?: Warn): Settings {
  return fields.reduce((settings, field) => {
    const text = file.get(field.section, field.key);
    if (text === undefined) return settings;
    const { value } = splitComment(text);
    if (!field.isValid(value)) warn?.(describeInvalid(field, value));
    return field.read(settings, value);
  }, start);
}

/** Applies a `starlancer.ini` to the settings. Those that it lacks stay as they are. */
export function withIni(settings: Settings, file: IniValues, warn?: Warn): Settings {
  return readFields(settings, fieldGroups(settings).flat(), file, warn);
}

/** Applies a `default.txt` to the executable's keys. Actions get only the buttons that it gives. */
export function withDefaultTxt(settings: Settings, file: IniValues, warn?: Warn): Settings {
  const bindings = Object.entries(settings.bindings).map(([action, binding]) => {
    const key = EXECUTABLE_KEYS.get(action);
    return [action, key ? { key } : withButton(binding, undefined)];
  });
  const bare = { ...settings, bindings: Object.fromEntries(bindings) };
  return readFields(bare, fieldGroups(settings, byName).flat(), file, warn);
}

/** Applies one entry that a user typed, and refuses an invalid value. */
export function withEntry(settings: Settings, { section, key, value }: IniEntry): Settings {
  const sections = Map.groupBy(fieldGroups(settings).flat(), (field) => field.section);
  const fields = findNamed(section, sections, "No section of the settings");
  const keys = new Map(fields.map((field) => [field.key, field]));
  const field = findNamed(key, keys, `No key of [${fields[0].section}]`);
  if (!field.isValid(value)) throw new InputError(describeInvalid(field, value));
  return field.read(settings, value);
}

function findNamed<T>(name: string, known: Map<string, T>, messageStart: string): T {
  const found = [...known].find(([each]) => each.toLowerCase() === name.toLowerCase());
  if (found) return found[1];
  throw new InputError(`${messageStart} is named "${name}"`, {
    cure: suggest(name, [...known.keys()]),
  });
}

/** Every entry that stores these settings. */
export function entriesOf(settings: Settings): IniEntry[] {
  return fieldGroups(settings).flat().map((field) => entryOf(field, settings));
}

/** The entries that a save must write. There are none if nothing changed. */
export function entriesChanged(before: Settings, after: Settings): IniEntry[] {
  return fieldGroups(after)
    .filter((group) => group.some((field) => field.write(before) !== field.write(after)))
    .flatMap((group) => group.map((field) => entryOf(field, after)));
}

/** Refuses a Game's action that `starlancer.ini` could not store and read back. */
export function checkActions(actions: readonly Action[]): void {
  const taken = new Set(FIELDS.map(({ key }) => key.toLowerCase()));
  for (const { name, binding: { key } } of actions) {
    if (/^$|^[;[\s]|\s$|[=\r\n]/.test(name) || taken.has(name.toLowerCase())) {
      throw new InputError(`An action cannot be named "${name}"`, {
        cure:
          'Give it a name of its own that suits an INI file, with no "="; a label may be anything',
      });
    }
    if (key !== undefined && !keyAt(key)) {
      throw new InputError(`The action "${name}" cannot be bound to the key "${key}"`, {
        cure: suggest(key, KEYS.map(({ code }) => code)),
      });
    }
    taken.add(name.toLowerCase());
  }
}
