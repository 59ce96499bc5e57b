import assert from "node:assert/strict";
import type { GameImports, StartMission } from "../../../core/session/game.ts";
import { testSession } from "../../support/session.ts";

const endsAtOnce: StartMission = (imports) => ({
  step: () => imports.menuAction({ kind: "endgame" }),
});

Deno.test("pausing holds the logic clock, with no catch-up, and pauses voices but not music", () => {
  const game = testSession();
  game.tick(5);
  game.key("Escape");
  game.tick(100);
  assert.deepEqual([game.player().mixer.voicesPaused, game.player().mixer.musicPaused], [
    true,
    false,
  ]);
  game.key("Escape");
  game.tick();
  assert.equal(game.session.map?.frame, 6);
  assert.equal(game.player().mixer.voicesPaused, false);
});

Deno.test("F1 opens the controls screen, and losing focus the main one", () => {
  const game = testSession();
  game.key("F1");
  game.click("CONTINUE");
  game.send({ kind: "blur" });
  game.send({ kind: "focus" });
  assert.deepEqual(game.story("screen", "resumed"), [
    "screen Ann controls",
    "resumed Ann",
    "screen Ann main",
  ]);
});

Deno.test("a key held at the pause is not held after it, and the pointer is kept", () => {
  const game = testSession();
  game.send({ kind: "keydown", code: "Space" });
  game.key("Escape");
  game.send({ kind: "move", x: 12, y: 34 });
  game.key("Escape");
  assert.equal(game.player().controls.held("FIRE LASERS"), false);
  game.key("Escape");
  assert.deepEqual(game.player().input.pointer, { x: 12, y: 34 });
});

Deno.test("leaving a screen by any way saves it, and the view changes only on resuming", () => {
  for (const way of ["OK", "CONTINUE", "RESTART"]) {
    const game = testSession();
    game.key("Escape");
    game.click("VIDEO");
    game.player().settings = { ...game.player().settings, view: 1 };
    assert.equal(game.player().pilot.view, "cockpit");
    game.click(way);
    assert.equal(game.effects.filter(({ kind }) => kind === "save-settings").length, 1);
    assert.equal(game.player().pilot.view, way === "OK" ? "cockpit" : "chase");
  }
});

Deno.test("a screen left unchanged saves nothing", () => {
  const game = testSession();
  game.key("Escape");
  game.click("AUDIO");
  game.click("OK");
  assert.deepEqual(game.story("settings-saved"), []);
});

Deno.test("an idle menu keeps its frame, and a paused mission is not drawn again", () => {
  let draws = 0;
  const game = testSession({ first: () => ({ draw: () => (draws++, {}) }) });
  game.key("Escape");
  const frame = game.frame();
  game.tick(10);
  assert.equal(game.frame(), frame);
  game.send({ kind: "move", x: 1, y: 1 });
  assert.notEqual(game.frame(), frame);
  assert.equal(draws, 1);
});

Deno.test("a mission that claims Escape gets it in its own frame, but the pause control pauses", () => {
  const game = testSession({
    first: (imports) => (imports.claimEscape(() => imports.trace("escape")), {}),
  });
  game.key("Escape");
  assert.deepEqual(game.story("escape", "paused"), []);
  game.tick();
  game.send({ kind: "pause" });
  assert.deepEqual(game.story("escape", "paused"), ["escape", "paused Ann player"]);
});

Deno.test("a mission's question is answered in its next frame", () => {
  const ask = (imports: GameImports) =>
    imports.ask({
      message: "Again?",
      buttons: ["Yes", "No"],
      answer: (n) => imports.trace("got", { n }),
    });
  const game = testSession({ first: (imports) => (ask(imports), {}) });
  game.click("No");
  assert.equal(game.player().menu, undefined);
  game.tick();
  assert.deepEqual(game.story("got"), ["got 1"]);
});

Deno.test("a mission started by name ends in the menu, where leaving quits", () => {
  const game = testSession({ first: endsAtOnce }, { ending: "menu" });
  game.tick(10);
  assert.deepEqual(game.story("paused", "frontend"), ["paused ended"]);
  game.click("CONTINUE");
  game.tick();
  assert.equal(game.story("map-start").length, 2);
  game.click("LEAVE MISSION");
  assert.equal(game.session.mode, "quit");
});

Deno.test("a change of level ends such a mission too, after its movies", () => {
  const first: StartMission = (imports) => ({
    win() {
      imports.queueMovie("End");
      imports.menuAction({ kind: "changelevel", map: "second" });
    },
  });
  for (const [ending, then] of [["menu", "paused ended"], ["again", "map-start first"]] as const) {
    const game = testSession({ first }, { ending });
    game.session.inNextFrame(() => game.mission().win!());
    game.tick(60);
    assert.deepEqual(game.story("map-start", "movie-end", "paused"), [
      "map-start first",
      "movie-end Movies\\End.mpq eof",
      then,
    ]);
  }
});

Deno.test("without the pause menu it is flown again at once", () => {
  const game = testSession({ first: endsAtOnce }, { ending: "again" });
  game.tick(2);
  assert.deepEqual(game.story("map-start", "paused"), Array(3).fill("map-start first"));
});

Deno.test("with everything unlocked, no progress is stored", () => {
  const first: StartMission = (imports) => (imports.setProgress("roc.ending.1", "true"), {});
  assert.equal(testSession({ first }).effects.length, 1);
  assert.deepEqual(testSession({ first }, { unlockAll: true }).effects, []);
});

Deno.test("the pointer is in the middle of any display until it moves, and then stays put", () => {
  const game = testSession();
  game.send({ kind: "resize", width: 801, height: 600 });
  assert.deepEqual(game.player().input.pointer, { x: 400, y: 300 });
  game.send({ kind: "move", x: 700, y: 100 });
  game.send({ kind: "resize", width: 640, height: 480 });
  assert.deepEqual(game.player().input.pointer, { x: 639, y: 100 });
});

Deno.test("under the pause menu the bars stay, and the words over them go", () => {
  const game = testSession({
    first(imports) {
      imports.letterbox(true);
      imports.cinematicText("Line", "Arial - Size:14", 5);
      return {};
    },
  });
  const shown = () => {
    const { placements, size } = game.frame();
    return [
      placements.filter((each) => each.kind === "fill" && each.height === size.height / 8).length,
      placements.some((each) => each.kind === "sprite" && each.sprite.key.includes("Line")),
    ];
  };
  game.tick();
  assert.deepEqual(shown(), [2, true]);
  game.key("Escape");
  assert.deepEqual(shown(), [2, false]);
});
