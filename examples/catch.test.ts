import assert from "node:assert/strict";
import { replay } from "intermission";
import game from "./catch.ts";

Deno.test("winning queues the movie and returns to the front end", async () => {
  const script = `
    map play
    wait 1s
    screenshot goal.png
    win
    wait frontend
    expect movie-queued path=Movies/Victory.mpq`;
  const { events, screenshots } = await replay(script, { game });
  assert.equal(events.find(({ event }) => event === "text-show")?.text, "Catch three to win");
  assert.deepEqual(screenshots[0].frame.size, { width: 1280, height: 720 });
});
