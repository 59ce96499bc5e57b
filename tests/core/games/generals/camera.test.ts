import assert from "node:assert/strict";
import fc from "fast-check";
import { timing } from "../../../../core/games/generals/camera/easing.ts";
import type { Call, ScriptPlan } from "../../../support/generals.ts";
import type { LayoutPlan } from "../../../support/generals_layout.ts";
import { stageScripts } from "./rig.ts";

/** Flat ground at a height of 10. */
const layout: LayoutPlan = {
  size: 101,
  objects: [{ template: "ChinaTankBattleMaster", name: "Tank", at: [300, 700] }],
  waypoints: {
    InitialCameraPosition: { at: [300, 300] },
    East: { at: [630, 300], next: ["NorthEast"] },
    NorthEast: { at: [630, 630] },
  },
};

function doing(...then: Call[]) {
  const done: ScriptPlan = {
    name: "Done",
    if: [["CAMERA_MOVEMENT_FINISHED"]],
    then: [["SPEECH_PLAY", "done"]],
  };
  const staged = stageScripts([{ name: "Start", then }, done], { layout });
  /** The eye and the aim after so many more frames. */
  const after = (frames: number) => {
    const { eye, aim } = staged.run(frames).mission.camera();
    return [eye, aim].map(({ x, y, z }) => [x, y, z].map((value) => Math.round(value) + 0).join())
      .join(" > ");
  };
  return { ...staged, after };
}

Deno.test("the camera starts 310 above the ground, looking north and 37.5 degrees down", () => {
  assert.equal(doing().after(1), "300,-104,320 > 300,300,10");
});

Deno.test("a move keeps the angle, and a script that waits for it goes on when it is over", () => {
  const { after, said } = doing(["MOVE_CAMERA_TO", "East", 3.3, 0]);
  assert.equal(after(50), "465,-104,320 > 465,300,10");
  assert.equal(after(50), "630,-104,320 > 630,300,10");
  assert.deepEqual(said(10), ["101 done"]);
});

Deno.test("an ease starts at 0, ends at 1, and never goes back or jumps", () => {
  const share = fc.double({ min: -1, max: 2, noNaN: true }).map((value) =>
    Math.round(value * 100) / 100
  );
  fc.assert(
    fc.property(share, share, (easeIn, easeOut) => {
      const values = Array.from(
        { length: 101 },
        (_, at) => timing(1, easeIn, easeOut).progress(at / 100),
      );
      assert(values[0] === 0 && Math.abs(values[100] - 1) < 1e-9);
      assert(
        values.slice(1).every((value, at) => value >= values[at] && value - values[at] < 0.021),
      );
    }),
    { seed: 1 },
  );
  assert.equal(
    doing(["MOVE_CAMERA_TO", "East", 3.3, 0, 3.3, 0]).after(50).slice(-10),
    "383,300,10",
  );
});

Deno.test("an unknown waypoint voids the action, and a modifier does nothing while idle", () => {
  const { after, said } = doing(["MOVE_CAMERA_TO", "Nowhere", 3, 0], [
    "CAMERA_MOD_SET_FINAL_ZOOM",
    0.1,
  ], ["CAMERA_MOD_LOOK_TOWARD", "East"]);
  assert.deepEqual([after(5), said(0)], [doing().after(1), ["0 done"]]);
});

Deno.test("a set-up is a cut, and a move in the same frame replaces its jump", () => {
  const setUp: Call = ["SETUP_CAMERA", "East", 0.5, 0.5, "InitialCameraPosition"];
  assert.equal(doing(setUp).after(1), "825,300,160 > 630,300,85");
  assert.equal(
    doing(setUp, ["MOVE_CAMERA_TO", "NorthEast", 3.3, 0]).after(10),
    "333,138,160 > 333,333,85",
  );
});

Deno.test("a path rounds its corner, and ends facing the way of its last leg", () => {
  const { after } = doing(["MOVE_CAMERA_ALONG_WAYPOINT_PATH", "East", 3.3, 0]);
  assert.match(after(50), /> 589,341,10$/);
  assert.equal(after(60), "630,226,320 > 630,630,10");
});

