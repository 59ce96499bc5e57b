import assert from "node:assert/strict";
import { MAX_MADE_UNITS } from "../../../../core/games/generals/units/units.ts";
import type { Call, ScriptPlan } from "../../../support/generals.ts";
import type { LayoutPlan } from "../../../support/generals_layout.ts";
import { stageScripts } from "./rig.ts";

const layout: LayoutPlan = {
  size: 101,
  objects: [
    { template: "ChinaTankBattleMaster", name: "Tank", team: "Guards", at: [300, 300] },
    { template: "AsianHouse01", name: "House", at: [350, 350] },
  ],
  waypoints: {
    InitialCameraPosition: { at: [300, 300] },
    Camp: { at: [300, 300] },
    Road1: { at: [340, 300], path: "Road", next: ["Road2"] },
    Road2: { at: [420, 300], path: "Road" },
  },
  areas: { Ford: { corners: [[379, 200], [500, 200], [500, 400], [379, 400]] } },
  teams: [
    { teamName: "Guards", teamOwner: "Plyr" },
    {
      teamName: "Scouts",
      teamUnitType1: "GLAInfantryRebel",
      teamUnitMaxCount1: 3,
      teamReinforcementOrigin: "Camp",
      teamOnCreateScript: "Born",
    },
    { teamName: "Horde", teamUnitType1: "GLAInfantryRebel", teamUnitMaxCount1: 2 ** 30 },
  ],
};

const say = (word: string): Call => ["SPEECH_PLAY", word];
const when = (condition: Call, ...then: Call[]): ScriptPlan => ({
  name: condition.join(" "),
  if: [condition],
  then: [say(condition[0]), ...then],
});
const start = (then: Call[], ...others: ScriptPlan[]) =>
  stageScripts([{ name: "Start", then }, ...others], { layout });

function shotOf({ scene }: Pick<ReturnType<typeof start>, "scene">) {
  const { backdrop } = scene();
  assert(backdrop?.kind === "stage");
  return backdrop.shot;
}

Deno.test("what never existed is not destroyed, and is not alive either", () => {
  const { said } = start(
    [],
    when(["TEAM_DESTROYED", "Scouts"]),
    when(["NAMED_DESTROYED", "Ghost"]),
    when(["NAMED_NOT_DESTROYED", "Ghost"]),
    when(["PLAYER_ALL_DESTROYED", "Plyr"]),
    when(["TEAM_HAS_UNITS", "Guards"]),
  );
  assert.deepEqual(said(30), ["0 TEAM_HAS_UNITS"]);
});

Deno.test("killing and deleting both destroy, but only the killed stay to be seen", () => {
  const staged = start(
    [["TEAM_KILL", "Guards"], ["NAMED_DELETE", "House"]],
    when(["TEAM_DESTROYED", "Guards"]),
    when(["NAMED_DESTROYED", "House"]),
  );
  assert.deepEqual(staged.said(30), ["0 TEAM_DESTROYED", "0 NAMED_DESTROYED"]);
  const { figures, hiddenProps } = shotOf(staged);
  assert.deepEqual([figures.map(({ kind, fallen }) => [kind, fallen]), hiddenProps], [
    [["tank", 1]],
    [0],
  ]);
});

Deno.test("a vehicle follows a path at 40 a second, and enters and arrives for one frame each", () => {
  const each = (condition: Call) => ({ ...when(condition), oneShot: false });
  const staged = start(
    [["NAMED_FOLLOW_WAYPOINTS", "Tank", "road"]],
    each(["NAMED_ENTERED_AREA", "Tank", "Ford"]),
    when(["NAMED_INSIDE_AREA", "Tank", "Ford"]),
    each(["TEAM_REACHED_WAYPOINTS_END", "Guards", "Road"]),
  );
  const [entered, inside, arrived, ...more] = staged.said(200).map((line) => parseInt(line));
  assert(entered === inside && Math.abs(entered - 60) <= 1 && Math.abs(arrived - 90) <= 2);
  assert.deepEqual(more, []);
  assert.deepEqual(shotOf(staged).figures.map(({ x, y, name, color }) => [x, y, name, color]), [[
    420,
    300,
    "Tank",
    0xd23a30,
  ]]);
});

