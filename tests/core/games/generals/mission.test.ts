import assert from "node:assert/strict";
import { stringTable } from "../../../../core/text/string_table.ts";
import type { Call } from "../../../support/generals.ts";
import { stageScripts } from "./rig.ts";

const strings = stringTable([
  ["MAP:A", "Alpha"],
  ["DIALOGEVENT:HelloSubtitle", "Hello there"],
  ["DIALOGEVENT:StarredSubtitle", "*Not shown"],
  ["DIALOGEVENT:EmptySubtitle", ""],
]);
const moviePaths = new Map([["Intro", "Data\\Movies\\intro.bik"]]);
const doing = (...then: Call[]) => stageScripts([{ name: "Start", then }], { strings, moviePaths });

/** The grey of the fade after each of so many frames. */
function greys({ run, fade }: ReturnType<typeof doing>, frames: number) {
  return Array.from({ length: frames }, () => {
    run(1);
    return fade() && fade()!.rgb & 0xff;
  });
}

Deno.test("text, bars and music reach the display and the mixer", () => {
  const { events } = doing(
    ["SHOW_MILITARY_CAPTION", "MAP:A", 1000],
    ["DISPLAY_CINEMATIC_TEXT", "map:a", "Arial - Size:14", 1],
    ["DISPLAY_TEXT", "Typed in"],
    ["CAMERA_LETTERBOX_BEGIN"],
    ["MUSIC_SET_TRACK", "Tune", 0, 0],
    ["CAMERA_LETTERBOX_END"],
  ).run(31);
  assert.deepEqual(events.map((event) => Object.values(event).join(" ")), [
    "0 caption-show MAP:A Alpha 1000",
    "0 text-show map:a Alpha 1000 Arial - Size:14",
    "0 message MISSING: 'Typed in' Typed in 8000",
    "0 letterbox true",
    "0 music Tune",
    "0 letterbox false",
    "30 text-hide",
  ]);
});

Deno.test("speech shows its subtitle for eight seconds, unless that is absent, empty or starred", () => {
  const lines = ["Hello", "Starred", "Empty", "Absent"].map((name): Call => ["SPEECH_PLAY", name]);
  const { seen } = doing(...lines).run(400);
  assert.equal(seen("speech", "name").length, 4);
  assert.deepEqual(seen("caption-show", "text"), ["0 Hello there"]);
  assert.deepEqual(seen("caption-hide", "event"), [`${240 + 76} caption-hide`]);
});

Deno.test("every map comes up from black over 33 frames", () => {
  const staged = doing();
  assert.deepEqual(staged.fade(), { blend: "multiply", rgb: 0, opacity: 1 });
  const rising = Array.from({ length: 33 }, (_, frame) => Math.round(255 * (frame + 1) / 34));
  assert.deepEqual(greys(staged, 34), [...rising, undefined]);
});

Deno.test("a fade rises, holds and falls, and is traced once", () => {
  const staged = doing(["CAMERA_FADE_ADD", 0, 0.8, 2, 1, 3]);
  assert.deepEqual(greys(staged, 8), [0, 102, 204, 204, 153, 102, 51, undefined]);
  const course = { from: 0, to: 0.8, riseFrames: 2, holdFrames: 1, fallFrames: 3 };
  const look = { blend: "add", color: "#ffffff", duration: 200, texture: "" };
  assert.deepEqual(staged.events, [{ frame: 0, event: "fade", ...look, ...course }]);
});

Deno.test("a fade with no rise takes its first step at once", () => {
  const staged = doing(["CAMERA_FADE_SUBTRACT", 0, 1, 0, 2, 0]);
  assert.deepEqual(greys(staged, 3), [255, 255, undefined]);
});

Deno.test("each kind of fade has its blend, and its value is clamped", () => {
  for (const blend of ["add", "subtract", "saturate", "multiply"]) {
    const staged = doing([`CAMERA_FADE_${blend.toUpperCase()}`, 0, 7, 0, 5, 0]).run(1);
    assert.deepEqual(staged.fade(), { blend, rgb: 0xffffff, opacity: 1 });
  }
});

Deno.test("a movie plays by its name in Video.ini, and an unknown name warns once", () => {
  const play = (name: string): Call => ["MOVIE_PLAY_FULLSCREEN", name];
  const { seen } = doing(play("Intro"), play("intro"), play("intro"), ["MOVIE_PLAY_RADAR", "R"])
    .run(1);
  assert.deepEqual(seen("movie", "path"), ["0 Data\\Movies\\intro.bik"]);
  assert.deepEqual(seen("radar-movie", "name"), ["0 R"]);
  assert.deepEqual(seen("warning", "message"), [
    '0 test.map: Video.ini has no movie named "intro"\n  hint: Did you mean "Intro"?',
  ]);
});

