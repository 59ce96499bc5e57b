import assert from "node:assert/strict";
import fc from "fast-check";
import { STARLANCER_ACTIONS } from "../../../core/settings/actions.ts";
import { IniFile } from "../../../core/settings/ini.ts";
import { keyAt, KEYS } from "../../../core/settings/keys.ts";
import { defaultSettings, withBinding } from "../../../core/settings/settings.ts";
import {
  checkActions,
  entriesChanged,
  entriesOf,
  withDefaultTxt,
  withEntry,
  withIni,
} from "../../../core/settings/stored.ts";
import { mutationTest } from "../../support/mutate.ts";

const DEFAULTS = defaultSettings(STARLANCER_ACTIONS);
const ini = (...lines: string[]) => new IniFile(new TextEncoder().encode(lines.join("\r\n")));
const read = (...lines: string[]) => withIni(DEFAULTS, ini(...lines));

Deno.test("there are 89 keys and 74 actions, which fill 80 rows and do not conflict", () => {
  assert.equal(new Set(KEYS.map(({ scanCode }) => scanCode)).size, 89);
  const rows = STARLANCER_ACTIONS.filter(({ listed }) => listed !== false)
    .flatMap(({ name, dividerBefore }) => dividerBefore ? ["-", name] : [name]);
  assert.equal(rows.length, 80);
  const dividers = rows.flatMap((row, index) => row === "-" ? [index] : []);
  assert.deepEqual(dividers, [8, 21, 40, 51, 66, 72, 77]);
  const chords = STARLANCER_ACTIONS.map(({ binding }) => `${binding.modifier} ${binding.key}`);
  assert.equal(new Set(chords).size, 74);
  checkActions(STARLANCER_ACTIONS);
});

