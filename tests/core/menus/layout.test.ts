import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { drawNotice } from "../../../core/menus/notice.ts";
import { PAUSE_SCREENS } from "../../../core/menus/pause/pause_menu.ts";
import { ENGLISH } from "../../../core/menus/words.ts";
import { VERSION } from "../../../core/version.ts";
import { pauseRig } from "./rig.ts";

Deno.test("the title is centred 32 above a pure red rule from 0.1 W to 0.9 W", () => {
  const rig = pauseRig("main");
  const { x, y, width, color } = rig.text("SELECT AN OPTION");
  assert.deepEqual([x, y, color], [320 - Math.floor(Math.round(width) / 2), 64 + 15, "#fe851a"]);
  assert.deepEqual(rig.fills(0xff0000), [[64, 96, 576, 96]]);
});

Deno.test("the main screen's pictures, boxes and labels are where the game has them", () => {
  const rig = pauseRig("main");
  const order = ["LEAVE MISSION", "RESTART", "CONTINUE", "AUDIO", "CONTROL DEVICES", "VIDEO"];
  assert.deepEqual(rig.labels(), order);
  assert.deepEqual(rig.shapes("speaker"), [{ x: 101, y: 191, alpha: 255, lit: false }]);
  assert.deepEqual(rig.box("AUDIO"), [102, 192, 220, 290]);
  assert.deepEqual([rig.text("AUDIO").x, rig.text("AUDIO").y], [160 - 22, 305 + 15]);
  assert.deepEqual(rig.box("LEAVE MISSION"), [325, 442, 348, 456]);
  assert.deepEqual([rig.text("LEAVE MISSION").x, rig.text("LEAVE MISSION").y], [361, 443 + 10]);
  assert.deepEqual(rig.box("CONTINUE"), [293, 422, 316, 436]);
  assert.deepEqual([rig.text("CONTINUE").x, rig.text("CONTINUE").y], [279 - 48, 423 + 10]);
  assert.deepEqual(rig.box("RESTART"), [293, 442, 316, 456]);
});

Deno.test("CANCEL CHANGES is on the left on the controls screen only", () => {
  assert.deepEqual(pauseRig("audio").box("CANCEL CHANGES"), [325, 400, 348, 414]);
  assert.deepEqual(pauseRig("video").box("CANCEL CHANGES"), [325, 400, 348, 414]);
  assert.deepEqual(pauseRig("controls").box("CANCEL CHANGES"), [293, 400, 316, 414]);
  assert.deepEqual(pauseRig("controls").box("RESET DEFAULTS"), [325, 422, 348, 436]);
});

Deno.test("anchors round halves to even", () => {
  const rig = pauseRig("main", { size: { width: 1366, height: 768 }, scale: 1 });
  assert.deepEqual([rig.shapes("speaker")[0].x + 59, rig.shapes("monitor")[0].x + 59], [342, 1024]);
});

Deno.test("a larger screen scales offsets, shapes and fonts by its tighter side", () => {
  const rig = pauseRig("main", { size: { width: 3440, height: 1440 } });
  assert.deepEqual(rig.box("AUDIO"), [682, 572, 1040, 870]);
  assert.equal(rig.text("CONTINUE").font.sizePx, 39);
  rig.send({ kind: "resize", width: 640, height: 480 });
  assert.deepEqual(rig.box("AUDIO"), [102, 192, 220, 290]);
});

Deno.test("a box holds its first pixel and not the one after its last", () => {
  const rig = pauseRig("main");
  const under = (x: number, y: number) => rig.move(x, y).highlighted();
  assert.deepEqual([under(101, 200), under(102, 192), under(220, 290), under(221, 200)], [
    undefined,
    "AUDIO",
    "AUDIO",
    undefined,
  ]);
});

Deno.test("where boxes overlap, the last item wins", () => {
  const rig = pauseRig("main", { scale: 2 });
  assert.equal(rig.move(240, 200).highlighted(), "CONTROL DEVICES");
});

Deno.test("a hovered item shows its lit shape and white text, and its label is a target", () => {
  const rig = pauseRig("main").move(160, 312);
  assert.equal(rig.shapes("speaker")[0].lit, true);
  assert.deepEqual([rig.text("AUDIO").color, rig.text("VIDEO").color], ["#ffffff", "#fe851a"]);
  assert.deepEqual(rig.move(250, 428).press().effects(), [{ kind: "continue" }]);
});

