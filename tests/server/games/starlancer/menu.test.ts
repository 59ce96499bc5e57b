import assert from "node:assert/strict";
import { TEST_SOUND } from "../../../../core/audio/mixer.ts";
import { type Game, replay } from "../../../../mod.ts";
import type { Picture } from "../../../../render/renderer.ts";
import { openGame } from "../../../../server/games/open.ts";
import { launchBrowser, waitForPixels, waitForState } from "../../../support/browser.ts";
import { runCli } from "../../../support/cli.ts";
import { tempFolder } from "../../../support/folder.ts";
import { systemTest } from "../../../support/needs.ts";
import { pixelsOf } from "../../../support/pixels.ts";
import { testServer } from "../../../support/server.ts";
import {
  buildDll,
  buildFat,
  buildHog,
  buildSpr,
  colorOf,
  menuBlocks,
  menuMembers,
  PLACEHOLDER,
  SHAPE_SIZES,
} from "../../../support/starlancer.ts";

const GERMAN = { 0x109: "TON", 0x5a9: "ÄNDERUNGEN VERWERFEN", 0x330: "COCKPIT-KAMERA" };

async function install(members: Record<string, Uint8Array> = {}) {
  const hog = buildHog({ ...await menuMembers(), ...members });
  return tempFolder({ "Resource.HOG": hog, "language.dll": buildDll(GERMAN) });
}

async function shot(data: string, steps: string, options: { size?: string; game?: Game } = {}) {
  const warnings: string[] = [];
  const script = `size ${options.size ?? "640x480"}\nmap blank\nkey Escape\n${steps}\nscreenshot a`;
  const warn = (message: string) => warnings.push(message);
  const { png } = (await replay(script, { data, game: options.game, warn })).screenshots[0];
  return { ...await pixelsOf(png), png, warnings };
}

/** The left, top, right and bottom of all that has a block's colour, within some columns. */
function cornersOf(
  { rgba, width }: Picture,
  block: number,
  { halved = false, before = width } = {},
) {
  const color = colorOf(block & 0xff).map((level) => (level << 2 | level >> 4) >> Number(halved));
  const [xs, ys]: number[][] = [[], []];
  for (let at = 0; at < rgba.length / 4; at++) {
    if (at % width >= before || color.some((level, channel) => rgba[at * 4 + channel] !== level)) {
      continue;
    }
    xs.push(at % width);
    ys.push(Math.floor(at / width));
  }
  return xs.length ? [Math.min(...xs), ys[0], Math.max(...xs), ys.at(-1)] : undefined;
}

function pictureAt(block: number, x: number, y: number) {
  const [width, height] = SHAPE_SIZES[block];
  return [x, y, x + width - 1, y + height - 1];
}

systemTest("at 640x480 each of the game's shapes is at the game's pixel", [], async () => {
  using folder = await install();
  const main = await shot(folder.root, "move 40 20");
  assert.deepEqual(main.warnings, []);
  assert.deepEqual(cornersOf(main, 0x180), pictureAt(0x180, 101, 191));
  assert.deepEqual(cornersOf(main, 0x17f), pictureAt(0x17f, 261, 191));
  assert.deepEqual(cornersOf(main, 0x181), pictureAt(0x181, 421, 191));
  assert.deepEqual(cornersOf(main, 0x176), [292, 421, 348, 456]);
  assert.deepEqual(cornersOf(main, 0x17e), pictureAt(0x17e, 39, 19));

  const hovered = await shot(folder.root, "move 160 240");
  assert.deepEqual(cornersOf(hovered, 0x183), pictureAt(0x183, 101, 191));
  assert.equal(cornersOf(hovered, 0x180), undefined);

  const audio = await shot(folder.root, "click TON");
  assert.deepEqual(cornersOf(audio, 0x187)!.slice(0, 2), [336, 144]);
  assert.deepEqual(cornersOf(audio, 0x188), [444, 135, 524, 345]);
});

systemTest("an arrow box's halves show only under the pointer", [], async () => {
  using folder = await install();
  const plain = await shot(folder.root, "click VIDEO\nmove 0 0");
  assert.deepEqual(cornersOf(plain, 0x178), pictureAt(0x178, 271, 260));
  assert.deepEqual([cornersOf(plain, 0x179), cornersOf(plain, 0x17a)], [undefined, undefined]);
  const hovered = await shot(folder.root, "click VIDEO\nmove 280 270");
  assert.deepEqual(cornersOf(hovered, 0x179), pictureAt(0x179, 271, 260));
});

