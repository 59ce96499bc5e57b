import assert from "node:assert/strict";
import { findCutscene } from "../../../core/cutscenes/outline.ts";
import { testSession } from "../../support/session.ts";

const outline = (name: string) => ({ name, starts: "", lines: [], movies: [] });

/** A map whose opening lasts 100 frames, after which `act` is the cutscene. */
function playing(act: (imports) => void) {
  const game = testSession();
  game.session.startMap("harbor", {
    cutscenes: () => [outline("Bridge_Talk")],
    start(imports) {
      let [frame, signals] = [0, undefined];
      return {
        cutscene: (_, given) => signals = given,
        step() {
          if (frame === 0) {
            imports.dialogue("Guide", "Opening", 60_000);
            imports.playMovie("Opening");
            imports.setProgress("seen", "true");
          }
          if (frame++ !== 100) return;
          signals.started();
          act(imports);
          signals.finished();
        },
      };
    },
  });
  game.session.playCutscene("bridge talk");
  assert(game.session.busy);
  while (game.session.prepareCutscene());
  return game;
}

Deno.test("a cutscene's opening takes no time, and is not traced, played or stored", () => {
  const game = playing((imports) => imports.dialogue("Ann", "Halt", 1000));
  assert.equal(game.session.ticks, 0);
  game.tick(30);
  assert.equal(game.session.cutscene, "Bridge_Talk");
  game.tick(1);
  assert.deepEqual(
    game.story("dialogue", "movie-start", "unlock", "cutscene-start", "cutscene-end"),
    ["cutscene-start Bridge_Talk", "dialogue Ann Halt 1000", "cutscene-end Bridge_Talk"],
  );
  assert.equal(game.session.progress.size, 0);
});

Deno.test("a cutscene waits for a long last line, but not for one that is meant to stay", () => {
  for (const [lineSeconds, seconds] of [[18, 18], [9999, 10]]) {
    const game = playing((imports) => imports.dialogue("Ann", "Halt", lineSeconds * 1000));
    game.tick(seconds * 30 - 1);
    assert.equal(game.session.cutscene, "Bridge_Talk");
    game.tick(2);
    assert.equal(game.session.cutscene, undefined);
  }
});

Deno.test("a cutscene ends after its closing movie, and before its menu action", () => {
  const game = playing((imports) => {
    imports.queueMovie("Ending");
    imports.menuAction({ kind: "endgame" });
  });
  game.tick(60);
  assert.deepEqual(
    game.story("movie-end", "cutscene-end", "menu-action").map((line) => line.split(" ")[0]),
    ["movie-end", "cutscene-end", "menu-action"],
  );
});

Deno.test("an unknown cutscene gets the nearest names", () => {
  const outlines = ["Victory", "Intro_Cinematic", "Outro", "Bridge"].map(outline);
  assert.throws(() => findCutscene("intro", outlines), /nearest are "Intro_Cinematic", "Outro"/);
});
