import assert from "node:assert/strict";
import { MOVIE_TICKS, testSession } from "../../support/session.ts";

function room() {
  const game = testSession({}, { multiplayer: true });
  game.join("Bob");
  game.join("Cy");
  return Object.assign(game, {
    screens: () => ["Ann", "Bob", "Cy"].map((name) => game.player(name).menu?.screen),
  });
}

Deno.test("one player's pause opens the multiplayer screen for all, and any CONTINUE resumes all", () => {
  const game = room();
  game.key("Escape", "Bob");
  assert.deepEqual(game.screens(), Array(3).fill("multiplayer"));
  game.click("CONTINUE", "Cy");
  assert.deepEqual(game.screens(), Array(3).fill(undefined));
  assert.deepEqual(game.story("paused", "resumed"), ["paused Bob player", "resumed Cy"]);
});

Deno.test("LEAVE MISSION removes that player alone, until the last one leaves", () => {
  const game = room();
  for (const name of ["Bob", "Cy"]) {
    game.key("Escape", name);
    game.click("LEAVE MISSION", name);
  }
  game.tick();
  assert.deepEqual(game.imports().pilots().map(({ name }) => name), ["Ann"]);
  assert.equal(game.session.map?.frame, 1);
  game.key("Escape");
  game.click("LEAVE MISSION");
  assert.equal(game.session.mode, "frontend");
});

Deno.test("a lag past 150 pauses the room, and one of 150 does not", () => {
  const game = room();
  game.send({ kind: "lag", ms: 1500 }, "Bob");
  game.tick();
  assert.deepEqual(game.story("paused"), []);
  game.send({ kind: "lag", ms: 1510 }, "Bob");
  game.tick(5);
  assert.deepEqual(game.story("paused"), ["paused Bob lag"]);
});

Deno.test("a lost player gets the dialog, whose OK takes them out", () => {
  const game = room();
  game.send({ kind: "lost" }, "Bob");
  assert.deepEqual(game.screens(), [undefined, "session-lost", undefined]);
  game.click("OK", "Bob");
  assert.deepEqual(game.story("player-lost", "player-left"), [
    "player-lost Bob",
    "player-left Bob",
  ]);
});

Deno.test("a skip is one player's, and the action runs when all have finished", () => {
  const game = room();
  game.imports().queueMovie("Intro");
  game.imports().menuAction({ kind: "endgame" });
  game.tick();
  game.key("Escape", "Bob");
  game.key("Escape", "Cy");
  assert.deepEqual(["Ann", "Bob"].map((name) => game.frame(name).backdrop.kind), [
    "movie",
    "color",
  ]);
  assert.deepEqual(game.story("movie-end"), []);
  game.send({ kind: "leave" });
  game.tick(MOVIE_TICKS);
  assert.deepEqual(game.story("movie-end", "frontend"), [
    "movie-end Movies\\Intro.mpq skipped",
    "frontend",
  ]);
});

Deno.test("a guest's settings are their own, and are never stored", () => {
  const game = room();
  game.send({ kind: "captions", on: false }, "Bob");
  assert.deepEqual([game.player().settings.captions, game.player("Bob").settings.captions], [
    true,
    false,
  ]);
  assert.deepEqual(game.effects, []);
});

Deno.test("a player who joins a paused room finds the menu, and a ninth is refused", () => {
  const game = room();
  game.key("Escape");
  for (const name of "DEFGH") game.join(name);
  assert.equal(game.player("H").menu?.screen, "multiplayer");
  assert.throws(() => game.join("I"), /holds 8 players/);
});
