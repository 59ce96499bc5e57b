import assert from "node:assert/strict";
import { KEYS } from "../../../core/settings/keys.ts";
import { pauseRig, type Rig } from "./rig.ts";

const ROW = "COCKPIT CAMERA";
const controls = () => pauseRig("controls");
const waiting = () => controls().click(ROW);
const bound = (rig: Rig, action = ROW) => rig.settings.bindings[action];
const rowsOf = (rig: Rig) => rig.menu.items().filter(({ width }) => width === 321);
const scrolledPx = (rig: Rig) => 128 - rig.item(ROW).y;

Deno.test("the list has 73 actions in 80 rows of 15 pixels, and leaves out KEY CONFIG", () => {
  const rows = rowsOf(controls());
  assert.equal(rows.length, 73);
  assert.ok(!rows.some(({ label }) => label === "KEY CONFIG"));
  const used = new Set(rows.map(({ y }) => (y - 128) / 15));
  const dividers = [...Array(80).keys()].filter((row) => !used.has(row));
  assert.deepEqual(dividers, [8, 21, 40, 51, 66, 72, 77]);
});

Deno.test("the panes hold whole rows: 13 at 480 high, and 28 at 768", () => {
  const lastShown = (rig: Rig) => rowsOf(rig).findLast(({ state }) => !state.includes("hidden"))!;
  assert.equal(lastShown(controls()).y, 128 + 12 * 15);
  const tall = pauseRig("controls", { size: { width: 1024, height: 768 }, scale: 1 });
  assert.equal(lastShown(tall).y, 186 + 27 * 15);
});

Deno.test("a row's texts are 8 into each pane, either pane is its target, and a divider is red", () => {
  const rig = controls();
  assert.deepEqual(rig.box(ROW), [46, 128, 366, 142]);
  assert.deepEqual([rig.text(ROW).x, rig.text(ROW).y, rig.text("1").x], [54, 138, 410]);
  const under = (x: number, y: number) => rig.move(x, y).highlighted();
  assert.deepEqual([under(595, 130), under(596, 130), under(100, 255)], [
    ROW,
    undefined,
    undefined,
  ]);
  assert.deepEqual(rig.fills(0xff0000).slice(1), [[46, 254, 366, 255], [402, 254, 595, 255]]);
});

Deno.test("a binding reads with its modifier and its button, and never with Alt", () => {
  const rig = controls();
  const states = ["PREVIOUS ENEMY TARGET", "SMART TARGET", "FIRE LASERS"].map((label) =>
    rig.item(label).state
  );
  assert.deepEqual(states, ["SHIFT + E", "CONTROL + E, hidden", "SPACE AND JOY 0, hidden"]);
  const odd = pauseRig("controls", {
    actions: [
      { name: "alt", label: "WITH ALT", binding: { key: "KeyK", modifier: "Alt" } },
      { name: "BUTTON", binding: { button: 3 } },
      { name: "NONE", binding: {} },
    ],
  });
  assert.deepEqual([odd.item("WITH ALT").state, odd.item("BUTTON").state], ["K", "JOY 3"]);
  assert.equal(odd.text("! NOT ASSIGNED !").color, "#ffff00");
});

Deno.test("a key shows the name that the player's layout gives it", () => {
  const rig = controls().send({ kind: "layout", names: { KeyQ: "a", Digit1: "ß" } });
  assert.equal(rig.item("NEXT FRIENDLY TARGET").state, "A AND JOY 5");
  assert.equal(rig.item(ROW).state, "ß");
});

Deno.test("a held arrow scrolls 100 pixels a second, and the list then settles on a whole row", () => {
  const rig = controls().hover("SCROLL DOWN").press().tick(30);
  assert.equal(scrolledPx(rig), 100);
  assert.equal(scrolledPx(rig.release().tick(30)), 105);
  assert.equal(rig.menu.animating, false);
  assert.equal(scrolledPx(rig.click("SCROLL UP").click("SCROLL UP").tick(30)), 75);
  assert.deepEqual([rig.box("SCROLL UP")[1], rig.box("SCROLL DOWN")[1]], [133, 150]);
});

Deno.test("the wheel scrolls three rows a notch, and stops at both ends", () => {
  const rig = controls();
  const after = (notches: number) => scrolledPx(rig.send({ kind: "wheel", notches }));
  assert.deepEqual([after(-1), after(2), after(99), after(-1)], [0, 90, 67 * 15, 64 * 15]);
});

Deno.test("a row that is scrolled out of view cannot be hit", () => {
  const rig = controls().send({ kind: "wheel", notches: 1 });
  assert.equal(rig.move(100, 120).highlighted(), undefined);
});

Deno.test("switches are dimmed, unticked and inert while they cannot be used", () => {
  const rig = controls();
  const labels = [
    "JOYSTICK",
    "KEYBOARD ONLY",
    "FORCE FEEDBACK",
    "INVERT PITCH",
    "HAT ENABLE",
    "JOYSTICK ROLL",
  ];
  const states = () => labels.map((label) => rig.move(0, 0).item(label).state);
  const dimmed = "off, dimmed";
  assert.deepEqual(states(), [dimmed, "on", dimmed, "on", dimmed, dimmed]);
  assert.deepEqual([rig.text("JOYSTICK").alpha, rig.shapes("radio-off")[0].alpha], [128, 128]);
  assert.deepEqual(rig.click("HAT ENABLE").settings, rig.owner.defaults);

  rig.send({ kind: "pad", connected: true, rumble: false });
  assert.deepEqual(states(), ["on", "off", dimmed, "on", "on", "off"]);
  rig.send({ kind: "pad", connected: true, rumble: true });
  assert.deepEqual(states(), ["on", "off", "on", "on", "on", "off"]);
  labels.slice(2).forEach((label) => rig.click(label));
  assert.deepEqual(states(), ["on", "off", "off", "off", "off", "on"]);
  rig.click("KEYBOARD ONLY");
  assert.deepEqual(states(), ["off", "on", dimmed, "off", dimmed, dimmed]);
  assert.deepEqual([rig.box("JOYSTICK")[0], rig.box("HAT ENABLE")[2]], [45, 596]);
});