systemTest("a dimmed switch has half the palette, and stays opaque", [], async () => {
  using folder = await install();
  const controls = await shot(folder.root, 'click "CONTROL DEVICES"');
  const joystick = cornersOf(controls, 0x185, { halved: true, before: 320 });
  assert.deepEqual(joystick, pictureAt(0x185, 44, 358));
  assert.deepEqual(cornersOf(controls, 0x17b), pictureAt(0x17b, 373, 132));
});

systemTest("twice the display repeats each pixel of a shape twice", [], async () => {
  using folder = await install();
  const [left, top, right, bottom] = cornersOf(
    await shot(folder.root, "", { size: "1280x960" }),
    0x180,
  )!;
  assert.deepEqual([left, top, right! - left! + 1, bottom! - top! + 1], [201, 381, 240, 200]);
});

systemTest(
  "what cannot be read is ours, with a warning, and the rest is the game's",
  [],
  async () => {
    const blocks = menuBlocks().with(0x183, PLACEHOLDER);
    using folder = await install({ "HUDHARD.SPR": buildSpr(blocks), "OPTFNT.FNT": PLACEHOLDER });
    const main = await shot(folder.root, "");
    assert.equal(cornersOf(main, 0x180), undefined);
    assert.deepEqual(cornersOf(main, 0x181), pictureAt(0x181, 421, 191));
    assert.equal(main.warnings.length, 2);
    assert.match(
      main.warnings.join("\n"),
      /HUDHARD.SPR: Block 387 .* own shape\n.*OPTFNT.FNT.* own font/,
    );
  },
);

systemTest("with only a damaged archive, the menu is all ours", [], async () => {
  using folder = tempFolder({ "resource.hog": "BIGF" });
  const { png, warnings } = await shot(folder.root, "");
  const ours = await replay("size 640x480\nmap blank\nkey Escape\nscreenshot a");
  assert.deepEqual(png, ours.screenshots[0].png);
  assert.match(warnings.join("\n"), /cut short.* own art\n.*no LANGUAGE.DLL/);
});

systemTest("a Game's own painter comes before the game's shape", [], async () => {
  using folder = await install();
  const game = { name: "mine", maps: { a: () => ({}) }, painters: { "menu/speaker": () => {} } };
  const main = await shot(folder.root, "", { game });
  assert.deepEqual([cornersOf(main, 0x180), cornersOf(main, 0x181)![0]], [undefined, 421]);
});

systemTest("the words are the user's, then the Russian DLL's, then English", [], async () => {
  using folder = await install(await menuMembers("windows-1251"));
  folder.write("RANGUAGE.DLL", buildDll({ 0x109: "ЗВУК", 0x10b: "ВИДЕО" }));
  const strings = folder.write("mine.str", 'MENU:Video\n"PICTURE"\nEND\n');
  const flags = ["--screen=main", "--json", "--data", folder.root, "--strings", strings];
  const { stdout } = await runCli(["render-menu", ...flags]);
  const labels = JSON.parse(stdout).map(({ label }: { label: string }) => label);
  assert.deepEqual(labels.slice(3), ["ЗВУК", "CONTROL DEVICES", "PICTURE"]);
  assert.ok((await openGame({ data: folder.root })).art!.fonts!.large!.widthOf("ЗВУК")! > 0);
});

systemTest("the test sound is number 14 of the bank", ["ffmpeg"], async () => {
  const source = [
    "-f",
    "lavfi",
    "-i",
    "sine=r=22050:d=1",
    "-c:a",
    "adpcm_ima_wav",
    "-f",
    "wav",
    "-",
  ];
  const { stdout: wave } = await new Deno.Command("ffmpeg", { args: source }).output();
  using folder = await install({ "STDSMP.FAT": buildFat([...Array(14).fill(PLACEHOLDER), wave]) });
  const game = await openGame({ data: folder.root });
  const samples = (await game.loadSound(TEST_SOUND, game.files))!;
  assert.equal(Math.floor(samples.length / 88_200), 1);
  assert.ok(samples.some((sample) => sample > 3000));
});

systemTest("the viewer shows the game's art with the pixels of a PNG", ["chromium"], async () => {
  using folder = await install();
  await using server = await testServer({ data: folder.root, mission: "blank" });
  await using browser = await launchBrowser();
  const page = await browser.open(server.links.host);
  await waitForState(page, "playing");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowDown");
  await waitForPixels(page, (await shot(folder.root, "key ArrowDown")).png);
});
