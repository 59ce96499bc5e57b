import assert from "node:assert/strict";
import { parseMap } from "../../../../core/games/generals/map/parse.ts";
import { unreachableScripts } from "../../../../core/games/generals/reach.ts";
import { buildMap } from "../../../support/generals.ts";

Deno.test("a script can never run if no script that can run sets it off", () => {
  const bytes = buildMap([
    { name: "Enabled late", active: false, then: [["SET_FLAG", "go", 1], ["SET_TIMER", "t", 1]] },
    {
      name: "Needs play",
      if: [["PLAYER_ALL_DESTROYED", "GLA"]],
      then: [["ENABLE_SCRIPT", "Enabled late"]],
    },
    {
      name: "Flagged",
      if: [["FLAG", "go", 1], ["TIMER_EXPIRED", "t"]],
      then: [["TEAM_EXECUTE_SEQUENTIAL_SCRIPT", "A", "Sequence"]],
    },
    { name: "Sequence", active: false, subroutine: true },
    { name: "Hook", subroutine: true },
    { name: "Else", if: [["CONDITION_FALSE"]], else: [["VICTORY"]] },
    { name: "Off", active: false, then: [["CALL_SUBROUTINE", "Uncalled"], ["SET_FLAG", "f", 1]] },
    { name: "Uncalled", subroutine: true },
    { name: "No flag", if: [["FLAG", "f", 1]] },
    { name: "No timer", if: [["TIMER_EXPIRED", "u"]] },
    { name: "No level", difficulties: [] },
    { name: "Group", active: false, scripts: [{ name: "Inside" }] },
  ], { form: "bare", layout: { teams: [{ teamName: "A", teamOnDestroyedScript: "Hook" }] } });
  const reasons = [...unreachableScripts(parseMap(bytes, "a.map"))];
  assert.deepEqual(reasons.map(([{ name }, reason]) => `${name}: ${reason}`), [
    "Off: nothing enables it",
    "Uncalled: nothing calls it",
    'No flag: nothing sets the flag "f"',
    'No timer: nothing starts the timer "u"',
    "No level: it is off at every difficulty",
    'Inside: nothing enables its group "Group"',
  ]);
});
