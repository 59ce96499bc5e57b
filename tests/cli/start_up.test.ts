// A command loads only what it uses. Deno's coverage data has a file for each module that ran.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { projectRoot, runDeno } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { systemTest } from "../support/needs.ts";

/** Our modules by their paths, and those of packages by their URLs. */
async function modulesOf(...args: string[]): Promise<string[]> {
  using folder = tempFolder();
  const flags = [`--coverage=${folder.path("coverage")}`, `${projectRoot}cli/main.ts`];
  const { code, stderr } = await runDeno("run", [...flags, ...args], { cwd: folder.root });
  assert.equal(code, 0, stderr);
  const urls = folder.list("coverage").filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(folder.read(`coverage/${name}`)).url);
  return [...new Set(urls)].map((url) => url.replace(pathToFileURL(projectRoot).href, "")).sort();
}

systemTest("--version loads two modules", [], async () => {
  assert.deepEqual(await modulesOf("--version"), ["cli/main.ts", "core/version.ts"]);
});

systemTest("a pause menu loads no stage, movie, encoding or game code", [], async () => {
  const modules = await modulesOf("render-menu", "--screen=audio");
  const needless =
    /^(demo|render\/stage|core\/games|server\/(rooms|replay))\/|ffmpeg\/(?!ffmpeg|languages)|jschardet|@exodus/;
  assert.deepEqual(modules.filter((path) => needless.test(path)), []);
  assert.ok(modules.includes("render/renderer.ts"));
  assert.ok(modules.length <= 175, `${modules.length} modules:\n${modules.join("\n")}`);
});