Deno.test("modifiers set where a move ends up looking, its zoom and its pitch", () => {
  for (const look of ["CAMERA_MOD_LOOK_TOWARD", "CAMERA_MOD_FINAL_LOOK_TOWARD"]) {
    const { after } = doing(["MOVE_CAMERA_TO", "East", 1, 0], [look, "InitialCameraPosition"], [
      "CAMERA_MOD_SET_FINAL_ZOOM",
      0.5,
    ], ["CAMERA_MOD_SET_FINAL_PITCH", 2]);
    assert.equal(after(40), "728,300,160 > 630,300,10");
  }
});

Deno.test("a rotation cancels a move, while zoom and pitch run beside it", () => {
  const { after, said } = doing(["MOVE_CAMERA_TO", "East", 9, 0], ["ZOOM_CAMERA", 1, 1], [
    "PITCH_CAMERA",
    0.5,
    2,
  ], ["ROTATE_CAMERA", 0.25, 1]);
  assert.deepEqual([after(70), said(0)], ["602,300,242 > 300,300,126", ["60 done"]]);
});

Deno.test("a reset undoes the angle, the zoom and the pitch", () => {
  const { run, mission } = stageScripts([
    { name: "Start", then: [["SETUP_CAMERA", "East", 0.5, 0.5, "InitialCameraPosition"]] },
    {
      name: "Reset",
      if: [["CAMERA_MOVEMENT_FINISHED"]],
      then: [["RESET_CAMERA", "InitialCameraPosition", 1]],
    },
  ], { layout });
  run(40);
  assert.deepEqual(mission.camera(), doing().mission.camera());
});

Deno.test("the camera turns towards a waypoint, or the other way round, or towards a unit", () => {
  const halfway = (reverse: number) =>
    doing(["CAMERA_LOOK_TOWARD_WAYPOINT", "East", 1, 0, 0, reverse]).after(15);
  assert.deepEqual([halfway(0), halfway(1)], [
    "14,14,320 > 300,300,10",
    "586,586,320 > 300,300,10",
  ]);
  const { after, said } = doing(["MOVE_NAMED_UNIT_TO", "Tank", "East"], [
    "CAMERA_LOOK_TOWARD_OBJECT",
    "Tank",
    1,
    20,
  ]);
  assert.deepEqual([after(700), said(0)], ["-104,300,320 > 300,300,10", ["636 done"]]);
});

Deno.test("following closes in on a unit, and does not count as a movement", () => {
  const { after, said } = doing(["CAMERA_FOLLOW_NAMED", "Tank", 0]);
  assert.match(after(2), /> 300,358,10$/);
  assert.match(after(20), /> 300,700,10$/);
  assert.deepEqual(said(0), ["0 done"]);
  assert.match(doing(["CAMERA_TETHER_NAMED", "Tank", 1, 0]).after(1), /> 300,700,10$/);
});

Deno.test("a blur jumps after 12 frames, a shake dies away, and colour fades", () => {
  const blur = doing(["CAMERA_MOTION_BLUR_JUMP", "East", 0]);
  assert.deepEqual([blur.after(11), blur.after(1)].map((it) => it.slice(-10)), [
    "300,300,10",
    "630,300,10",
  ]);
  const { run, scene } = doing(["SCREEN_SHAKE", 5], ["CAMERA_BW_MODE_BEGIN", 4]);
  const offsets = [1, 1, 60].map((frames) => {
    const { aim } = run(frames).mission.camera();
    return Math.hypot(aim.x - 300, aim.y - 300).toFixed(1);
  });
  assert.deepEqual(offsets, ["10.0", "7.5", "0.0"]);
  const { backdrop } = scene();
  assert.equal(backdrop?.kind === "stage" && backdrop.shot.greyscale, 1);
});

Deno.test("a script can hold all others until the camera's movement ends", () => {
  const { said } = stageScripts([
    {
      name: "Start",
      then: [["SET_TIMER", "t", 5], ["ZOOM_CAMERA", 1, 1], ["CAMERA_MOD_FREEZE_TIME"]],
    },
    { name: "Later", if: [["TIMER_EXPIRED", "t"]], then: [["SPEECH_PLAY", "t"]] },
  ]);
  assert.deepEqual(said(50), ["34 t"]);
});