Deno.test("the defaults are stored as the game stores them, in its order", () => {
  const lines = entriesOf(DEFAULTS).map(({ section, key, value }) => `[${section}]${key}=${value}`);
  assert.deepEqual(
    lines.filter((line) => /^\[(Sound|Device)|Enable|Invert|Controller/.test(line)),
    [
      "[Sound]Fxvolume=80",
      "[Sound]Musicvolume=80",
      "[Sound]Speechvolume=127",
      "[Sound]Mastervolume=127",
      "[Device]gamma=100",
      "[Device]View=0",
      "[KeyConfig]JoystickInvert=1",
      "[KeyConfig]HatEnable=1",
      "[KeyConfig]TwistEnable=0",
      "[KeyConfig]Controller=0",
    ],
  );
  assert(lines.includes("[KeyConfig]SMART TARGET=CONTROL 18"));
  assert(lines.includes("[JoyConfig]FIRE LASERS=JOY BUTTON 0"));
  assert(lines.includes("[JoyConfig]EJECT="));
});

Deno.test("a number is its leading digits, clamped to its range", () => {
  const { effects, music, speech, master, gamma, view, roll, controller } = read(
    ...["[Sound]", "Fxvolume=12dB", `Musicvolume=${"9".repeat(400)}`, "Speechvolume=-4"],
    ...["Mastervolume=", "[Device]", "gamma=3", "View=9", "[KeyConfig]", "TwistEnable=7"],
    "Controller=2",
  );
  assert.deepEqual(
    [effects, music, speech, master, gamma, view, roll, controller],
    [12, 127, 0, 127, 50, 2, true, "mouse"],
  );
});

Deno.test("a value that makes no sense reads as 0, with a warning that names it", () => {
  const warnings: string[] = [];
  const file = ini("[Sound]", "Fxvolume=loud", "[KeyConfig]", "EJECT=shift 18");
  const { effects, bindings } = withIni(DEFAULTS, file, (warning) => warnings.push(warning));
  assert.deepEqual([effects, bindings.EJECT], [0, {}]);
  assert.equal(warnings[0], '[Sound] Fxvolume should be a number from 0 to 127, but is "loud"');
  assert.match(warnings[1], /EJECT/);
});

Deno.test("the faults of the game's own reader are not copied", () => {
  const { bindings } = read(
    ...["[KeyConfig]", "EJECT=SHIFT 88", "FIRE LASERS=JOY BUTTON 9", "ECM=ALT 38"],
    ...["[JoyConfig]", "EJECT=JOY BUTTON 8"],
  );
  assert.deepEqual(bindings.EJECT, { key: "F12", modifier: "Shift", button: 8 });
  assert.deepEqual(bindings["FIRE LASERS"], { key: "Space", button: 9 });
  assert.deepEqual(bindings.ECM, { key: "KeyL", modifier: "Alt" });
});

Deno.test("default.txt names keys, alone gives the buttons, and else leaves the executable's", () => {
  const { bindings } = withDefaultTxt(
    DEFAULTS,
    ini(
      ...["[KeyConfig]", "EJECT=SHIFT CURSOR UP", "ECM==", "BACK OFF=;", "HELP ME=1"],
      ...["SMART TARGET=WINDOWS", "[JoyConfig]", "ECM=JOY BUTTON 3"],
    ),
  );
  assert.deepEqual(bindings.EJECT, { key: "ArrowUp", modifier: "Shift" });
  assert.deepEqual(bindings.ECM, { key: "Equal", button: 3 });
  assert.deepEqual(bindings["BACK OFF"], { key: "Semicolon" });
  assert.deepEqual(bindings["HELP ME"], { key: "Digit1" });
  assert.deepEqual(bindings["SMART TARGET"], { key: "KeyE", modifier: "Control" });
  assert.deepEqual(bindings["FIRE LASERS"], { key: "Space" });
  assert.equal(keyAt(bindings["FULL THROTTLE"].key)?.name, "\\");
});

Deno.test("only what changed is saved, and a binding's two lines go together", () => {
  assert.deepEqual(entriesChanged(DEFAULTS, structuredClone(DEFAULTS)), []);
  const after = withBinding({ ...DEFAULTS, music: 3 }, "FIRE LASERS", { button: 0 });
  assert.deepEqual(entriesChanged(DEFAULTS, after), [
    { section: "Sound", key: "Musicvolume", value: "3" },
    { section: "KeyConfig", key: "FIRE LASERS", value: "0" },
    { section: "JoyConfig", key: "FIRE LASERS", value: "JOY BUTTON 0" },
  ]);
});

Deno.test("any settings survive being written and read", () => {
  const key = fc.record({
    key: fc.constantFrom(...KEYS.map(({ code }) => code)),
    modifier: fc.constantFrom("Shift", "Control", "Alt"),
  }, { requiredKeys: ["key"] });
  const button = fc.record({ button: fc.nat(31) }, { requiredKeys: [] });
  const binding = fc.tuple(fc.oneof(key, fc.constant({})), button).map(([a, b]) => ({
    ...a,
    ...b,
  }));
  const values = fc.record({
    master: fc.nat(127),
    gamma: fc.integer({ min: 50, max: 200 }),
    controller: fc.constantFrom("joystick", "keyboard", "mouse"),
    captions: fc.boolean(),
  });
  const action = fc.constantFrom(...Object.keys(DEFAULTS.bindings));
  fc.assert(
    fc.property(values, action, binding, (values, action, binding) => {
      const settings = withBinding({ ...DEFAULTS, ...values }, action, binding);
      const file = new IniFile();
      for (const entry of entriesChanged(DEFAULTS, settings)) file.set(entry);
      assert.deepEqual(withIni(DEFAULTS, new IniFile(file.toBytes())), settings);
    }),
    { seed: 1 },
  );
});

Deno.test("a typed entry matches in any case, and a slip gets a suggestion", () => {
  const set = (section: string, key: string, value: string) =>
    withEntry(DEFAULTS, { section, key, value });
  assert.equal(set("device", "GAMMA", "999").gamma, 200);
  assert.deepEqual(set("KeyConfig", "eject", "CONTROL x").bindings.EJECT, {
    key: "KeyX",
    modifier: "Control",
  });
  assert.throws(() => set("Suond", "Fxvolume", "1"), /No section .* "Suond"\n.*Sound/);
  assert.throws(() => set("Sound", "Fxvolum", "1"), /Did you mean "Fxvolume"/);
  assert.throws(() => set("Sound", "Fxvolume", "loud"), /should be a number from 0 to 127/);
});

Deno.test("a Game's action that could not be stored is refused", () => {
  for (const name of ["", "A=B", "; A", "[A]", "A ", "controller"]) {
    assert.throws(() => checkActions([{ name, binding: {} }]), /cannot be named/);
  }
  assert.throws(() => checkActions([{ name: "JUMP", binding: { key: "Spase" } }]), /mean "Space"/);
});

mutationTest(
  "starlancer.ini",
  () =>
    ini(
      "; x",
      "[Sound]",
      "Fxvolume=9",
      "[KeyConfig]",
      "ECM=ALT 38",
      "[JoyConfig]",
      "ECM=JOY BUTTON 1",
    ).toBytes(),
  (bytes) => {
    const file = new IniFile(bytes);
    const start = defaultSettings([{ name: "ECM", binding: {} }]);
    const settings = withIni(withDefaultTxt(start, file), file);
    for (const entry of entriesOf(settings)) file.set(entry);
    assert.deepEqual(withIni(start, new IniFile(file.toBytes())), settings);
  },
);
