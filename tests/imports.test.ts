import assert from "node:assert/strict";
import { cyclesIn, importsOf, sourcesIn } from "./support/imports.ts";
import { systemTest } from "./support/needs.ts";

const PRODUCT = ["mod.ts", "library.ts", "game_api.ts", "cli", "server", "render", "core", "demo"];
const product = () => PRODUCT.flatMap((path) => [...sourcesIn(path)]);

Deno.test("a cycle is found among files, and among folders whose files have none", () => {
  const source = (path: string, target: string) => ({ path, code: `import "${target}"` });
  assert.equal(cyclesIn([source("a/x.ts", "./y.ts"), source("a/y.ts", "./x.ts")]).length, 1);
  assert.deepEqual(cyclesIn([source("a/x.ts", "../b/x.ts"), source("b/y.ts", "../a/y.ts")]), [
    ["a/x.ts -> b/x.ts", "b/y.ts -> a/y.ts"],
  ]);
  assert.deepEqual(cyclesIn([source("a/x.ts", "../b/x.ts"), source("b/x.ts", "./y.ts")]), []);
});

systemTest("no imports form a cycle among files or folders", [], () => {
  assert.deepEqual(cyclesIn(product()), []);
});

systemTest("only the list of adapters imports a game's folder from outside it", [], () => {
  const gameOf = (path: string) => /^\w+\/games\/(\w+)\//.exec(path)?.[1];
  const crossings = product().flatMap((source) =>
    importsOf(source)
      .filter((target) => gameOf(target) && gameOf(target) !== gameOf(source.path))
      .map((target) => `${source.path} -> ${target}`)
  );
  assert.deepEqual(
    crossings.filter((line) => !/^server\/games\/adapters\.ts -> .*\/adapter\.ts$/.test(line)),
    [],
  );
});
