import assert from "node:assert/strict";
import fc from "fast-check";
import { moviePath } from "../../../core/paths.ts";
import type { GameImports } from "../../../core/session/game.ts";
import { MOVIE_TICKS, testSession } from "../../support/session.ts";

const FLOW = ["movie-start", "movie-end", "menu-action", "map-start", "frontend"];

/** A mission that does each thing on its frame, and counts its steps. */
function mission(plan: Record<number, (imports: GameImports) => void>) {
  const counted = { steps: 0 };
  const game = testSession({
    first: (imports) => ({ step: () => plan[counted.steps++]?.(imports) }),
  });
  return Object.assign(game, { counted });
}

const ending = (...movies: string[]) => (imports: GameImports) => {
  movies.forEach(imports.queueMovie);
  imports.menuAction({ kind: "changelevel", map: "harbor" });
};

Deno.test("a movie's name becomes its path", () => {
  assert.equal(moviePath("HumanEd"), "Movies\\HumanEd.mpq");
  assert.equal(moviePath("intro.avi"), "Movies\\intro.avi");
  assert.equal(moviePath("Cuts/intro"), "Cuts\\intro");
  assert.equal(moviePath("Movies\\\\HumanEd.mpq"), "Movies\\HumanEd.mpq");
});

Deno.test("the mission freezes behind its movie, and the action follows the movie's end", () => {
  const game = mission({ 0: ending("Intro") });
  game.tick(MOVIE_TICKS);
  assert.deepEqual(game.story(...FLOW), ["map-start first", "movie-start Movies\\Intro.mpq"]);
  game.tick();
  assert.equal(game.counted.steps, 1);
  assert.deepEqual(game.story(...FLOW).slice(2), [
    "movie-end Movies\\Intro.mpq eof",
    "menu-action changelevel harbor",
    "map-start harbor",
  ]);
});

Deno.test("nothing is played or loaded from inside a mission's frame", () => {
  const game = mission({
    0(imports) {
      ending("Intro")(imports);
      imports.playMovie("Now");
      assert.deepEqual(game.effects, []);
    },
  });
  game.tick();
  assert.deepEqual(game.story("movie-start"), ["movie-start Movies\\Now.mpq"]);
});

Deno.test("a queued movie waits for an action minutes later, and the last action wins", () => {
  const game = mission({
    0: (imports) => imports.queueMovie("Intro"),
    4000(imports) {
      imports.menuAction({ kind: "changelevel", map: "harbor" });
      imports.menuAction({ kind: "endgame" });
    },
  });
  game.tick(4000);
  assert.deepEqual(game.story("movie-start"), []);
  game.tick(1 + MOVIE_TICKS);
  assert.deepEqual(game.story("menu-action", "frontend"), ["menu-action endgame", "frontend"]);
});

Deno.test("the action runs once after a missing movie, a decode error or a skip", () => {
  const game = mission({ 0: ending("Missing", "Broken", "Dull") });
  game.tick();
  game.session.endMovie("error");
  game.tick();
  game.key("Escape");
  game.tick(100);
  assert.deepEqual(game.story(...FLOW, "paused").slice(1), [
    "movie-end Movies\\Missing.mpq unavailable",
    "movie-start Movies\\Broken.mpq",
    "movie-end Movies\\Broken.mpq error",
    "movie-start Movies\\Dull.mpq",
    "movie-end Movies\\Dull.mpq skipped",
    "menu-action changelevel harbor",
    "map-start harbor",
  ]);
});

Deno.test("a held Escape skips one movie and nothing more", () => {
  const game = mission({ 0: ending("One", "Two") });
  game.tick();
  for (let repeat = 0; repeat < 40; repeat++) {
    game.send({ kind: "keydown", code: "Escape" });
    game.tick();
  }
  game.send({ kind: "keyup", code: "Escape" });
  assert.deepEqual(game.story("movie-end", "paused"), [
    "movie-end Movies\\One.mpq skipped",
    "movie-end Movies\\Two.mpq eof",
  ]);
});

Deno.test("what is pressed over a movie never reaches the mission, and losing focus does not skip", () => {
  const game = mission({ 0: (imports) => imports.playMovie("Intro") });
  game.tick();
  game.send({ kind: "blur" });
  game.send({ kind: "keydown", code: "Space" });
  game.key("F1");
  game.tick(MOVIE_TICKS);
  assert.deepEqual(game.story("movie-end", "paused"), ["movie-end Movies\\Intro.mpq eof"]);
  assert.equal(game.player().controls.held("FIRE LASERS"), false);
});

Deno.test("a movie keeps its aspect, hides the cursor and suspends the music", () => {
  const game = mission({ 0: (imports) => imports.playMovie("Intro") });
  game.tick();
  const rect = { x: 0, y: 80, width: 640, height: 320 };
  assert.deepEqual(game.frame().backdrop, { kind: "movie", rect });
  assert.equal(game.frame().systemCursor, false);
  assert.equal(game.player().mixer.musicPaused, true);
  game.tick(MOVIE_TICKS);
  assert.equal(game.player().mixer.musicPaused, false);
});

Deno.test("a movie played over the pause menu leaves the mission paused", () => {
  const game = mission({});
  game.key("Escape");
  game.session.playMovie({ path: "Movies\\Intro.mpq" });
  game.tick(MOVIE_TICKS + 10);
  assert.equal(game.counted.steps, 0);
  assert.equal(game.player().menu?.screen, "main");
});

for (const label of ["RESTART", "LEAVE MISSION"]) {
  Deno.test(`${label} empties the queue`, () => {
    const game = mission({ 0: (imports) => imports.queueMovie("Intro") });
    game.tick();
    game.key("Escape");
    game.click(label);
    assert.deepEqual(game.session.queuedMovies, []);
    assert.deepEqual(game.story("movie-start"), []);
    assert.equal(game.story("menu-action").length, 1);
  });
}

Deno.test("a change to a map that is not there returns to the front end", () => {
  const game = mission({
    0: (imports) => imports.menuAction({ kind: "changelevel", map: "nowhere" }),
  });
  game.tick();
  assert.deepEqual(game.story("map-missing", "frontend"), ["map-missing nowhere", "frontend"]);
  assert.equal(game.events.at(-1)?.frame, null);
});

Deno.test("whatever happens, movies never overlap, and no step or action runs behind one", () => {
  const moves = ["queue", "missing", "play", "level", "end", "escape", "error", "tick", "wait"];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...moves), { maxLength: 60 }), (plan) => {
      const map = (imports: GameImports) => ({ step: () => imports.trace("step") });
      const game = testSession({ first: map });
      const perform: Record<string, () => void> = {
        queue: () => game.imports().queueMovie("Queued"),
        missing: () => game.imports().queueMovie("Missing"),
        play: () => game.session.playMovie({ path: "Now" }),
        level: () => game.imports().menuAction({ kind: "changelevel", map: "first" }),
        end: () => game.imports().menuAction({ kind: "endgame" }),
        escape: () => game.key("Escape"),
        error: () => game.session.endMovie("error"),
        tick: () => game.tick(),
        wait: () => game.tick(MOVIE_TICKS),
      };
      for (const move of plan) {
        perform[move]();
        game.tick(0);
      }
      let playing = false;
      for (const { event } of game.events) {
        if (["step", "menu-action", "movie-start"].includes(event)) assert(!playing, event);
        if (event.match(/movie-(start|end)/)) playing = event === "movie-start";
      }
      const asked = plan.filter((move) => move === "level" || move === "end").length;
      assert(game.story("menu-action").length <= asked);
    }),
    { seed: 1, numRuns: 200 },
  );
});
