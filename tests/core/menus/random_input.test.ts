import fc from "fast-check";
import assert from "node:assert/strict";
import type { PlayerInput } from "../../../core/input.ts";
import { PAUSE_SCREENS } from "../../../core/menus/pause/pause_menu.ts";
import type { Settings } from "../../../core/settings/settings.ts";
import { keyAt } from "../../../core/settings/keys.ts";
import { pauseRig, type Rig } from "./rig.ts";

const between = (min: number, max: number) => fc.integer({ min, max });
const code = fc.constantFrom(
  ...["Escape", "Enter", "Space", "Tab", "ShiftLeft", "ControlLeft", "KeyE", "F1", "F2", "End"],
  ...["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "Backspace", "constructor"],
);
const kind = fc.constant;

const input: fc.Arbitrary<PlayerInput> = fc.oneof(
  fc.record({ kind: fc.constantFrom("keydown", "keyup"), code }),
  fc.record({ kind: fc.constantFrom("press", "release", "blur", "pause", "settings") }),
  fc.record({ kind: kind("press"), again: fc.boolean() }),
  fc.record({ kind: kind("finger"), px: fc.constantFrom(0, 20, 44, 1000) }),
  fc.record({ kind: kind("move"), x: between(-9, 700), y: between(-9, 500) }),
  fc.record({ kind: kind("wheel"), notches: between(-40, 40) }),
  fc.record({ kind: kind("type"), text: fc.string({ unit: "binary" }) }),
  fc.record({ kind: kind("pad-button"), index: between(0, 15), value: between(0, 1) }),
  fc.record({ kind: kind("pad-axis"), index: between(0, 2), value: between(-1, 1) }),
  fc.record({ kind: kind("pad"), connected: fc.boolean(), rumble: fc.boolean() }),
  fc.record({ kind: kind("resize"), width: between(160, 4000), height: between(120, 2200) }),
);

/** Random points seldom hit anything, so some steps aim at an item. */
const step = fc.oneof(
  fc.record({ input }),
  fc.record({ key: code }),
  fc.record({ pressItem: fc.nat(30), thenRelease: fc.boolean() }),
  fc.record({ ticks: between(1, 15) }),
);

function perform(rig: Rig, action: typeof step extends fc.Arbitrary<infer Step> ? Step : never) {
  if ("input" in action) return rig.send(action.input);
  if ("key" in action) return rig.key(action.key);
  if ("ticks" in action) return rig.tick(action.ticks);
  const labels = rig.release().labels();
  rig.hover(labels[action.pressItem % labels.length]).press();
  return action.thenRelease ? rig.release() : rig;
}

function assertInRange({ effects, music, speech, master, gamma, view, bindings }: Settings) {
  const within = (value: number, least: number, most: number) =>
    assert.ok(Number.isInteger(value) && value >= least && value <= most, `${value}`);
  for (const volume of [effects, music, speech, master]) within(volume, 0, 127);
  within(gamma, 50, 200);
  within(view, 0, 2);
  const all = Object.values(bindings);
  assert.ok(all.every(({ key, modifier }) => key === undefined ? !modifier : keyAt(key)));
  const held = all.flatMap(({ key, modifier, button }) => [key && `${modifier} ${key}`, button])
    .filter((half) => half !== undefined);
  assert.equal(new Set(held).size, held.length, "two actions share a key or a button");
}

Deno.test("random input keeps values in range, and CANCEL CHANGES restores the entered ones", () => {
  const steps = fc.array(step, { minLength: 10, maxLength: 50 });
  const property = fc.property(fc.constantFrom(...PAUSE_SCREENS), steps, (screen, actions) => {
    const rig = pauseRig(screen, { settings: { music: 3, gamma: 190, invertPitch: false } });
    let entered = rig.settings;
    for (const action of actions) {
      const effects = perform(rig, action).effects();
      assertInRange(rig.settings);
      assert.ok(rig.menu.draw().placements.every(({ x, y }) => Number.isInteger(x + y)));
      // An outcome closes a real menu.
      if (effects.some(({ kind }) => ["continue", "restart", "leave"].includes(kind))) return;
      if (/main|settings|multiplayer/.test(rig.menu.screen)) entered = rig.settings;
    }
    rig.send({ kind: "blur" }, { kind: "finger", px: 0 }, {
      kind: "resize",
      width: 640,
      height: 480,
    });
    if (rig.menu.screen === "conflict") rig.click("NO");
    if (!rig.labels().includes("CANCEL CHANGES")) return;
    assert.deepEqual(rig.click("CANCEL CHANGES").settings, entered);
  });
  fc.assert(property, { seed: 2000, numRuns: 200 });
});