Deno.test("the veil comes first, the cursor last, and the version is dimmed in the corner", () => {
  const rig = pauseRig("main").move(30, 40);
  const { placements } = rig.menu.draw();
  const [veil, cursor] = [placements[0], placements.at(-1)!];
  assert.ok(veil.kind === "fill" && veil.width === 640 && veil.alpha > 0 && veil.alpha < 255);
  assert.ok(cursor.kind === "sprite" && cursor.sprite.key.includes("menu/cursor"));
  assert.deepEqual([cursor.x, cursor.y], [30, 40]);
  const version = rig.text(VERSION);
  assert.ok(version.alpha === 128 && version.x > 580 && version.y > 460);
});

Deno.test("a hover changes a few placements in place, to sprites that were upcoming", () => {
  for (const screen of PAUSE_SCREENS) {
    const rig = pauseRig(screen);
    const before = rig.menu.draw();
    const known = new Set(before.upcoming.map(({ key }) => key));
    for (const { label, state } of rig.menu.items()) {
      if (state.includes("hidden")) continue;
      const after = rig.hover(label).menu.draw().placements;
      assert.equal(after.length, before.placements.length);
      const changed = after.slice(0, -1).filter((each, at) =>
        !isDeepStrictEqual(each, before.placements[at])
      );
      assert.ok(changed.length <= 4, `${label} changes ${changed.length}`);
      assert.ok(changed.every((each) => each.kind === "fill" || known.has(each.sprite.key)));
      assert.equal(rig.menu.animating, screen === "multiplayer");
    }
  }
});

Deno.test("words, actions and keys are translated by their labels", () => {
  const strings = { "menu:ok": "FERTIG", "ACTION:COCKPIT_CAMERA": "KANZEL", "KEY:Digit1": "EINS" };
  assert.equal(pauseRig("controls", { strings }).item("KANZEL").state, "EINS");
  assert.equal(pauseRig("audio", { strings }).click("FERTIG").menu.screen, "main");
});

Deno.test("a long translation shrinks, is then cut, and stays on the screen", () => {
  const longer = pauseRig("main", { strings: { "MENU:Audio": "A".repeat(20) } });
  assert.ok(longer.text("A".repeat(20)).width <= 154);
  const strings = Object.fromEntries(
    Object.keys(ENGLISH).map((word) => [`MENU:${word}`, `${word} ${"w".repeat(5000)}`]),
  );
  for (const screen of PAUSE_SCREENS) {
    for (const { text, x, y, width } of pauseRig(screen, { strings }).texts()) {
      assert.ok(x >= 0 && x + width <= 640 && y > 0 && y < 480, text);
    }
  }
  assert.equal(pauseRig("main", { strings }).texts()[0].text.at(-1), "…");
});

Deno.test("a dialog is black, with the game's frame, and blue lines 14 apart", () => {
  const rig = pauseRig("session-lost");
  assert.deepEqual(rig.fills(0).at(-1), [80, 180, 560, 300]);
  assert.deepEqual(rig.fills(0xcd0000), [[80, 180, 559, 180], [80, 180, 80, 299]]);
  assert.deepEqual(rig.fills(0x660000).slice(-2), [[80, 300, 560, 300], [560, 180, 560, 300]]);
  assert.deepEqual(rig.fills(0xa40000).slice(-2), [[81, 299, 559, 299], [559, 181, 559, 299]]);
  const line = rig.text(ENGLISH.SessionLost);
  assert.deepEqual([line.x + line.width / 2, line.y, line.color], [320, 210, "#40bcff"]);
  assert.equal(pauseRig("conflict").text("Redefine Anyway?").y, 210 + 2 * 14);
});

Deno.test("a dialog breaks at a line feed, a space, a hyphen, then mid-word, for ten lines", () => {
  const linesOf = (text: string) =>
    pauseRig("session-lost", { strings: { "MENU:SessionLost": text } }).texts()
      .filter(({ color }) => color === "#40bcff").map(({ text }) => text);
  const [a, b] = ["a".repeat(40), "b".repeat(40)];
  assert.deepEqual(linesOf("a b\nc"), ["a b", "c"]);
  assert.deepEqual(linesOf(`${a} b-${b}`), [a, `b-${b}`]);
  assert.deepEqual(linesOf(`${a}-${b}`), [`${a}-`, b]);
  assert.deepEqual(linesOf(a + b), [`${a}${b.slice(15)}-`, b.slice(25)]);
  assert.equal(linesOf("line\n".repeat(30)).length, 10);
});

Deno.test("the waiting notice is a box of words", () => {
  const texts = drawNotice(pauseRig("main").owner, "waiting")
    .flatMap((each) =>
      each.kind === "sprite" && each.sprite.kind === "text" ? each.sprite.text : []
    );
  assert.deepEqual(texts, [ENGLISH.Waiting]);
});
