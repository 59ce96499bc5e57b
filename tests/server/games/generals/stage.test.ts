// A map's own files, its sounds and its stage, through the command line.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { withMapIni } from "../../../../core/games/generals/style.ts";
import { diskFile } from "../../../../server/files/disk.ts";
import { openGenerals } from "../../../../server/games/generals/game.ts";
import { readMap } from "../../../../server/games/generals/maps.ts";
import { proofread } from "../../../../server/proofread/proofread.ts";
import { mode } from "../../../core/games/generals/rig.ts";
import { runCli } from "../../../support/cli.ts";
import { tempFolder } from "../../../support/folder.ts";
import { buildMap, buildStr, type Call } from "../../../support/generals.ts";
import { join as joinBytes, raw, u16, u32 } from "../../../support/generals_layout.ts";
import { corpus, systemTest } from "../../../support/needs.ts";

const caption: Call = ["SHOW_MILITARY_CAPTION", "A", 9000];

systemTest("the preview and proofread both obey map.ini, and solo.ini after it", [], async () => {
  using folder = tempFolder({
    "a.map": buildMap([{ name: "Start", then: [caption] }]),
    "map.str": buildStr({ A: "Hold the bridge until dawn and then fall back" }),
    "Map.INI":
      "InGameUI\r\n MilitaryCaptionTitlePointSize = 26\r\n MilitaryCaptionPosition = X:9 Y:9\r\nEnd",
    "solo.ini":
      "InGameUI\n MilitaryCaptionPosition = X:300 Y:40\n MilitaryCaptionColor = R:255 G:0 B:0\nEnd",
  });
  const { style } = await (await openGenerals({})).loadMap(folder.path("a.map"));
  assert.deepEqual(style, {
    messages: withMapIni({}, []).messages,
    captionTitleFont: { face: "Courier New", points: 26, bold: true },
    captionPosition: { x: 300, y: 40 },
    captionRgb: 0xff0000,
  });
  const { findings } = await proofread([folder.path("a.map")]);
  assert.deepEqual(findings.map(({ rule }) => rule), ["too-wide"]);
  assert.match(findings[0].message, /room for 500/);
});

systemTest(
  "damaged terrain gives one warning that names the file, and the text still plays",
  [],
  async () => {
    const bytes = buildMap([{ name: "Start", then: [caption] }], {
      form: "bare",
      layout: { size: 9 },
    });
    bytes.set(u32(80), Buffer.from(bytes).indexOf(u32(9, 9, 81)) + 8);
    using folder = tempFolder({
      "a.map": bytes,
      "a.replay": "map a.map\nwait caption-show\nwait 2s\nscreenshot a.png",
    });
    const { code, stderr } = await runCli(["replay", "a.replay"], { cwd: folder.root });
    assert.equal(code, 0, stderr);
    assert.equal(
      stderr.match(/a\.map at byte \d+: The terrain has 80 samples, not 9x9/g)?.length,
      1,
      stderr,
    );
  },
);

systemTest("--difficulty chooses the scripts of both games", [], async () => {
  using folder = tempFolder({
    "a.map": buildMap(
      ["normal", "hard"].map((name) => ({
        name,
        difficulties: [name],
        then: [["SPEECH_PLAY", name]],
      })),
    ),
    "a.j": `function main takes nothing returns nothing
      if GetGameDifficulty() == MAP_DIFFICULTY_HARD then
        call DisplayTextToPlayer(Player(0), 0, 0, "Hard")
      endif
    endfunction`,
    "a.replay":
      "map a.map\nwait 1s\nexpect speech name=hard\nexpect no speech name=normal\nmap a.j\nwait 1s\nexpect message text=Hard",
  });
  const { code, stderr } = await runCli(["replay", "a.replay", "--difficulty", "hard"], {
    cwd: folder.root,
  });
  assert.equal(code, 0, stderr);
});

