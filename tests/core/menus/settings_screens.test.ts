import assert from "node:assert/strict";
import { pauseRig } from "./rig.ts";

const SAVE = { kind: "save-settings" };
const SETTINGS_SCREENS = ["audio", "video", "controls"] as const;

Deno.test("the main screen's icons open their screens, as the button goes down", () => {
  const icons = { "AUDIO": "audio", "CONTROL DEVICES": "controls", "VIDEO": "video" };
  for (const [label, name] of Object.entries(icons)) {
    assert.deepEqual(pauseRig("main").hover(label).press().effects(), [{ kind: "screen", name }]);
  }
});

Deno.test("the main screen's buttons are outcomes, and Escape continues", () => {
  assert.deepEqual(pauseRig("main").click("CONTINUE").effects(), [{ kind: "continue" }]);
  assert.deepEqual(pauseRig("main").click("RESTART").effects(), [{ kind: "restart" }]);
  assert.deepEqual(pauseRig("main").click("LEAVE MISSION").effects(), [{ kind: "leave" }]);
  assert.deepEqual(pauseRig("main").key("Escape").effects(), [{ kind: "continue" }]);
});

Deno.test("a settings screen saves once, whichever way it is left, and before any outcome", () => {
  for (const screen of SETTINGS_SCREENS) {
    const toMain = [SAVE, { kind: "screen", name: "main" }];
    assert.deepEqual(pauseRig(screen).click("OK").effects(), toMain);
    assert.deepEqual(pauseRig(screen).key("Escape").effects(), toMain);
    assert.deepEqual(pauseRig(screen).click("RESTART").effects(), [SAVE, { kind: "restart" }]);
    assert.deepEqual(pauseRig(screen).menu.close(), [SAVE]);
    const rig = pauseRig(screen).click("CONTINUE");
    assert.deepEqual([...rig.effects(), ...rig.menu.close()], [SAVE, { kind: "continue" }]);
  }
});

Deno.test("the sliders' tracks, knobs and labels are where the game has them", () => {
  const rig = pauseRig("audio");
  assert.deepEqual(rig.box("SPEECH VOLUME"), [337, 145, 524, 156]);
  assert.deepEqual(rig.box("SPEECH VOLUME KNOB"), [508, 136, 524, 165]);
  assert.deepEqual(rig.box("SOUND EFFECTS VOLUME KNOB"), [445, 196, 461, 225]);
  assert.deepEqual([rig.box("MUSIC VOLUME")[1], rig.box("MASTER VOLUME")[1]], [265, 325]);
  const { x, y, width } = rig.text("SPEECH VOLUME");
  assert.deepEqual([x + width, y], [304, 144 + 10]);
});

Deno.test("a drag sets the volume by the game's formula, clamped, wherever the pointer goes", () => {
  const rig = pauseRig("audio").hover("MUSIC VOLUME KNOB").press();
  const volumes = [0, 344, 345, 400, 430, 514, 515, 639].map((x) => rig.move(x, 5).settings.music);
  assert.deepEqual(volumes, [0, 0, 1, 42, 64, 126, 127, 127]);
  assert.equal(rig.highlighted(), "MUSIC VOLUME");
  assert.equal(rig.release().move(400, 270).settings.music, 127);
  assert.equal(rig.menu.animating, false);
});

Deno.test("a drag is measured at the menu's scale", () => {
  const rig = pauseRig("audio", { size: { width: 1280, height: 960 } });
  assert.equal(rig.hover("MASTER VOLUME KNOB").press().move(800, 0).settings.master, 42);
});

Deno.test("a knob is dragged from the step after its press", () => {
  const rig = pauseRig("audio").move(446, 210).press();
  assert.equal(rig.settings.effects, 80);
  assert.equal(rig.tick().settings.effects, 76);
});

Deno.test("an effects drag ends with one test sound at the clamped volume", () => {
  const rig = pauseRig("audio").hover("SOUND EFFECTS VOLUME KNOB").press().move(639, 0).tick(5);
  assert.deepEqual(rig.effects(), []);
  assert.deepEqual(rig.release().tick(5).effects(), [{ kind: "test-sound", volume: 127 }]);
});