Deno.test("a clicked row is cleared and waits; a click elsewhere gives its binding back", () => {
  const rig = waiting();
  assert.equal(rig.item(ROW).state, "! NOT ASSIGNED !, waiting, hover");
  assert.equal(rig.move(5, 5).text(ROW).color, "#ffffff");
  assert.equal(rig.press().release().key("F2").item(ROW).state, "1");
});

Deno.test("Escape during a wait restores the binding and stays on the screen", () => {
  const rig = waiting().key("Escape");
  assert.deepEqual([rig.menu.screen, bound(rig), rig.effects()], [
    "controls",
    { key: "Digit1" },
    [],
  ]);
});

Deno.test("a menu that is closed during a wait saves the old binding", () => {
  const rig = waiting();
  assert.deepEqual([rig.menu.close(), bound(rig)], [[{ kind: "save-settings" }], {
    key: "Digit1",
  }]);
});

Deno.test("a row takes each of the 89 keys alone, with Shift or with Control", () => {
  const rig = pauseRig("controls", { actions: [{ name: ROW, binding: {} }] }).click(ROW);
  assert.equal(KEYS.length, 89);
  for (const { code: key } of KEYS) {
    assert.deepEqual(bound(rig.key(key)), { key });
    assert.deepEqual(bound(rig.key(`ShiftRight+${key}`)), { key, modifier: "Shift" });
    assert.deepEqual(bound(rig.key(`ControlLeft+${key}`)), { key, modifier: "Control" });
  }
});

Deno.test("lone modifiers, lock keys, Pause and chords with Alt are not taken", () => {
  const rig = waiting().key("ShiftLeft", "CapsLock", "Pause", "PrintScreen", "AltLeft+F2");
  assert.match(rig.item(ROW).state, /NOT ASSIGNED !, waiting/);
});

Deno.test("a wait takes one key and one button, and keeps them when it ends", () => {
  const rig = waiting().key("F2").pad(12).key("F3", "Escape");
  assert.deepEqual(bound(rig), { key: "F3", button: 12 });
  assert.deepEqual(bound(controls().click("FIRE LASERS").key("F2"), "FIRE LASERS"), { key: "F2" });
});

Deno.test("a click on another row moves the wait there", () => {
  const rig = waiting().click("FLYBY CAMERA").key("F2");
  assert.deepEqual([bound(rig), bound(rig, "FLYBY CAMERA")], [{ key: "Digit1" }, { key: "F2" }]);
});

Deno.test("a key that another action holds opens the conflict dialog", () => {
  const rig = waiting().key("ShiftLeft+KeyE");
  assert.deepEqual(rig.effects(), [{ kind: "screen", name: "conflict" }]);
  assert.deepEqual(rig.texts().slice(-5).map(({ text }) => text), [
    '"SHIFT + E"',
    "This Key is already assigned to PREVIOUS ENEMY TARGET",
    "Redefine Anyway?",
    "YES",
    "NO",
  ]);
  assert.deepEqual([rig.box("YES"), rig.box("NO")], [[293, 274, 316, 288], [325, 274, 348, 288]]);
  assert.equal(rig.move(336, 448).press().release().menu.screen, "conflict");
});

Deno.test("a conflict needs the same modifier, spares the row's own key, and finds KEY CONFIG", () => {
  assert.equal(waiting().key("ControlLeft+KeyQ").menu.screen, "controls");
  assert.equal(waiting().key("Digit1").menu.screen, "controls");
  assert.ok(waiting().key("F1").text("This Key is already assigned to KEY CONFIG"));
});

Deno.test("YES, on release, takes only the key or the button from the other action", () => {
  const rig = waiting().key("Space").hover("YES").press();
  assert.equal(rig.menu.screen, "conflict");
  assert.deepEqual(bound(rig.release(), "FIRE LASERS"), { button: 0 });
  assert.ok(rig.pad(1).text('"JOY 1"'));
  assert.deepEqual(bound(rig.click("YES"), "LAUNCH MISSILE"), { key: "Enter" });
  assert.deepEqual(bound(rig), { key: "Space", button: 1 });
});

Deno.test("NO and Escape restore the row's binding, and keep waiting", () => {
  for (const refuse of [(rig: Rig) => rig.click("NO"), (rig: Rig) => rig.key("Escape")]) {
    const rig = refuse(waiting().key("Digit2"));
    assert.deepEqual(rig.settings, rig.owner.defaults);
    assert.match(rig.item(ROW).state, /^1, waiting/);
    assert.deepEqual(bound(rig.key("F2")), { key: "F2" });
  }
});

Deno.test("RESET DEFAULTS saves at once, and CANCEL CHANGES brings back everything", () => {
  const rig = waiting().key("Digit2").click("YES").click("INVERT PITCH").click("OK");
  const entered = rig.click("CONTROL DEVICES").settings;
  rig.effects();
  assert.deepEqual(rig.click("RESET DEFAULTS").settings, rig.owner.defaults);
  assert.deepEqual(rig.effects(), [{ kind: "save-settings" }]);
  assert.deepEqual(rig.click("CANCEL CHANGES").settings, entered);
  assert.deepEqual([entered.invertPitch, entered.bindings["LEFT VIEW CAMERA"]], [false, {}]);
});
