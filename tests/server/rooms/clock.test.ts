import assert from "node:assert/strict";
import { RoomClock, type Timers } from "../../../server/rooms/clock.ts";

/** A clock on timers that the test moves by hand. */
function testClock() {
  let [nowMs, timer] = [0, undefined as { atMs: number; run(): void } | undefined];
  const timers: Timers = {
    now: () => nowMs,
    after(ms, run) {
      timer = { atMs: nowMs + ms, run };
      return () => timer = undefined;
    },
  };
  const seen = { ticks: 0, shown: 0, going: true };
  const clock = new RoomClock(() => (seen.ticks++, seen.going), () => seen.shown++, timers);
  return {
    clock,
    seen,
    /** Lets time pass. Each timer fires `lateMs` after it is due. */
    pass(ms: number, lateMs = 0) {
      const endMs = nowMs + ms;
      while (timer && timer.atMs + lateMs <= endMs) {
        const { atMs, run } = timer;
        [nowMs, timer] = [Math.max(nowMs, atMs + lateMs), undefined];
        run();
      }
      nowMs = endMs;
    },
    /** Lets time pass with the event loop blocked. */
    stall: (ms: number) => nowMs += ms,
  };
}

Deno.test("the room's clock ticks 30 times a second, even on timers that fire late", () => {
  const { clock, seen, pass } = testClock();
  clock.start();
  clock.start();
  pass(60_000, 7);
  assert.deepEqual([seen.ticks, clock.epoch], [1800, 1]);
});

Deno.test("it makes up for a short stall at once, and shows only the last tick", () => {
  const { clock, seen, pass, stall } = testClock();
  clock.start();
  pass(10);
  stall(300);
  pass(0);
  assert.deepEqual([seen.ticks, seen.shown, clock.epoch], [10, 2, 1]);
});

Deno.test("it does not make up for a long stall, and says so by its epoch", () => {
  const { clock, seen, pass, stall } = testClock();
  clock.start();
  pass(10);
  stall(5000);
  pass(0);
  assert.deepEqual([seen.ticks, clock.epoch], [2, 2]);
});

Deno.test("it stops when asked or when a tick says so, and does not make up for that time", () => {
  const { clock, seen, pass } = testClock();
  seen.going = false;
  clock.start();
  pass(400);
  seen.going = true;
  clock.start();
  pass(10);
  clock.stop();
  pass(400);
  assert.deepEqual([seen.ticks, clock.epoch], [2, 2]);
});

Deno.test("with two ticks at once it keeps the rate, and shows half as many", () => {
  const { clock, seen, pass } = testClock();
  clock.ticksAtOnce = 2;
  clock.start();
  pass(10_010, 1);
  assert.deepEqual([seen.ticks, seen.shown, clock.epoch], [301, 151, 1]);
});
