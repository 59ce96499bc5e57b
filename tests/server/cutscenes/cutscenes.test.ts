import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { cutscenes } from "../../../mod.ts";
import { chooseMaps } from "../../../server/cutscenes/maps.ts";
import { playCutscene } from "../../../server/cutscenes/play.ts";
import { openGame } from "../../../server/games/open.ts";
import { EXAMPLE_MAP, exampleMapFiles } from "../../../tools/make_example_map.ts";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import { runCli } from "../../support/cli.ts";
import { tempFolder } from "../../support/folder.ts";
import { ffmpeg } from "../../support/media.ts";
import { campaignInfoOf, mapOf, mpqOf } from "../../support/mpq.ts";
import { systemTest } from "../../support/needs.ts";
import { stockMapNames, stockMaps, stockTest } from "../../support/stock_maps.ts";

const SIZE = { width: 320, height: 240 };

systemTest("the command lists the example map's cutscenes, with no game", [], async () => {
  const { code, stdout, stderr } = await runCli(["cutscenes", EXAMPLE_MAP, "--json"]);
  assert.equal(code, 0);
  assert.equal(stderr.trim(), "3 cutscenes with 12 lines");
  const [opening, ending, homecoming] = JSON.parse(stdout);
  assert.deepEqual(opening.lines[1], {
    label: "TRIGSTR_007",
    speaker: "Pip",
    text: "Captain! The boats are still at sea, and the great lamp has gone out!",
    ms: 8500,
    durationMs: 5500,
  });
  assert.deepEqual(ending.movies, ["LanternBay"]);
  assert.equal(homecoming.starts, "Maren enters Beach");
});

systemTest("an unknown name gets the nearest ones", [], async () => {
  await assert.rejects(cutscenes(EXAMPLE_MAP, { name: "homecomming" }), /nearest are "Homecoming"/);
});

systemTest("a line knows where its words are", [], async () => {
  const [{ outlines }] = await chooseMaps(
    await openGame({ data: dirname(EXAMPLE_MAP) }),
    EXAMPLE_MAP,
  );
  for (const { text, textAt } of outlines.flatMap(({ lines }) => lines)) {
    assert.equal(Deno.readTextFileSync(textAt!.file).split("\n")[textAt!.line! - 1], text);
  }
});

systemTest("a storyboard has a frame for each line, and loads nothing", ["chromium"], async () => {
  const files = exampleMapFiles();
  const words = new TextDecoder().decode(files["war3map.wts"]).replace("barrels again", "<b>kegs");
  using folder = tempFolder();
  for (const [name, bytes] of Object.entries({ ...files, "war3map.wts": words })) {
    folder.write(`map/${name}`, bytes);
  }
  const html = folder.path("storyboard.html");
  await cutscenes(folder.path("map"), { name: "Homecoming", html, size: SIZE });
  assert.doesNotMatch(folder.read("storyboard.html"), /(src|href)="(?!data:|#)/);

  await using browser = await launchBrowser();
  const page = await browser.open(pathToFileURL(html).href);
  const widths = await page.evaluate(
    `Promise.all([...document.images].map((it) => (it.loading = "eager", it.decode().then(() => it.naturalWidth))))`,
  );
  assert.deepEqual(widths, [320, 320, 320]);
  assert.match(await page.locator("article").last().innerText(), /Pip:\s+Then .* the <b>kegs!/);
  await assertAccessible(page);
});

systemTest("a video holds the cutscene and its movie, with sound", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const video = folder.path("ending.mp4");
  await cutscenes(EXAMPLE_MAP, { name: "Ending", video, size: SIZE });
  const frames = (await ffmpeg("-i", video, "-s", "2x2", "-f", "rawvideo", "-pix_fmt", "gray", "-"))
    .length / 4;
  assert(Math.abs(frames - 7.5 * 30) < 5, `${frames} frames`);
  const sound = await ffmpeg("-i", video, "-f", "s8", "-");
  assert(new Int8Array(sound).some((level) => level > 8));
});

systemTest("a campaign file gives the cutscenes of each map, with progress", ["smpq"], async () => {
  const map = await mapOf(exampleMapFiles());
  const info = campaignInfoOf("Two", [[1, "", "One", "one.w3x"], [1, "", "Two", "two.w3x"]]);
  const members = { "war3campaign.w3f": info, "one.w3x": map, "two.w3x": map };
  using folder = tempFolder({ "Two.w3n": await mpqOf(members) });
  const progress: string[] = [];
  const found = await cutscenes(folder.path("Two.w3n"), {
    name: "Homecoming",
    html: folder.path("storyboard.html"),
    size: SIZE,
    onProgress: (done, total, work) => progress.push(`${work} ${done}/${total}`),
  });
  assert.deepEqual(found.map(({ map, lines }) => [map, lines.at(-1)!.ms]), [
    ["one.w3x", 11000],
    ["two.w3x", 11000],
  ]);
  assert.deepEqual(progress, ["list 1/2", "list 2/2", "storyboard 1/2", "storyboard 2/2"]);
});

stockTest("every line of dialogue in the stock maps is listed, and 98% are reached", async () => {
  const game = await openGame({ data: stockMaps, warn: () => {} });
  const ticks: (number | undefined)[] = [];
  for (const name of stockMapNames(stockMaps)) {
    const [map] = await chooseMaps(game, join(stockMaps, name));
    const script = Deno.readTextFileSync(join(stockMaps, name, "war3map.j"));
    const before = ticks.length;
    for (const outline of map.outlines) {
      const lines = outline.lines.filter(({ kind }) => kind === "dialogue");
      if (lines.length === 0) continue;
      ticks.push(...(await playCutscene(map, { ...outline, lines })).lines.map(({ tick }) => tick));
    }
    assert.equal(ticks.length - before, script.match(/call TransmissionFrom/g)?.length ?? 0, name);
  }
  assert(ticks.filter((tick) => tick !== undefined).length >= 0.98 * ticks.length);
});
