import assert from "node:assert/strict";
import type { Standing } from "../../../core/menus/menu.ts";
import { pauseRig } from "./rig.ts";

const pilot = (name: string, kills = 0, deaths = 0, lag = 0) => ({ name, kills, deaths, lag });

function inRoom(standings: Standing[] = [], pausedBy?: string, log: string[] = []) {
  return pauseRig("multiplayer", { room: () => ({ standings, pausedBy, log }) });
}

Deno.test("the multiplayer screen names who paused, or blames the connection", () => {
  assert.equal(inRoom([], "two").text("two: Player has paused the game").y, 128 + 15);
  assert.ok(inRoom().text("Game paused due to bad connection."));
  assert.ok(inRoom().text("PAUSED"));
});

Deno.test("it has LEAVE MISSION and CONTINUE side by side, and Escape continues", () => {
  assert.deepEqual(inRoom().labels(), ["LEAVE MISSION", "CONTINUE"]);
  assert.deepEqual(inRoom().box("CONTINUE"), [293, 442, 316, 456]);
  assert.deepEqual(inRoom().click("LEAVE MISSION").effects(), [{ kind: "leave" }]);
  assert.deepEqual(inRoom().click("CONTINUE").effects(), [{ kind: "continue" }]);
  assert.deepEqual(inRoom().key("Escape").effects(), [{ kind: "continue" }]);
});

Deno.test("the scoreboard ranks by kills, then fewer deaths, then the order of joining", () => {
  const rig = inRoom([
    pilot("d", 5, 9),
    pilot("b", 5, 6),
    pilot("c", 5, 6),
    pilot("a", 88, 77, 66),
  ]);
  assert.deepEqual(["a", "b", "c", "d"].map((name) => rig.item(name).y), [202, 219, 236, 253]);
  assert.deepEqual([rig.text("a").x, rig.text("Pilot").y], [107, 190]);
  assert.deepEqual(["88", "77", "66"].map((text) => rig.text(text).x + 6), [310, 408, 505]);
});

Deno.test("a lag past 100 earns another player a drop button, which stays", () => {
  const standings = [pilot("me", 0, 0, 500), pilot("slow", 0, 0, 100)];
  const rig = inRoom(standings).tick();
  assert.ok(!rig.labels().some((label) => label.startsWith("Reject")));
  standings[1].lag = 101;
  rig.tick();
  standings[1].lag = 3;
  assert.deepEqual(rig.tick().box("Reject slow"), [591, 218, 614, 232]);
  assert.deepEqual(rig.click("Reject slow").effects(), [{ kind: "drop", player: "slow" }]);
  assert.ok(!inRoom(standings).labels().includes("Reject slow"));
});

Deno.test("the log shows its last four lines, 11 apart, as they come", () => {
  const log = ["1", "2", "3", "4"];
  const rig = inRoom([], "me", log).tick();
  log.push("5");
  const lines = rig.texts().filter(({ text }) => text.startsWith("- "));
  assert.deepEqual(lines.map(({ text, x, y }) => [text, x, y - 9]), [
    ["- 2", 210, 379],
    ["- 3", 210, 390],
    ["- 4", 210, 401],
    ["- 5", 210, 412],
  ]);
});

Deno.test("the chat line is centred with a caret after it, and Enter sends it", () => {
  const rig = inRoom().hover("CONTINUE").send({ kind: "type", text: "on my\n way😀" });
  rig.key("Space", "Backspace");
  assert.deepEqual([rig.text("on my way").x, rig.text("_").x, rig.text("_").y], [293, 347, 433]);
  assert.deepEqual(rig.key("Enter").effects(), [{ kind: "chat", text: "on my way" }]);
});

Deno.test("the chat key's own character is not part of the message", () => {
  const rig = inRoom();
  for (let press = 0; press < 2; press++) {
    rig.send({ kind: "keydown", code: "Quote" }, { kind: "type", text: "'" });
    rig.send({ kind: "keyup", code: "Quote" });
  }
  rig.send({ kind: "type", text: "tis" }).key("Enter");
  assert.deepEqual(rig.effects(), [{ kind: "chat", text: "'tis" }]);
});

Deno.test("the chat line holds 300 pixels and 63 bytes", () => {
  const sent = (text: string) => inRoom().send({ kind: "type", text }).key("Enter").effects();
  assert.deepEqual(sent("a".repeat(99)), [{ kind: "chat", text: "a".repeat(50) }]);
  assert.deepEqual(sent("한".repeat(99)), [{ kind: "chat", text: "한".repeat(21) }]);
});

Deno.test("the session-lost dialog's OK leaves as the button is released", () => {
  const rig = pauseRig("session-lost");
  assert.deepEqual([rig.labels(), rig.box("OK")], [["OK"], [309, 274, 332, 288]]);
  assert.deepEqual(rig.key("Escape").hover("OK").press().effects(), []);
  assert.deepEqual(rig.release().effects(), [{ kind: "leave" }]);
  assert.deepEqual(pauseRig("session-lost").key("Enter").effects(), [{ kind: "leave" }]);
});
