import assert from "node:assert/strict";
import { mapCutscenes } from "../../../../core/games/generals/cutscenes/map.ts";
import { parseMap } from "../../../../core/games/generals/map/parse.ts";
import { generalsMission } from "../../../../core/games/generals/mission.ts";
import { stringTable } from "../../../../core/text/string_table.ts";
import {
  buildMap,
  type Call,
  type GroupPlan,
  type MapOptions,
  type ScriptPlan,
} from "../../../support/generals.ts";
import { mode } from "./rig.ts";

const caption = (label: string): Call => ["SHOW_MILITARY_CAPTION", label, 3000];
const timer = (name: string, seconds: number): Call => ["SET_MILLISECOND_TIMER", name, seconds];
const after = (name: string): Call[] => [["TIMER_EXPIRED", name]];
const NEEDS_PLAY: Call[] = [["PLAYER_ALL_DESTROYED", "GLA"]];
const BARS: Call = ["CAMERA_LETTERBOX_BEGIN"];
const NO_BARS: Call = ["CAMERA_LETTERBOX_END"];

const strings = stringTable([["Hello", "Good day"], ["DIALOGEVENT:SaidSubtitle", "Words"]]);

function open(plans: (ScriptPlan | GroupPlan)[], options: MapOptions = {}) {
  const scripts = parseMap(buildMap(plans, { ...options, form: "bare" }), "test.map");
  const { cutscenes, playCutscene } = mapCutscenes({ scripts, strings });
  const start = generalsMission({ scripts, strings, playCutscene });
  function play(name: string) {
    const staged = mode<ReturnType<typeof start>>({ start, strings });
    let [frame, startedAt, finishedAt] = [0, NaN, NaN];
    staged.mission.cutscene(name, {
      started: () => startedAt = frame,
      finished: () => finishedAt = frame,
    });
    for (; Number.isNaN(finishedAt) && frame < 30_000; frame++) staged.run(1);
    const captions = staged.events
      .filter(({ event, frame }) => event === "caption-show" && frame >= startedAt)
      .map(({ frame, label }) => `${frame - startedAt} ${label}`);
    return { ...staged, captions, startedAt, frames: finishedAt - startedAt };
  }
  return { outlines: cutscenes(), play };
}

Deno.test("every script with text or a movie is listed, in play order and with what starts it", () => {
  const { outlines } = open([
    { name: "Unused", active: false, then: [caption("U")] },
    { name: "Won", if: NEEDS_PLAY, then: [caption("W"), timer("end", 5)] },
    { name: "End", if: after("end"), then: [["VICTORY"]] },
    { name: "Second", if: after("b"), then: [["MOVIE_PLAY_FULLSCREEN", "Outro"]] },
    { name: "First", if: after("a"), then: [["SPEECH_PLAY", "Said", 0]] },
    {
      name: "Lost",
      if: [["TEAM_DESTROYED", "Scouts"]],
      then: [caption("L"), timer("b", 9), timer("a", 2.5), ["ENABLE_SCRIPT", "Hint"]],
      difficulties: ["hard"],
    },
    { name: "Hint", active: false, then: [["INGAME_POPUP_MESSAGE", "P", 10, 10, 200, 1]] },
    { name: "Silent", then: [["SPEECH_PLAY", "NoSubtitle", 0]] },
    { name: "Lost", if: NEEDS_PLAY, else: [["DISPLAY_TEXT", "E"]] },
    { name: "Opening", then: [caption("Hello")] },
  ]);
  assert.deepEqual(outlines.map(({ name, starts, neverRuns }) => [name, starts, !!neverRuns]), [
    ["Opening", "the map starts", false],
    ["Lost", "team Scouts is destroyed (on hard)", false],
    ["Hint", '"Lost" enables it', false],
    ["First", "timer a runs out", false],
    ["Second", "timer b runs out", false],
    ["Lost (2)", "it is not so that player GLA has lost everything", false],
    ["Won", "player GLA has lost everything", false],
    ["Unused", "nothing enables it", true],
  ]);
  const [{ kind, text, durationMs, timedBy }] = outlines[3].lines;
  assert.deepEqual(
    [kind, text, durationMs, timedBy],
    ["caption", "Words", 8000, 'script "First", after timer a, which "Lost" sets to 2.5 s'],
  );
  assert.deepEqual(outlines[4].movies, ["Outro"]);
});

Deno.test("a script of the opening plays where it comes, and any other after the opening", () => {
  const { play } = open([
    { name: "Start", then: [BARS, timer("a", 10), timer("end", 40)] },
    { name: "Title", if: after("a"), then: [caption("T")] },
    { name: "End", if: after("end"), then: [NO_BARS] },
    { name: "Later", if: NEEDS_PLAY, then: [caption("L")] },
  ]);
  assert.equal(play("Title").startedAt, 300);
  const later = play("Later");
  assert.deepEqual(later.captions, ["0 L"]);
  assert.ok(later.startedAt >= 1200);
});

Deno.test("a scene in the middle of a cinematic is reached through the scenes before it", () => {
  const { play } = open([
    { name: "Won", if: NEEDS_PLAY, then: [BARS, ["SET_FLAG", "outro", 1]] },
    { name: "One", if: [["FLAG", "outro", 1]], then: [caption("1"), timer("two", 5)] },
    { name: "Two", if: after("two"), then: [caption("2"), timer("three", 4)] },
    { name: "Three", if: after("three"), then: [caption("3")] },
  ]);
  const { captions, seen } = play("Two");
  assert.deepEqual(captions, ["0 2", "120 3"]);
  assert.deepEqual(seen("letterbox", "on").map((each) => each.split(" ")[1]), ["true"]);
  assert.equal(seen("caption-show", "label").length, 3);
});

