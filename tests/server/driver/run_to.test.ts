import assert from "node:assert/strict";
import type { Game, TraceEvent } from "../../../mod.ts";
import { SessionDriver } from "../../../server/driver/driver.ts";
import { openGame } from "../../../server/games/open.ts";
import { systemTest } from "../../support/needs.ts";

const game: Game = {
  name: "Seek",
  maps: {
    first: (imports) => ({
      step: () => imports.menuAction({ kind: "changelevel", map: "second" }),
    }),
    second: (imports) => (imports.setProgress("reached", "yes"), {}),
  },
};

async function started() {
  const events: TraceEvent[] = [];
  const driver = await SessionDriver.open(await openGame({ game }), {
    onEvent: (event) => events.push(event),
  });
  driver.send("Ann", { kind: "join", size: { width: 640, height: 480 } });
  await driver.startMap("first");
  return Object.assign(driver, { events });
}

systemTest("running to a time crosses maps, stores nothing, and holds input back", [], async () => {
  await using driver = await started();
  const running = driver.runTo(10_000);
  driver.send("Ann", { kind: "pause" });
  assert.equal(await running, true);
  assert.deepEqual(driver.events.map(({ ms, event }) => `${ms} ${event}`), [
    ...["0 map-start", "33 menu-action", "33 map-start", "10000 paused", "10000 screen"],
  ]);
  assert.deepEqual([driver.session.progress.size, driver.profile.progress.size], [1, 0]);
});

systemTest("timers fire during a long run, and a later run replaces it", [], async () => {
  await using driver = await started();
  await driver.runTo(1000);
  const endless = driver.runTo(Infinity);
  await new Promise((resume) => setTimeout(resume, 20));
  const untilMs = driver.session.nowMs + 1000;
  assert.deepEqual(await Promise.all([endless, driver.runTo(untilMs)]), [false, true]);
  assert.deepEqual([Math.round(driver.session.nowMs - untilMs), driver.busy], [0, false]);
});