Deno.test("a reinforcement appears at its origin, spread out, and its on-create script runs for it", () => {
  const born: ScriptPlan = {
    name: "Born",
    subroutine: true,
    then: [["MOVE_TEAM_TO", "<This Team>", "Road2"]],
  };
  const staged = start(
    [["CREATE_REINFORCEMENT_TEAM", "Scouts", "Road1"]],
    born,
    when(["TEAM_INSIDE_AREA_ENTIRELY", "Scouts", "Ford", 1]),
    when(["TEAM_INSIDE_AREA_PARTIALLY", "Scouts", "Ford", 2]),
  );
  const people = shotOf(staged.run(1)).figures.filter(({ kind }) => kind === "person");
  assert.equal(new Set(people.map(({ x }) => x)).size, 3);
  assert.deepEqual(staged.said(300), ["119 TEAM_INSIDE_AREA_ENTIRELY"]);
});

Deno.test("a name that lives cannot be made again, and a dead one can", () => {
  const make: Call = ["CREATE_NAMED_ON_TEAM_AT_WAYPOINT", "Tank", "ChinaJetMIG", "Guards", "Camp"];
  const kinds = (...calls: Call[]) => shotOf(start(calls).run(1)).figures.map(({ kind }) => kind);
  assert.deepEqual([kinds(make), kinds(["NAMED_DELETE", "Tank"], make)], [["tank"], ["aircraft"]]);
});

Deno.test("units stand still while time is frozen, and in a run without estimates", () => {
  const move: Call = ["MOVE_NAMED_UNIT_TO", "Tank", "Road2"];
  const inside = when(["NAMED_INSIDE_AREA", "Tank", "Ford"]);
  assert.deepEqual(start([move, ["FREEZE_TIME"]], inside).said(200), []);
  assert.deepEqual(
    stageScripts([{ name: "S", then: [move] }, inside], { layout, estimates: false }).said(200),
    [],
  );
});

Deno.test("a sequence takes each action when its team is idle, and stops at an order that we cannot carry out", () => {
  const then: Call[] = [
    ["MOVE_TEAM_TO", "<This Team>", "Road1"],
    say("there"),
    ["TEAM_IDLE_FOR_FRAMECOUNT", "<This Team>", 100],
    say("rested"),
    ["TEAM_HUNT", "<This Team>"],
    say("won"),
  ];
  const { said, mission } = start([["TEAM_EXECUTE_SEQUENTIAL_SCRIPT", "Guards", "Patrol"]], {
    name: "Patrol",
    subroutine: true,
    then,
  });
  const [there, rested, ...more] = said(400).map((line) => parseInt(line));
  assert(Math.abs(there - 30) <= 1);
  assert.deepEqual([rested - there, more, mission.settled()], [100, [], true]);
});

Deno.test("a looping sequence runs as often as it is told", () => {
  const { said } = start([["UNIT_EXECUTE_SEQUENTIAL_SCRIPT_LOOPING", "Tank", "Call", 3]], {
    name: "Call",
    subroutine: true,
    then: [say("x")],
  });
  assert.deepEqual(said(20), ["0 x", "1 x", "2 x"]);
});

Deno.test("past the limit no more units appear, with one warning", () => {
  const horde: Call = ["CREATE_REINFORCEMENT_TEAM", "Horde", "Camp"];
  const { seen } = start([horde, horde]).run(2);
  assert.deepEqual(seen("warning", "message"), [
    `0 test.map: Its scripts have made ${MAX_MADE_UNITS} units, and no more will appear`,
  ]);
});
