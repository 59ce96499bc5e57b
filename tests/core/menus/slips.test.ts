import assert from "node:assert/strict";
import { openChoiceMenu } from "../../../core/menus/choice_menu.ts";
import { pauseRig, Rig } from "./rig.ts";

const [A, B, SELECT, START, DOWN] = [0, 1, 8, 9, 13];
const ROW = "COCKPIT CAMERA";

const clickAgain = (rig: Rig) => rig.send({ kind: "press", again: true }).release();
const outcomes = (rig: Rig) =>
  rig.effects().map(({ kind }) => kind).filter((kind) => !/screen|save/.test(kind));

/** Opens a screen with the pointer already over an item. */
function restingOn(screen: Parameters<typeof pauseRig>[0], label: string): Rig {
  return pauseRig(screen, { pointer: pauseRig(screen).hover(label).owner.input.pointer });
}

Deno.test("the second half of a double-click does nothing on the next screen", () => {
  const ok = clickAgain(clickAgain(pauseRig("audio").click("OK")));
  assert.deepEqual([ok.menu.screen, outcomes(ok)], ["main", []]);
  assert.deepEqual(outcomes(ok.press().release()), ["leave"]);

  const video = clickAgain(pauseRig("main").move(480, 210).press().release());
  assert.deepEqual([video.menu.screen, video.settings.gamma], ["video", 100]);

  const question = new Rig((owner) => openChoiceMenu(owner, { message: "", buttons: ["Quit"] }));
  assert.deepEqual(outcomes(clickAgain(question.hover("Quit"))), []);
});

Deno.test("quick clicks on one screen all count", () => {
  assert.equal(clickAgain(pauseRig("video").click("NEXT VIEW")).settings.view, 2);
});

Deno.test("fire keys press nothing that lies under a resting pointer", () => {
  for (const label of ["RESTART", "LEAVE MISSION", "CONTINUE"]) {
    assert.deepEqual(outcomes(restingOn("main", label).key("Space", "Space", "Enter")), []);
    const rig = restingOn("main", label);
    const { x, y } = rig.owner.input.pointer;
    assert.deepEqual(outcomes(rig.move(x + 1, y).key("Space").pad(A)), []);
  }
  const controls = restingOn("controls", ROW).key(...Array(6).fill("Space"));
  assert.deepEqual(controls.settings, controls.owner.defaults);
});

Deno.test("Enter and Space press an item that the pointer has moved to", () => {
  for (const key of ["Enter", "Space"]) {
    assert.deepEqual(outcomes(pauseRig("main").hover("RESTART").key(key)), ["restart"]);
  }
});

Deno.test("more Enters after a line of chat press nothing", () => {
  const rig = pauseRig("multiplayer").hover("LEAVE MISSION").send({ kind: "type", text: "hi" });
  assert.deepEqual(outcomes(rig.key("ArrowRight", "Enter", "Enter", "Enter")), ["chat"]);
  assert.deepEqual(outcomes(rig.key("ArrowLeft", "Enter")), ["continue"]);
  assert.deepEqual(outcomes(pauseRig("multiplayer").hover("CONTINUE").key("Enter")), ["continue"]);
});

Deno.test("B and Start cancel a rebind that the gamepad began, and Start is never bound", () => {
  const cancelled = [
    pauseRig("controls").pad(DOWN, A, B),
    pauseRig("controls").pad(DOWN, A, START),
    pauseRig("controls").click(ROW).pad(START),
  ];
  for (const rig of cancelled) {
    assert.deepEqual([rig.menu.screen, rig.settings], ["controls", rig.owner.defaults]);
    assert.equal(rig.item(ROW).state, "1, hover");
  }
});

Deno.test("KEY CONFIG gets a row when F1 is taken from it, and can have F1 back", () => {
  const rig = pauseRig("controls").click(ROW).key("F1").click("YES");
  rig.click("KEY CONFIG").key("F1").click("YES").key("Escape");
  assert.equal(rig.item("KEY CONFIG").state, "F1");
  assert.deepEqual(rig.settings.bindings["KEY CONFIG"], { key: "F1" });
});

Deno.test("in a multiplayer mission the settings can be reached, and have no RESTART", () => {
  const ways = [
    (rig: Rig) => rig.key("F1"),
    (rig: Rig) => rig.pad(SELECT),
    (rig: Rig) => rig.send({ kind: "settings" }),
  ];
  for (const open of ways) {
    const rig = open(pauseRig("multiplayer")).click("AUDIO").click("MASTER VOLUME");
    assert.ok(rig.settings.master < 127 && !rig.labels().includes("RESTART"));
    assert.equal(rig.click("OK").menu.screen, "multiplayer");
  }
});
