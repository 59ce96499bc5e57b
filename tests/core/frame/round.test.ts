import assert from "node:assert/strict";
import { roundHalfEven } from "../../../core/frame/round.ts";

Deno.test("halves round to the even integer, and all else to the nearest", () => {
  const values = [2.5, 3.5, -2.5, -3.5, 0.5, -0.5, 2.4, 2.6, 1366 * 0.25, 1366 * 0.75];
  assert.deepEqual(values.map(roundHalfEven), [2, 4, -2, -4, 0, 0, 2, 3, 342, 1024]);
});
