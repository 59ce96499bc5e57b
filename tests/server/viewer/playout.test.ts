import assert from "node:assert/strict";

// Hidden from the type checker, because the module needs the browser's types.
const { Playout } = await import(import.meta.resolve("../../../server/viewer/playout.ts"));

/** A playout with a lead of 100 ms, on a sound card and a clock that the test moves. */
function startPlayout(state = "running") {
  const sources: {
    startedAt?: number;
    stopped?: boolean;
    buffer?: { channels: Float32Array[] };
  }[] = [];
  const context = {
    state,
    nowMs: 50_000,
    currentTime: 10,
    outputLatency: 0.03,
    timestamp: { contextTime: 9.96, performanceTime: 49_995 },
    getOutputTimestamp: () => context.timestamp,
    createBuffer(count: number, length: number) {
      const channels = Array.from({ length: count }, () => new Float32Array(length));
      return { channels, getChannelData: (index: number) => channels[index] };
    },
    createBufferSource() {
      const source = {
        stopped: false,
        connect() {},
        start: (startedAt: number) => Object.assign(source, { startedAt }),
        stop: () => Object.assign(source, { stopped: true }),
      };
      sources.push(source);
      return source;
    },
  };
  const playout = new Playout(() => {}, context, () => context.nowMs);
  playout.leadMs = 100;
  const startsMs = () => sources.map(({ startedAt }) => Math.round(startedAt! * 1000));
  return { playout, context, sources, startsMs };
}

const PCM = Int16Array.of(16384, -32768);

Deno.test("sound starts after the lead, and what follows joins it however it arrives", () => {
  const { playout, context, sources, startsMs } = startPlayout();
  playout.play(2000, PCM);
  context.currentTime += 0.09;
  playout.play(2020, PCM);
  playout.play(2040, PCM);
  assert.deepEqual(startsMs(), [10_100, 10_120, 10_140]);
  assert.deepEqual(sources[0].buffer!.channels.map(([sample]) => sample), [0.5, -1]);
});

Deno.test("late sound gets a new lead, and sound that has drifted ahead replaces what waits", () => {
  const { playout, context, sources, startsMs } = startPlayout();
  playout.play(0, PCM);
  context.currentTime = 11;
  playout.play(20, PCM);
  assert.ok(sources.every(({ stopped }) => !stopped));
  playout.play(1000, PCM);
  assert.deepEqual(startsMs(), [10_100, 11_100, 11_100]);
  assert.deepEqual(sources.map(({ stopped }) => stopped), [true, true, false]);
});

Deno.test("pictures follow the output timestamp, unless it is wrong as in WebKit", () => {
  const { playout, context } = startPlayout();
  assert.equal(playout.heardMs(), -Infinity);
  playout.follow(2000);
  assert.equal(Math.round(playout.heardMs()), 1865);
  context.timestamp = { contextTime: 0.0002, performanceTime: 49_995 };
  assert.equal(Math.round(playout.heardMs()), 1870);
});

Deno.test("while the browser allows no sound, none is played and pictures follow the clock", () => {
  const { playout, context, sources } = startPlayout("suspended");
  playout.follow(2000);
  playout.play(2000, PCM);
  context.nowMs += 600;
  assert.deepEqual([playout.heardMs(), sources], [2500, []]);
});
