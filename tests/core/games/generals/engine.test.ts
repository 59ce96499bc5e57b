import assert from "node:assert/strict";
import fc from "fast-check";
import { InputError } from "../../../../core/errors.ts";
import { stringTable } from "../../../../core/text/string_table.ts";
import type { Call, ScriptPlan } from "../../../support/generals.ts";
import { stageScripts } from "./rig.ts";

const say = (word: string): Call => ["SPEECH_PLAY", word, 1];
const start = (...then: Call[]): ScriptPlan => ({ name: "Start", then });
const onTimer = (timer: string, ...then: Call[]): ScriptPlan => ({
  name: `On ${timer}`,
  if: [["TIMER_EXPIRED", timer]],
  then,
});

Deno.test("a timer set to N on frame f expires on frame f + N, wherever its script stands", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 200 }), fc.boolean(), (frames, before) => {
      const plans = [start(["SET_TIMER", "t", frames]), onTimer("t", say("up"))];
      const { said } = stageScripts(before ? plans.toReversed() : plans);
      assert.deepEqual(said(210), [`${frames} up`]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

Deno.test("seconds become frames in 32-bit floats, rounded up", () => {
  for (const [seconds, frame] of [[0.1, 3], [0.05, 2], [2, 60]]) {
    const plans = [start(["SET_MILLISECOND_TIMER", "t", seconds]), onTimer("t", say("up"))];
    assert.deepEqual(stageScripts(plans).said(70), [`${frame} up`]);
  }
});

Deno.test("a timer is unexpired until it is set, and then expired until it is stopped", () => {
  const { said } = stageScripts([
    start(["SET_TIMER", "t", 2], ["SET_TIMER", "stop", 5]),
    onTimer("stop", ["STOP_TIMER", "t"], ["RESTART_TIMER", "t"]),
    { ...onTimer("t", say("t")), oneShot: false },
    onTimer("never set", say("never")),
  ]);
  assert.deepEqual(said(20), ["2 t", "3 t", "4 t"]);
});

Deno.test("a timer can be stopped, restarted, lengthened and shortened", () => {
  const { said } = stageScripts([
    start(["SET_TIMER", "t", 10], ["STOP_TIMER", "t"], ["SET_TIMER", "go", 20]),
    onTimer("go", ["RESTART_TIMER", "t"], ["ADD_TO_MSEC_TIMER", 2, "t"], [
      "SUB_FROM_MSEC_TIMER",
      1,
      "t",
    ]),
    onTimer("t", say("t")),
  ]);
  assert.deepEqual(said(100), ["60 t"]);
});

Deno.test("SET_COUNTER keeps a timer running, even one that had come to rest", () => {
  const { said } = stageScripts([
    start(["SET_TIMER", "t", 1], ["SET_TIMER", "later", 10]),
    onTimer("later", ["SET_COUNTER", "t", 5], ["ENABLE_SCRIPT", "On t"]),
    onTimer("t", say("t")),
  ]);
  assert.deepEqual(said(30), ["1 t", "15 t"]);
});

Deno.test("random timers follow the seed, and random seconds are whole", () => {
  const frames = (action: Call) =>
    new Set(Array.from({ length: 30 }, (_, seed) => {
      const [said] = stageScripts([start(action), onTimer("t", say("t"))], { seed }).said(100);
      return parseInt(said);
    }));
  assert.deepEqual(frames(["SET_RANDOM_TIMER", "t", 4, 6]), new Set([4, 5, 6]));
  assert.deepEqual(frames(["SET_RANDOM_MSEC_TIMER", "t", 1.5, 3.5]), new Set([30, 60, 90]));
});

Deno.test("counters compare in six ways", () => {
  const { said } = stageScripts([
    start(["SET_COUNTER", "n", 3], ["INCREMENT_COUNTER", 4, "n"], ["DECREMENT_COUNTER", 2, "n"]),
    ...[4, 5].flatMap((value) =>
      ["<", "<=", "==", ">=", ">", "!="].map((sign, comparison): ScriptPlan => ({
        name: sign,
        if: [["COUNTER", "n", comparison, value]],
        then: [say(`${sign}${value}`)],
      }))
    ),
  ]);
  assert.deepEqual(said(1), ["0 >=4", "0 >4", "0 !=4", "0 <=5", "0 ==5", "0 >=5"]);
});

Deno.test("a later script sees an effect on the same frame, and an earlier one on the next", () => {
  const watcher = (name: string): ScriptPlan => ({
    name,
    if: [["FLAG", "f", 1]],
    then: [say(name)],
  });
  const { said } = stageScripts([
    { name: "Group", scripts: [watcher("grouped")] },
    watcher("earlier"),
    start(["SET_FLAG", "f", 1]),
    watcher("later"),
  ], { otherSides: [[watcher("other side")]] });
  assert.deepEqual(said(3), ["0 later", "0 grouped", "0 other side", "1 earlier"]);
});

Deno.test("a script needs all of one alternative, and an empty one does not count", () => {
  const [yes, world]: Call[] = [["CONDITION_TRUE"], ["PLAYER_ALL_DESTROYED", "Enemy"]];
  const { said } = stageScripts([
    { name: "and", if: [yes, world], then: [say("and")] },
    { name: "or", if: [world], or: [[], [yes, yes]], then: [say("or")] },
    { name: "empty", if: [], then: [say("empty")] },
    { name: "miscounted", if: [["CONDITION_TRUE", 1]], then: [say("miscounted")] },
    { name: "hard only", difficulties: ["hard"], then: [say("hard only")] },
  ]);
  assert.deepEqual(said(3), ["0 or"]);
});

Deno.test("a one-shot script cannot enable itself, and ends on false only with false actions", () => {
  const { said } = stageScripts([
    { name: "Self", then: [say("self"), ["ENABLE_SCRIPT", "Self"]] },
    { name: "Else", if: [["FLAG", "f", 1]], then: [say("never")], else: [say("else")] },
    { name: "Patient", if: [["FLAG", "f", 1]], then: [say("patient")] },
    start(["SET_FLAG", "f", 1]),
  ]);
  assert.deepEqual(said(5), ["0 self", "0 else", "1 patient"]);
});

Deno.test("enabling reaches the first group and the first script of a name, in that case only", () => {
  const off = (name: string, word: string) => ({ name, active: false, then: [say(word)] });
  const { said } = stageScripts([
    start(["ENABLE_SCRIPT", "X"], ["DISABLE_SCRIPT", "On"]),
    off("X", "first"),
    off("X", "second"),
    off("x", "lower"),
    { name: "X", active: false, scripts: [{ name: "In", then: [say("group")] }] },
    { name: "On", scripts: [{ name: "Also in", then: [say("disabled")] }] },
  ]);
  assert.deepEqual(said(3), ["0 first", "0 group"]);
});

Deno.test("a delayed script first comes due within 60 frames, and then keeps its period", () => {
  const plan = { name: "Slow", oneShot: false, delaySeconds: 3, then: [say("x")] };
  const firsts = Array.from({ length: 20 }, (_, seed) => {
    const [first, second] = stageScripts([plan], { seed }).said(160).map((each) => parseInt(each));
    assert(first <= 60);
    assert.equal(second, first + 90);
    return first;
  });
  assert(new Set(firsts).size > 10);
});

Deno.test("while time is frozen timers run, and delayed scripts do not come due", () => {
  const staged = stageScripts([
    { name: "Slow", oneShot: false, delaySeconds: 1, then: [say("slow")] },
    start(["SET_TIMER", "freeze", 100], ["SET_TIMER", "thaw", 200]),
    onTimer("freeze", ["FREEZE_TIME"]),
    onTimer("thaw", ["UNFREEZE_TIME"]),
  ]);
  const frames = staged.said(300).map((each) => parseInt(each));
  const gaps = frames.slice(1).map((frame, index) => frame - frames[index]);
  assert.deepEqual(gaps.filter((gap) => gap !== 30), [130]);
  assert.deepEqual(staged.seen("freeze", "on"), ["100 true", "200 false"]);
});

Deno.test("a subroutine runs at once and only when called, and a group of its name hides it", () => {
  const call = (name: string): Call => ["CALL_SUBROUTINE", name];
  const sub = (name: string) => ({ name, subroutine: true, then: [say(name)] });
  const { said } = stageScripts([
    start(call("sub"), say("between"), call("sub"), call("group"), call("hidden"), call("none")),
    sub("sub"),
    sub("hidden"),
    sub("uncalled"),
    { name: "group", subroutine: true, scripts: [{ name: "a", then: [say("in group")] }] },
    { name: "hidden", scripts: [] },
  ]);
  assert.deepEqual(said(3), ["0 sub", "0 between", "0 in group"]);
});

Deno.test("a subroutine may call itself as a loop", () => {
  const { said } = stageScripts([start(["CALL_SUBROUTINE", "Loop"]), {
    name: "Loop",
    subroutine: true,
    if: [["COUNTER", "n", 0, 400]],
    then: [["INCREMENT_COUNTER", 1, "n"], ["CALL_SUBROUTINE", "Loop"]],
    else: [say("done")],
  }]);
  assert.deepEqual(said(1), ["0 done"]);
});

Deno.test("runaway subroutines end with a message, whether they are deep or wide", () => {
  const calling = (name: string, ...names: string[]): ScriptPlan => ({
    name,
    subroutine: true,
    oneShot: false,
    then: names.map((other) => ["CALL_SUBROUTINE", other]),
  });
  const deep = [calling("0", "1"), calling("1", "0")];
  const wide = Array.from({ length: 60 }, (_, n) => calling(`${n}`, `${n + 1}`, `${n + 1}`));
  for (const [plans, limit] of [[deep, "nest 500 deep"], [wide, "take 100000 steps"]] as const) {
    assert.throws(
      () => stageScripts([start(["CALL_SUBROUTINE", "0"]), ...plans]).run(1),
      (error) =>
        error instanceof InputError &&
        error.message.startsWith(`test.map: Runaway subroutines ${limit} on frame 0: "`),
    );
  }
});

const WAITS: ScriptPlan[] = [
  { name: "Pan", if: [["CAMERA_MOVEMENT_FINISHED"]], then: [say("pan"), ["SET_FLAG", "f", 1]] },
  { name: "Talk", if: [["FLAG", "f", 1], ["HAS_FINISHED_SPEECH", "pan"]], then: [say("talk")] },
  { name: "Tune", oneShot: false, if: [["MUSIC_TRACK_HAS_COMPLETED", "m", 1]], then: [say("m")] },
  {
    name: "Ambush",
    if: [["TEAM_DESTROYED", "Scouts"]],
    then: [["SHOW_MILITARY_CAPTION", "A", 900]],
  },
];

Deno.test("an idle camera has finished, and speech lasts as long as its file or an estimate", () => {
  assert.deepEqual(stageScripts(WAITS).said(200), ["0 pan", "150 talk"]);
  const strings = stringTable([["DIALOGEVENT:panSubtitle", "x".repeat(28)]]);
  assert.deepEqual(stageScripts(WAITS, { strings }).said(200), ["0 pan", "105 talk"]);
  const soundSeconds = new Map([["pan", 1.5]]);
  assert.deepEqual(stageScripts(WAITS, { soundSeconds }).said(200), ["0 pan", "45 talk"]);
  assert.deepEqual(stageScripts(WAITS, { estimates: false }).said(200), ["0 pan"]);
});

Deno.test("waits on music pass only when assumed, and start again once they have passed", () => {
  const staged = stageScripts(WAITS, { assumeFinished: 2 });
  staged.mission.waitingFor();
  assert.deepEqual(staged.said(130), ["0 pan", "60 talk", "60 m", "121 m"]);
});

Deno.test("a script runs only at its own difficulties", () => {
  const plans = ["easy", "normal", "hard"].map((name) => ({
    name,
    difficulties: [name],
    then: [say(name)],
  }));
  assert.deepEqual(stageScripts(plans).said(1), ["0 normal"]);
  assert.deepEqual(stageScripts(plans, { difficulty: "hard" }).said(1), ["0 hard"]);
});

Deno.test("a mission says what each script waits for, those with text first", () => {
  const { run } = stageScripts([
    start(["SET_TIMER", "t", 10]),
    { ...onTimer("t", say("t")), or: [[["CONDITION_TRUE"], ["COUNTER", "n", 4, 2]]] },
    { name: "Only units", if: [["CONDITION_FALSE"]], then: [["NAMED_DELETE", "Tank"]] },
    WAITS[2],
    { name: "Won", if: [["PLAYER_ALL_DESTROYED", "GLA"]], then: [["VICTORY"]] },
    WAITS[3],
  ]);
  assert.deepEqual(run(4).mission.waitingFor(), [
    `"Ambush" waits until team Scouts is destroyed`,
    `"On t" waits until timer t runs out (7 frames left), or counter n > 2 (it is 0)`,
    `"Tune" waits until music m ends (--assume-finished SECONDS lets it pass)`,
    `"Won" waits until player GLA has lost everything (only in the game)`,
  ]);
});

Deno.test("a triggered script runs in the next frame, and a wrong name gets a suggestion", () => {
  const { run, mission, seen } = stageScripts(WAITS);
  run(5).mission.trigger("Ambush");
  run(5);
  assert.deepEqual(seen("caption-show", "label"), ["5 A"]);
  assert(!mission.waitingFor().some((line) => line.includes("Ambush")));
  assert.throws(() => mission.trigger("ambsh"), /no script named "ambsh"[^]*Did you mean "Ambush"/);
});

function anyScript() {
  const name = fc.constantFrom("a", "b", "c");
  const frames = fc.integer({ min: 0, max: 20 });
  const condition = fc.oneof(
    fc.tuple(fc.constant("TIMER_EXPIRED"), name),
    fc.tuple(fc.constant("FLAG"), name, fc.nat(1)),
    fc.tuple(fc.constant("COUNTER"), name, fc.nat(5), frames),
    fc.tuple(fc.constant("HAS_FINISHED_SPEECH"), name),
    fc.tuple(fc.constantFrom("CONDITION_TRUE", "CAMERA_MOVEMENT_FINISHED")),
  );
  const action = fc.oneof(
    fc.tuple(fc.constantFrom("SET_TIMER", "SET_COUNTER", "SET_FLAG"), name, frames),
    fc.tuple(fc.constantFrom("ENABLE_SCRIPT", "DISABLE_SCRIPT", "STOP_TIMER"), name),
    fc.tuple(fc.constant("ZOOM_CAMERA"), fc.nat(2), fc.nat(1)),
    name.map(say),
  );
  return fc.record({
    name,
    if: fc.array(condition, { maxLength: 2 }),
    then: fc.array(action, { maxLength: 3 }),
    else: fc.array(action, { maxLength: 1 }),
    oneShot: fc.boolean(),
    delaySeconds: fc.nat(1),
  });
}

Deno.test("skipping quiet frames changes nothing", () => {
  const restless: ScriptPlan = {
    name: "Restless",
    oneShot: false,
    then: [["INCREMENT_COUNTER", 1, "z"]],
  };
  fc.assert(
    fc.property(fc.array(anyScript(), { minLength: 1, maxLength: 6 }), (plans) => {
      const [quiet, busy] = [plans, [...plans, restless]].map((all) =>
        stageScripts(all, { assumeFinished: 1 }).said(200)
      );
      assert.deepEqual(quiet, busy);
    }),
    { seed: 2, numRuns: 300 },
  );
});

Deno.test("nothing happens once a mission has settled", () => {
  let settled = 0;
  fc.assert(
    fc.property(fc.array(anyScript(), { minLength: 1, maxLength: 5 }), (plans) => {
      const { run, mission, events } = stageScripts(plans, { assumeFinished: 1 });
      for (let frame = 0; frame < 100 && !mission.settled(); frame++) run(1);
      if (!mission.settled()) return;
      settled++;
      assert.equal(events.length, run(200).events.length);
    }),
    { seed: 1, numRuns: 200 },
  );
  assert(settled > 50);
});

Deno.test("false actions do not run on a condition that we cannot answer", () => {
  const unknown = ["PLAYER_HAS_POWER", "Player"] as const;
  const { said } = stageScripts([
    { name: "Alone", if: [unknown], else: [say("guessed")] },
    { name: "Either", if: [["FLAG", "f", 1]], or: [[unknown]], else: [say("guessed")] },
    { name: "Both", if: [unknown, ["FLAG", "f", 1]], else: [say("known")] },
  ]);
  assert.deepEqual(said(3), ["0 known"]);
});