Deno.test("a defeat stops the scripts but not the fade, and the map ends four seconds later", () => {
  const staged = stageScripts([
    { name: "Lose", then: [["DEFEAT"], ["VICTORY"]] },
    { name: "Talk", oneShot: false, then: [["SPEECH_PLAY", "x", 1]] },
  ]);
  const told = staged.run(300).events.map(({ frame, event }) => `${frame} ${event}`);
  assert.deepEqual(told, ["0 defeat", "0 speech", "120 menu-action"]);
  assert.equal(staged.fade(), undefined);
  assert.deepEqual(staged.mission.waitingFor(), ["The scripts have stopped after a defeat"]);
});

Deno.test("win is a victory", () => {
  const { run, mission, seen } = doing();
  mission.win();
  run(200);
  assert.deepEqual(seen("victory", "event"), ["0 victory"]);
  assert.deepEqual(seen("menu-action", "kind"), ["119 endgame"]);
});

Deno.test("a quick victory ends the map in the next frame, with no banner", () => {
  const { seen, scene } = doing(["QUICKVICTORY"]).run(3);
  assert.deepEqual([...seen("victory", "event"), ...seen("menu-action", "kind")], [
    "0 victory",
    "1 endgame",
  ]);
  assert.deepEqual(scene().hud, []);
});

/** Each text of the mission's own, with the left end of its baseline. */
function hudOf({ scene }: Pick<ReturnType<typeof doing>, "scene">) {
  return scene().hud!.map((it) =>
    it.kind === "sprite" && it.sprite.kind === "text" && `${it.x},${it.y} ${it.sprite.text}`
  );
}

Deno.test("a local defeat shows a banner for 120 frames, and the scripts go on", () => {
  const staged = stageScripts([
    { name: "Lose", then: [["LOCALDEFEAT"], ["SET_TIMER", "t", 200]] },
    { name: "Talk", if: [["TIMER_EXPIRED", "t"]], then: [["SPEECH_PLAY", "x", 1]] },
  ]);
  assert.deepEqual(hudOf(staged.run(120)), ["370,300 DEFEAT"]);
  assert.deepEqual(hudOf(staged.run(1)), []);
  assert.deepEqual(staged.run(200).events.map(({ frame, event }) => `${frame} ${event}`), [
    "0 local-defeat",
    "200 speech",
  ]);
});

Deno.test("timers and counters are right-aligned, and stack upwards by their names", () => {
  const staged = stageScripts([
    {
      name: "Show",
      then: [["SET_TIMER", "b", 1860], ["DISPLAY_COUNTDOWN_TIMER", "b", "MAP:A"], [
        "SET_COUNTER",
        "a",
        7,
      ], ["DISPLAY_COUNTER", "a", "MAP:A"]],
    },
    { name: "Hide", active: false, then: [["HIDE_COUNTER", "a"]] },
    { name: "Hide all", active: false, then: [["DISABLE_COUNTDOWN_TIMER_DISPLAY"]] },
  ], { strings });
  assert.deepEqual(hudOf(staged.run(2)), ["722,142 Alpha 7", "692,130 Alpha 1:01"]);
  staged.mission.trigger("Hide");
  assert.deepEqual(hudOf(staged.run(2000)), ["692,142 Alpha 0:00"]);
  staged.mission.trigger("Hide all");
  assert.deepEqual(hudOf(staged.run(1)), []);
  assert.deepEqual(staged.seen("counter-show", "counter"), ["0 b", "0 a"]);
});

Deno.test("a pop-up that pauses holds the scripts until it is closed", () => {
  const { said, choice, mission } = stageScripts([
    {
      name: "Tell",
      then: [["INGAME_POPUP_MESSAGE", "MAP:A", 10, 10, 200, 1], ["SET_TIMER", "t", 5]],
    },
    { name: "Next", if: [["TIMER_EXPIRED", "t"]], then: [["SPEECH_PLAY", "x", 1]] },
  ], { strings });
  assert.deepEqual([said(100), choice()!.message], [[], "Alpha"]);
  assert.match(mission.waitingFor()[0], /pop-up message is closed/);
  choice()!.answer(0);
  assert.deepEqual([said(10), choice()], [["104 x"], undefined]);
});