systemTest("a wait for speech lasts as long as its file, and no time if it is not declared", [
  "ffmpeg",
], async () => {
  const samples = new Uint8Array(16_000);
  const format = joinBytes(
    raw("WAVEfmt "),
    u32(16),
    u16(1),
    u16(1),
    u32(8000, 8000),
    u16(1),
    u16(8),
  );
  using folder = tempFolder({
    "a.map": buildMap([{
      name: "Next",
      if: [["HAS_FINISHED_SPEECH", "Unknown"], ["HAS_FINISHED_SPEECH", "Hi"]],
      then: [caption],
    }]),
    "Data/INI/Speech.ini": "DialogEvent Hi\n Filename = hi.wav\nEnd",
    "Data/Audio/Speech/English/hi.wav": joinBytes(
      raw("RIFF"),
      u32(16_036),
      format,
      raw("data"),
      u32(16_000),
      samples,
    ),
  });
  const map = await (await openGenerals({ data: folder.root })).loadMap(folder.path("a.map"));
  assert.deepEqual(mode(map).run(200).seen("caption-show", "label"), ["60 A"]);
});

/** From an independent reader. A shot is a frame, the aim's x, y and z, and the eye's. */
const REAL_MAPS = {
  "CHI01": {
    grid: [415, 410, 70],
    heights: [50, 50, 50],
    counts: [3050, 173, 47],
    shots: [
      [60, 398.6, 504.6, 62.3, 550.1, 130.1, 341.3],
      [200, 453.0, 562.2, 62.3, 720.3, 259.3, 341.3],
      [330, 537.7, 549.7, 76.9, 778.6, 427.3, 238.6],
      [800, 418.5, 621.2, 56.4, 304.0, 314.7, 282.3],
    ],
  },
  "MD_USA01_CINE": {
    grid: [610, 460, 70],
    heights: [100, 175, 223],
    counts: [3060, 264, 149],
    shots: [
      [30, 3562.0, 640.3, 85.9, 3507.3, 642.9, 67.0],
      [300, 3545.0, 640.2, 85.9, 3490.4, 642.8, 67.0],
      [650, 4865.0, 2729.2, 15.6, 4786.7, 2497.6, 390.8],
      [900, 301.0, 433.1, 137.0, 403.8, 578.4, 246.0],
    ],
  },
  "SandBox People and Bus": {
    grid: [260, 260, 30],
    heights: [49, 101, 143],
    counts: [2409, 236, 168],
    shots: [
      [100, 240.1, 1627.0, 63.8, 240.1, 1223.0, 373.8],
      [300, 210.2, 1502.8, 102.9, 88.8, 1499.2, 157.0],
      [645, 210.2, 1502.8, 102.9, 187.9, 1383.4, 157.0],
      [1400, 115.4, 270.9, 60.6, 100.8, -22.6, 250.8],
    ],
  },
};

for (const [name, expected] of Object.entries(REAL_MAPS)) {
  const path = join(corpus, "generals", "maps", name, `${name}.map`);

  systemTest(`${name} has the expected terrain and objects`, ["corpus"], async () => {
    const { heights, placed, damage } = (await readMap(await diskFile(path))).scripts.layout();
    const { columns, rows, border, samples } = heights!;
    assert.deepEqual([columns, rows, border, damage], [...expected.grid, undefined]);
    assert.deepEqual(
      [[50, 50], [100, 150], [200, 120]].map(([x, y]) => samples[y * columns + x]),
      expected.heights,
    );
    const links = [...placed!.waypoints.values()].flatMap(({ next, twoWay }) =>
      next.filter((to) => !twoWay || to.twoWay)
    );
    assert.deepEqual([placed!.count, placed!.waypoints.size, links.length], expected.counts);
  });

  systemTest(`${name} is seen from the expected places`, ["corpus"], async () => {
    const waits = expected.shots.map(([frame], at) =>
      `wait ${frame - (expected.shots[at - 1]?.[0] ?? -1)}f\ncamera`
    );
    using folder = tempFolder({ "a.replay": [`map "${path}"`, ...waits].join("\n") });
    const { code, stdout, stderr } = await runCli(["replay", "a.replay", "--trace"], {
      cwd: folder.root,
    });
    assert.equal(code, 0, stderr);
    const seen = stdout.split("\n").filter((line) => line.includes('"camera"')).map((line) =>
      JSON.parse(line)
    );
    assert.equal(seen.length, expected.shots.length);
    for (const [at, { frame, aim, eye }] of seen.entries()) {
      // The trace counts the frames that have run, and the first is number 0.
      const values = [frame - 1, ...`${aim},${eye}`.split(",").map(Number)];
      assert(
        values.every((value, index) => Math.abs(value - expected.shots[at][index]) <= 0.5),
        `${values}`,
      );
    }
  });
}
