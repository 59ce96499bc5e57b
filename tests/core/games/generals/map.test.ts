import assert from "node:assert/strict";
import { InputError } from "../../../../core/errors.ts";
import { parseMap } from "../../../../core/games/generals/map/parse.ts";
import { generalsMission } from "../../../../core/games/generals/mission.ts";
import { allActions, allScripts } from "../../../../core/games/generals/map/scripts.ts";
import { ACTION_NUMBERS, CONDITION_NUMBERS } from "../../../support/generals_opcodes.ts";
import { buildMap, type Call, type MapOptions } from "../../../support/generals.ts";
import { mutationTest } from "../../../support/mutate.ts";
import { mode } from "./rig.ts";

const sample = (options?: MapOptions) =>
  buildMap([
    { name: "Group", scripts: [{ name: "Inner", else: [["CAMERA_FADE_ADD", 0, 1, 2, 3, 4]] }] },
    {
      name: "Outer",
      oneShot: false,
      delaySeconds: 2,
      if: [["COUNTER", "n", 3, 7]],
      then: [["SHOW_MILITARY_CAPTION", "MAP:A", 5000], ["MOVE_CAMERA", [1, 2, 3], "Hill"]],
    },
  ], { form: "bare", ...options });

Deno.test("a map's scripts are read with their conditions and both branches", () => {
  const map = parseMap(sample({ otherSides: [[]] }), "a.map");
  assert.equal(map.sides.length, 2);
  assert.deepEqual(allScripts(map)[0], {
    name: "Outer",
    active: true,
    oneShot: false,
    difficulties: ["easy", "normal", "hard"],
    subroutine: false,
    delaySeconds: 2,
    alternatives: [[{ kind: "COUNTER", part: "variables", counter: "n", comparison: 3, value: 7 }]],
    actions: [
      { kind: "SHOW_MILITARY_CAPTION", part: "mission", label: "MAP:A", durationMs: 5000 },
      { kind: "other", part: "none", name: "MOVE_CAMERA", mentions: ["Hill"] },
    ],
    falseActions: [],
  });
  const { script, action } = allActions(map).at(-1)!;
  assert.deepEqual([script.name, action.kind], ["Inner", "CAMERA_FADE_ADD"]);
});

Deno.test("a script file has the same scripts as a map", () => {
  assert.deepEqual(parseMap(sample({ form: "scb" }), "a").sides, parseMap(sample(), "a").sides);
});

Deno.test("an old file's actions are known by their numbers", () => {
  const { actions, alternatives } = allScripts(parseMap(sample({ numbersOnly: true }), "a"))[0];
  assert.equal(alternatives[0][0].kind, "COUNTER");
  assert.deepEqual(actions.map((each) => each.kind === "other" ? each.name : each.kind), [
    "SHOW_MILITARY_CAPTION",
    "#999",
  ]);
});

Deno.test("each condition and action is the same by its number as by its name", () => {
  const withEachCount = (names: Iterable<string>) =>
    [...names].flatMap((name) =>
      [0, 1, 2, 3, 4, 5].map((count): Call => [name, ...Array(count).fill(1)])
    );
  const plan = {
    name: "All",
    if: withEachCount(CONDITION_NUMBERS.keys()),
    then: withEachCount(ACTION_NUMBERS.keys()),
  };
  const [named, numbered] = [false, true].map((numbersOnly) => {
    const [script] = allScripts(parseMap(buildMap([plan], { form: "scb", numbersOnly }), "a"));
    return [...script.alternatives[0], ...script.actions].map(({ kind }) => kind);
  });
  assert.deepEqual(numbered, named);
  assert(new Set(named).size > 110);
});

Deno.test("an action with the wrong number of parameters is not recognised", () => {
  const bytes = buildMap([{ name: "S", then: [["SET_TIMER", "t"], ["VICTORY", 1]] }], {
    form: "scb",
  });
  assert.deepEqual(allActions(parseMap(bytes, "a")).map(({ action }) => action.kind), [
    "other",
    "other",
  ]);
});

Deno.test("a later game's map, and what is no map, are refused with the offset", () => {
  assert.throws(
    () => parseMap(sample({ sidesVersion: 6 }), "a.map"),
    /a\.map at byte \d+: SidesList version 6 belongs to a later game/,
  );
  assert.throws(() => parseMap(new Uint8Array(), "a.map"), /at byte 0: It is not a Generals map/);
});

Deno.test("a map that is cut short anywhere is refused", () => {
  const whole = sample();
  for (let length = 0; length < whole.length; length++) {
    assert.throws(
      () => parseMap(whole.subarray(0, length), "a.map"),
      (error) => error instanceof InputError && error.at!.offset! <= length,
    );
  }
});

mutationTest("Generals map", sample, (bytes) => {
  const start = generalsMission({ scripts: parseMap(bytes, "a.map"), strings: () => undefined });
  mode({ start }).run(3).mission.waitingFor?.();
});