Deno.test("a click too short to drag plays nothing, and nor does another slider", () => {
  assert.deepEqual(pauseRig("audio").click("SOUND EFFECTS VOLUME KNOB").effects(), []);
  assert.deepEqual(pauseRig("audio").click("MUSIC VOLUME").effects(), []);
  assert.deepEqual(pauseRig("video").click("BRIGHTNESS").effects(), []);
});

Deno.test("a click on a track moves the knob there, and one on its label does not", () => {
  assert.equal(pauseRig("audio").move(400, 150).press().settings.speech, 42);
  assert.equal(pauseRig("audio").move(290, 150).press().tick().settings.speech, 127);
});

Deno.test("a drag presses nothing that it crosses, and ends with its screen or the focus", () => {
  const rig = pauseRig("audio").hover("MASTER VOLUME KNOB").press().hover("OK").release();
  assert.deepEqual([rig.menu.screen, rig.effects()], ["audio", []]);
  rig.hover("MASTER VOLUME KNOB").press().move(400, 0).send({ kind: "blur" }).move(500, 0);
  assert.equal(rig.settings.master, 42);
  rig.hover("MASTER VOLUME KNOB").press().move(430, 0).key("Escape").move(500, 0);
  assert.equal(rig.settings.master, 64);
});

Deno.test("RESET DEFAULTS and CANCEL CHANGES stay, and touch their own screen's settings only", () => {
  const settings = { speech: 1, effects: 2, music: 3, master: 4, gamma: 150, view: 2 };
  const audio = pauseRig("audio", { settings });
  const entered = audio.settings;
  const volumes = { speech: 127, effects: 80, music: 80, master: 127 };
  assert.deepEqual(audio.click("RESET DEFAULTS").settings, { ...entered, ...volumes });
  assert.deepEqual(audio.click("CANCEL CHANGES").settings, entered);
  const video = pauseRig("video", { settings });
  assert.deepEqual(video.click("RESET DEFAULTS").settings, { ...entered, gamma: 100, view: 0 });
  assert.equal(video.item("DEFAULT VIEW").state, "COCKPIT VIEW");
  assert.deepEqual(video.click("CANCEL CHANGES").settings, entered);
  assert.deepEqual([...audio.effects(), ...video.effects()], []);
});

Deno.test("Escape keeps changes, and the next visit's CANCEL CHANGES goes back to them", () => {
  const rig = pauseRig("audio").move(400, 150).press().release().key("Escape").click("AUDIO");
  assert.equal(rig.click("RESET DEFAULTS").click("CANCEL CHANGES").settings.speech, 42);
});

Deno.test("brightness runs from 0.5 to 2 along its track", () => {
  const rig = pauseRig("video");
  assert.deepEqual(rig.box("BRIGHTNESS KNOB"), [394, 196, 410, 225]);
  rig.hover("BRIGHTNESS KNOB").press();
  const gammas = [0, 344, 401, 458, 515, 639].map((x) => rig.move(x, 0).settings.gamma);
  assert.deepEqual(gammas, [50, 50, 100, 150, 200, 200]);
});

Deno.test("the arrows step through the three views, and wrap both ways", () => {
  const rig = pauseRig("video");
  const after = (arrow: string) => rig.click(arrow).item("DEFAULT VIEW").state;
  assert.deepEqual(["NEXT VIEW", "NEXT VIEW", "NEXT VIEW", "PREVIOUS VIEW"].map(after), [
    "CHASE VIEW",
    "NO COCKPIT VIEW",
    "COCKPIT VIEW",
    "NO COCKPIT VIEW",
  ]);
  assert.equal(rig.settings.view, 2);
  const [label, value] = [rig.text("DEFAULT VIEW"), rig.text("NO COCKPIT VIEW")];
  assert.deepEqual([label.x + label.width, label.y, value.x, value.y], [263, 274, 336, 274]);
  assert.deepEqual([rig.box("PREVIOUS VIEW")[2], rig.box("NEXT VIEW")[2]], [287, 304]);
});
