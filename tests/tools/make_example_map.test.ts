import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { proofread } from "../../mod.ts";
import { EXAMPLE_MAP, exampleMapFiles } from "../../tools/make_example_map.ts";
import { systemTest } from "../support/needs.ts";

systemTest("the example map is what its generator makes", [], () => {
  for (const [name, bytes] of Object.entries(exampleMapFiles())) {
    const isSame = Buffer.compare(Deno.readFileSync(join(EXAMPLE_MAP, name)), bytes) === 0;
    assert(isSame, `${name} differs. Run: deno run -A tools/make_example_map.ts`);
  }
});

systemTest("proofreading finds nothing in the example map", ["ffmpeg"], async () => {
  assert.deepEqual((await proofread([EXAMPLE_MAP])).findings, []);
});
