import assert from "node:assert/strict";
import { PAUSE_SCREENS } from "../../../core/menus/pause/pause_menu.ts";
import { pauseRig, type Rig } from "./rig.ts";

const [A, B, UP, DOWN, LEFT, RIGHT] = [0, 1, 12, 13, 14, 15];
const NOT_STOPS = /KNOB$|^SCROLL |^(NEXT|PREVIOUS) VIEW$|^PRIMARY CONTROLLER$|^(me|slow)$/;

function open(screen: typeof PAUSE_SCREENS[number], width = 640): Rig {
  const standings = ["me", "slow"].map((name) => ({ name, kills: 0, deaths: 0, lag: 120 }));
  const actions = ["ONE", "TWO"].map((name, at) => ({ name, binding: { key: `F${at + 2}` } }));
  const size = { width, height: 480 };
  return pauseRig(screen, { size, actions, room: () => ({ standings, log: [] }) })
    .send({ kind: "pad", connected: true, rumble: true });
}

const stopsOf = (rig: Rig) => new Set(rig.labels().filter((label) => !NOT_STOPS.test(label)));

Deno.test("Tab and Shift+Tab go round every item of every screen", () => {
  for (const screen of PAUSE_SCREENS) {
    for (const key of ["Tab", "ShiftLeft+Tab"]) {
      const rig = open(screen);
      const stops = stopsOf(rig);
      assert.deepEqual(new Set([...stops].map(() => rig.key(key).highlighted())), stops);
    }
  }
});

Deno.test("the gamepad's directions reach every item of every screen", () => {
  for (const screen of PAUSE_SCREENS) {
    for (const width of [640, 1146]) {
      const reached = new Set<string | undefined>();
      const paths = [[DOWN]];
      for (const path of paths) {
        const label = open(screen, width).pad(...path).highlighted();
        if (!reached.has(label)) {
          paths.push(...[UP, DOWN, LEFT, RIGHT].map((way) => [...path, way]));
        }
        reached.add(label);
      }
      assert.deepEqual(reached, stopsOf(open(screen)));
    }
  }
});

Deno.test("the keyboard alone changes a volume, and comes back to the icon it left by", () => {
  const rig = pauseRig("main").key("ArrowDown", "Enter", "ArrowDown");
  assert.equal(rig.highlighted(), "SOUND EFFECTS VOLUME");
  rig.effects();
  assert.deepEqual(rig.key("ArrowLeft").effects(), [{ kind: "test-sound", volume: 76 }]);
  rig.key("Escape", "ArrowRight", "ArrowRight", "Space", "ArrowDown", "ArrowLeft", "Escape");
  assert.deepEqual([rig.highlighted(), rig.settings.view], ["VIDEO", 2]);
});

Deno.test("the keyboard alone rebinds through a conflict, keeping the row's button", () => {
  const rig = pauseRig("controls").key("ArrowDown", ...Array(10).fill("ArrowDown"));
  rig.key("Enter", "ArrowUp", "Enter", "ArrowDown");
  assert.deepEqual(rig.settings.bindings["NEXT FRIENDLY TARGET"], { key: "ArrowUp", button: 5 });
  assert.deepEqual(rig.settings.bindings["NOSE DOWN"], {});
  assert.equal(rig.highlighted(), "PREVIOUS FRIENDLY TARGET");
});

Deno.test("the gamepad alone binds a button, keeping the row's key, and backs out", () => {
  const rig = pauseRig("controls").pad(DOWN, A, 10, B);
  assert.deepEqual(rig.settings.bindings["COCKPIT CAMERA"], { key: "Digit1", button: 10 });
  assert.equal(rig.menu.screen, "main");
});

Deno.test("the list scrolls to keep the keys' row in view", () => {
  const rig = pauseRig("controls").key("ArrowDown");
  const after = (key: string) => rig.item(rig.key(key).highlighted()!);
  assert.equal(after("PageDown").label, "PREVIOUS SUBTARGET");
  const last = after("End");
  assert.deepEqual([last.label, last.y], ["SEND COMMS MESSAGE", 128 + 12 * 15]);
  assert.equal(after("PageUp").label, "DAMAGE WINDOW LOCKED");
  assert.equal(after("Home").y, 128);
});

Deno.test("a held direction repeats after a pause, until it is let go", () => {
  const rig = pauseRig("audio").key("ArrowDown").send({ kind: "keydown", code: "ArrowLeft" });
  assert.equal(rig.tick(11).settings.speech, 123);
  assert.equal(rig.tick(3).settings.speech, 115);
  assert.equal(rig.send({ kind: "keyup", code: "ArrowLeft" }).menu.animating, false);
});

Deno.test("a stick moves once each time that it leans", () => {
  const rig = pauseRig("main");
  for (const value of [0.2, 0.7, 0.9, 0.1, 0.8, 1]) rig.send({ kind: "pad-axis", index: 0, value });
  assert.equal(rig.highlighted(), "CONTROL DEVICES");
});

Deno.test("the keys go on from the hovered item, and the pointer takes over when it moves", () => {
  const rig = pauseRig("main").hover("CONTROL DEVICES").key("ArrowRight");
  assert.equal(rig.highlighted(), "VIDEO");
  assert.equal(rig.move(321, 240).highlighted(), "CONTROL DEVICES");
});
