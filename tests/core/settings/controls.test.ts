import assert from "node:assert/strict";
import { InputState, type PlayerInput } from "../../../core/input.ts";
import { STARLANCER_ACTIONS } from "../../../core/settings/actions.ts";
import { ControlReader } from "../../../core/settings/controls.ts";
import { defaultSettings, type Settings } from "../../../core/settings/settings.ts";

function pilot(changes: Partial<Settings> = {}) {
  const size = { width: 640, height: 480 };
  const input = new InputState(size);
  const settings = { ...defaultSettings(STARLANCER_ACTIONS), ...changes };
  const controls = new ControlReader({ input, settings, size });
  const send = (event: PlayerInput) => input.update(event, size) ? controls.note(event) : [];
  return {
    controls,
    send,
    down: (code: string) => send({ kind: "keydown", code }),
    up: (code: string) => send({ kind: "keyup", code }),
    button: (index: number, value = 1) => send({ kind: "pad-button", index, value }),
    axis: (index: number, value: number) => send({ kind: "pad-axis", index, value }),
  };
}

Deno.test("an action is pressed for one frame, and held while its key is down", () => {
  const { controls, down, up } = pilot();
  const state = () => [controls.pressed("FIRE LASERS"), controls.held("FIRE LASERS")];
  assert.deepEqual(down("Space"), ["FIRE LASERS"]);
  assert.deepEqual(state(), [true, true]);
  controls.endFrame();
  assert.deepEqual(state(), [false, true]);
  up("Space");
  assert.deepEqual(state(), [false, false]);
});

Deno.test("a tap between two frames is not lost", () => {
  const { controls, down, up } = pilot();
  down("Space");
  up("Space");
  assert(controls.held("FIRE LASERS"));
});

Deno.test("a modifier picks among a key's actions, and does not stop other keys", () => {
  const { down, up } = pilot();
  assert.deepEqual(down("KeyE"), ["NEXT ENEMY TARGET"]);
  up("KeyE");
  down("ShiftRight");
  assert.deepEqual(down("KeyE"), ["PREVIOUS ENEMY TARGET"]);
  assert.deepEqual(down("Space"), ["FIRE LASERS"]);
});

Deno.test("a key that is still down after a menu does nothing in the mission", () => {
  const { controls, down } = pilot();
  down("Enter");
  controls.clear();
  assert(!controls.held("LAUNCH MISSILE"));
});

Deno.test("the joystick counts only while it is the chosen controller", () => {
  for (const [controller, counts] of [["joystick", true], ["keyboard", false]] as const) {
    const { controls, button, axis } = pilot({ controller });
    assert.deepEqual(button(0), counts ? ["FIRE LASERS"] : []);
    assert.deepEqual(button(0, 0), []);
    axis(0, 1);
    assert.equal(controls.axes.yaw, Number(counts));
  }
});

Deno.test("with INVERT PITCH on, pulling back raises the nose, and with it off lowers it", () => {
  for (const [invertPitch, pitch] of [[true, 1], [false, -1]] as const) {
    const [stick, keys] = [pilot({ invertPitch }), pilot({ invertPitch })];
    stick.axis(1, 1);
    keys.down("ArrowDown");
    assert.deepEqual([stick.controls.axes.pitch, keys.controls.axes.pitch], [pitch, pitch]);
  }
});

Deno.test("the twist rolls and the hat looks only when their boxes are ticked", () => {
  for (const on of [true, false]) {
    const { controls, axis, button } = pilot({ roll: on, hat: on });
    axis(2, 1);
    button(15);
    assert.deepEqual([controls.axes.roll, controls.hat.x], [Number(on), Number(on)]);
  }
});

Deno.test("holding JOYSTICK ROLL makes a turn into a roll", () => {
  const { controls, axis, down } = pilot();
  axis(0, -1);
  down("Slash");
  assert.deepEqual(controls.axes, { pitch: 0, yaw: 0, roll: -1 });
});

Deno.test("a stick near its centre does not steer", () => {
  const { controls, axis } = pilot();
  axis(0, 0.1);
  assert.equal(controls.axes.yaw, 0);
});

Deno.test("the mouse steers by its distance from the middle of the display", () => {
  const { controls, send } = pilot({ controller: "mouse" });
  send({ kind: "move", x: 0, y: 240 });
  assert.deepEqual(controls.axes, { pitch: 0, yaw: -1, roll: 0 });
});

Deno.test("a misspelt action is an error that names the right one", () => {
  const { controls } = pilot();
  assert.throws(() => controls.held("FIRE LASER"), /Did you mean "FIRE LASERS"/);
  assert.throws(() => controls.pressed("toString"), /no action "toString"/);
});
