import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { parseMap } from "../../../../core/games/generals/map/parse.ts";
import { generalsMission } from "../../../../core/games/generals/mission.ts";
import { kindOf } from "../../../../core/games/generals/units/kinds.ts";
import { groundColorOf } from "../../../../core/games/generals/stage/looks.ts";
import { setOf } from "../../../../core/games/generals/stage/set.ts";
import { buildMap, type Call } from "../../../support/generals.ts";
import { type LayoutPlan, u32 } from "../../../support/generals_layout.ts";
import { mutationTest } from "../../../support/mutate.ts";
import { mode, stageScripts } from "./rig.ts";

const layout: LayoutPlan = {
  size: 5,
  height: (column, row) => 8 * column + 80 * Number(row === 4),
  textures: ["SandMediumType2", "SnowType1", "GrassType3"],
  time: 4,
  objects: [
    { template: "TwoLane", at: [0, 0], flags: 2 },
    { template: "TwoLane", at: [40, 0], flags: 4 },
    { template: "TwoLane", at: [9, 9], flags: 2 },
    { template: "Concrete", at: [0, 20], flags: 16 },
    { template: "Concrete", at: [40, 20], flags: 32 },
    { template: "TreePalm1", at: [10, 10] },
    { template: "Amb_Birds", at: [10, 10] },
    { template: "GLAInfantryRebel", name: "Rebel", team: "Band", at: [20, 20] },
  ],
  waypoints: {
    A: { at: [10, 10], path: "P", next: ["B"] },
    B: { at: [30, 30], path: "P", next: ["A"] },
  },
  areas: { Lake: { corners: [[-5, -5], [15, -5], [15, 5], [-5, 5]], waterLevel: 7 } },
  teams: [{ teamName: "Band", teamOwner: "Plyr", teamUnitType1: "CarLimo", teamUnitMaxCount1: 2 }],
};

const then: Call[] = [
  ["MOVE_CAMERA_ALONG_WAYPOINT_PATH", "A", 0.1, 0],
  ["CAMERA_MOD_LOOK_TOWARD", "B"],
  ["CREATE_REINFORCEMENT_TEAM", "Band", "A"],
  ["TEAM_FOLLOW_WAYPOINTS", "Band", "P", 0],
  ["SHOW_MILITARY_CAPTION", "MAP:A", 1000],
];
const sample = () =>
  buildMap([{ name: "Start", then }, {
    name: "In",
    if: [["NAMED_INSIDE_AREA", "Rebel", "Lake"]],
    then,
  }], { form: "bare", layout });

Deno.test("a map's heights, textures, water, roads and props become a set", () => {
  const { terrain, roads, props, sunlight } = setOf(parseMap(sample(), "a.map"))!;
  assert.deepEqual([...terrain.heights.subarray(18, 22)], [15, 20, 50, 55]);
  assert.deepEqual(
    [...terrain.colors.subarray(0, 4)],
    ["sand", "snow", "grass", "grass"].map(groundColorOf),
  );
  assert.deepEqual([...terrain.water!.subarray(0, 3)], [7, 7, NaN]);
  assert.deepEqual(roads.map(({ from, to, bridge }) => [from.y, to.x, bridge]), [[0, 40, false], [
    20,
    40,
    true,
  ]]);
  assert.deepEqual(props.map(({ shape, x }) => [shape, x]), [["palm", 10]]);
  assert.equal(sunlight!.x, 0.5);
});

Deno.test("a night map is lit as night, and a map with no terrain keeps the still backdrop", () => {
  const { backdrop } = stageScripts([], { layout }).scene();
  assert(backdrop?.kind === "stage" && backdrop.shot.hour === 23);
  assert.equal(stageScripts([]).scene().still, true);
});

Deno.test("the set is made once, and only when it is drawn", () => {
  const map = parseMap(sample(), "a.map");
  let reads = 0;
  const counted = {
    ...map.layout(),
    get textures() {
      reads++;
      return map.layout().textures;
    },
  };
  const start = generalsMission({
    scripts: { ...map, layout: () => counted },
    strings: () => undefined,
  });
  const first = mode({ start }).run(60);
  assert.equal(reads, 0);
  for (const run of [first, first, mode({ start })]) run.scene();
  assert.equal(reads, 1);
});

Deno.test("an object's kind is told from its template's name", () => {
  const kinds = {
    StreetLamp: "prop",
    TreeDogwood1: "tree",
    AmericaInfantryRanger: "infantry",
    AmericaVehicleComanche: "aircraft",
    CarLimo3: "vehicle",
    CargoNet: "prop",
    Nuke_ChinaPowerPlant: "building",
    Amb_Wind: "invisible",
  };
  assert.deepEqual(Object.keys(kinds).map(kindOf), Object.values(kinds));
});

Deno.test("a grid past the limit is left out as damaged, and the objects are still read", () => {
  const bytes = sample();
  bytes.set(u32(5000), Buffer.from(bytes).indexOf(u32(5, 5, 0, 1)));
  const { heights, placed, damage } = parseMap(bytes, "a.map").layout();
  assert.deepEqual([heights, placed!.objects.length], [undefined, 3]);
  assert.match(damage!.message, /^a\.map: The terrain has 5000x5 corners/);
});

mutationTest("Generals terrain and objects", sample, (bytes) => {
  const start = generalsMission({ scripts: parseMap(bytes, "a.map"), strings: () => undefined });
  const { scene, mission } = mode({ start }).run(6);
  scene();
  mission.waitingFor?.();
});