Deno.test("a wait on play passes inside the letterbox, and ends the cutscene outside it", () => {
  const { captions, frames } = open([
    { name: "A", if: NEEDS_PLAY, then: [BARS, caption("A"), ["ENABLE_SCRIPT", "B"]] },
    { name: "B", active: false, if: NEEDS_PLAY, then: [caption("B"), NO_BARS, timer("c", 1)] },
    { name: "C", if: after("c"), then: [caption("C"), ["ENABLE_SCRIPT", "D"], timer("e", 300)] },
    { name: "D", active: false, if: NEEDS_PLAY, then: [caption("D")] },
    { name: "E", if: after("e"), then: [caption("E")] },
  ]).play("A");
  assert.deepEqual(captions, ["0 A", "60 B", "90 C"]);
  assert.ok(frames <= 120);
});

Deno.test("an opening that waits for play is ended before another cutscene", () => {
  const { seen, fade } = open([
    { name: "Start", then: [BARS, ["CAMERA_FADE_MULTIPLY", 1, 0, 1, 100_000, 1]] },
    { name: "Hint", if: NEEDS_PLAY, then: [caption("H")] },
  ]).play("Hint");
  assert.match(seen("letterbox", "on").at(-1)!, /false/);
  assert.equal(fade(), undefined);
});

Deno.test("a cutscene does not start in the fade that ends the opening", () => {
  const { startedAt } = open([
    { name: "Start", then: [["CAMERA_FADE_MULTIPLY", 1, 0, 30, 200, 30]] },
    { name: "Hint", if: NEEDS_PLAY, then: [caption("H")] },
  ]).play("Hint");
  assert.ok(startedAt >= 260 && startedAt <= 270);
});

Deno.test("what is assumed neither ends the map nor takes the cutscene's caption away", () => {
  const lost: Call[] = [["FLAG", "lost", 1]];
  const { captions, events } = open([
    { name: "Mine", if: lost, then: [caption("Mine")] },
    { name: "Other", if: lost, then: [caption("Other"), ["DEFEAT"]] },
  ]).play("Mine");
  assert.deepEqual(captions, ["0 Mine"]);
  assert.ok(!events.some(({ event }) => event === "defeat"));
});

Deno.test("the unit that would have set a cutscene off is there, and the camera looks at it", () => {
  const corners: [number, number][] = [[600, 500], [700, 500], [700, 600], [600, 600]];
  const { scene, mission } = open([
    { name: "Bridge", if: [["NAMED_ENTERED_AREA", "Hero", "Bridge"]], then: [caption("B")] },
  ], {
    layout: {
      size: 100,
      objects: [{ template: "AmericaInfantryRanger", at: [200, 200], name: "Hero" }],
      areas: { Bridge: { corners } },
    },
  }).play("Bridge");
  const { backdrop } = scene();
  assert.ok(backdrop?.kind === "stage");
  const places = [...backdrop.shot.figures, mission.camera().aim].map(({ x, y }) => [x, y]);
  assert.deepEqual(places, [[650, 550], [650, 550]]);
});

Deno.test("with no InitialCameraPosition, the camera starts at the first player's base", () => {
  const layout = {
    size: 100,
    waypoints: { Player_1_Start: { at: [500, 400] as [number, number] } },
  };
  const { mission, scene } = open([{ name: "A", then: [caption("A")] }], { layout }).play("A");
  const { backdrop } = scene();
  assert.ok(backdrop?.kind === "stage");
  const places = [mission.camera().aim, ...backdrop.set.props].map(({ x, y }) => [x, y]);
  assert.deepEqual(places, [[500, 400], [500, 400]]);
});

Deno.test("false branches, subroutines, loops and pop-ups are played, and come to an end", () => {
  const { outlines, play } = open([
    { name: "Else", if: [["CONDITION_TRUE"]], else: [caption("Else")] },
    { name: "Called", subroutine: true, then: [caption("Called")] },
    { name: "Caller", if: NEEDS_PLAY, then: [["CALL_SUBROUTINE", "Called"]] },
    { name: "Loop", oneShot: false, if: after("t"), then: [caption("Loop"), timer("t", 5)] },
    { name: "Popup", then: [caption("Popup"), ["INGAME_POPUP_MESSAGE", "P", 0, 0, 99, 1]] },
  ]);
  assert.equal(outlines.length, 4);
  for (const { name } of outlines) {
    const { captions, frames } = play(name);
    assert.equal(captions[0], `0 ${name}`);
    assert.ok(frames < 300, name);
  }
});

Deno.test("a cutscene tags only the units that its own scripts use", () => {
  const tank = (name: string, x: number) => (
    { template: "ChinaTankBattleMaster", name, at: [x, 300] as [number, number] }
  );
  const move = (unit: string): Call => ["MOVE_NAMED_UNIT_TO", unit, "InitialCameraPosition"];
  const { scene } = open([
    { name: "Elsewhere", if: NEEDS_PLAY, then: [move("Extra")] },
    { name: "Scene", then: [caption("A"), move("Lead"), timer("t", 1)] },
    { name: "Next", if: after("t"), then: [caption("B"), move("Second")] },
  ], {
    layout: {
      size: 100,
      objects: [tank("Lead", 280), tank("Second", 300), tank("Extra", 320)],
      waypoints: { InitialCameraPosition: { at: [300, 300] } },
    },
  }).play("Scene");
  const { backdrop } = scene();
  assert.ok(backdrop?.kind === "stage");
  assert.deepEqual(backdrop.shot.figures.map(({ name }) => name), ["Lead", "Second", undefined]);
});
