import assert from "node:assert/strict";
import { importsOf, sourcesIn } from "./support/imports.ts";
import { systemTest } from "./support/needs.ts";

const LAYERS = ["cli", "server", "render", "core"];

function assertNone(folders: string[], pattern: RegExp, allowed = /^$/) {
  const sources = folders.flatMap((folder) => [...sourcesIn(folder)]);
  const offenders = sources.filter(({ path, code }) => !allowed.test(path) && pattern.test(code));
  assert.deepEqual(offenders.map(({ path }) => path), []);
}

systemTest("imports run one way: cli, server, render, core", [], () => {
  for (const [depth, layer] of LAYERS.entries()) {
    for (const source of sourcesIn(layer)) {
      const upward = importsOf(source).filter((path) =>
        !path.includes("/") && layer !== "cli" ||
        LAYERS.slice(0, depth).includes(path.split("/")[0])
      );
      assert.deepEqual(upward, [], source.path);
    }
  }
});

systemTest("the demo uses only what mod.ts exports", [], () => {
  const outside = [...sourcesIn("demo")].flatMap(importsOf).filter((path) =>
    !path.startsWith("demo/")
  );
  assert.deepEqual([...new Set(outside)], ["game_api.ts"]);
});

systemTest("core has no I/O, no wall clock and no canvas", [], () => {
  assertNone(
    ["core"],
    /\bDeno\.|\bDate\b|performance\.|Math\.random|setTimeout|"(node:|skia-canvas|ws")/,
  );
});

systemTest("only the command line prints or exits", [], () => {
  assertNone(LAYERS.slice(1), /\bconsole\.(log|warn|error)|Deno\.(exit|stdout|stderr)/);
});

systemTest("only the ffmpeg folder knows how to run FFmpeg", [], () => {
  assertNone(
    [...LAYERS, "demo", "tools"],
    /"ff(mpeg|probe)"|_whitelist|pix_fmt/,
    /^server\/ffmpeg\//,
  );
});

systemTest("only the output and scratch modules change files", [], () => {
  assertNone(
    [...LAYERS, "demo"],
    /Deno\.(write|create|mkdir|makeTemp|rename|copyFile|remove|truncate|symlink|link|chmod)|Deno\.open(Sync)?\([^;]*(write|append):|(?<!{ read\w+ } from )"node:fs|\.(toFile|saveAs)/,
    /^server\/files\/(output|output_rules|scratch)\.ts$/,
  );
});
