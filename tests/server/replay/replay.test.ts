import assert from "node:assert/strict";
import { type Game, replay, shapeSprite } from "../../../mod.ts";
import { tempFolder } from "../../support/folder.ts";
import { ffmpeg } from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";

const failure = (script: string) =>
  replay(script).then(() => "it passed", (error) => error.message);

systemTest("a run of a mission's commands is one logic frame", [], async () => {
  const { events } = await replay(
    'map blank\nletterbox on\ntext A "Arial - Size:14" 5\nwait text-hide',
  );
  assert.deepEqual(events.map(({ event, frame, ms }) => [event, frame, ms]), [
    ["map-start", 0, 0],
    ["letterbox", 0, 0],
    ["text-show", 0, 0],
    ["text-hide", 150, 5000],
  ]);
});

systemTest("short waits add up exactly", [], async () => {
  const { events } = await replay(
    `map blank\n${"wait 10ms\n".repeat(100)}${"wait 1f\n".repeat(30)}blur`,
  );
  assert.deepEqual([events[1].ms, events[1].frame], [2000, 60]);
});

systemTest("each wait consumes one event", [], async () => {
  const twice = "map blank\nmap blank\nwait map-start\nwait map-start\n";
  assert.equal((await replay(twice)).durationMs, 0);
  assert.match(
    await failure(`${twice}wait map-start`),
    /^script:5: No map-start came in 20 minutes/,
  );
});

systemTest("an endless wait says what the game waits for", [], async () => {
  assert.match(
    await failure("map blank\nqueuemovie Intro\nwait movie-end"),
    /3 \| wait movie-end\n {2}last events:[^]*Intro.mpq is queued, and waits for a menu action/,
  );
});

systemTest("a failed expectation shows its line and the last events", [], async () => {
  assert.equal(
    await failure("map blank\nexpect map-start map=harbor"),
    [
      "script:2: Expected map-start map=harbor, but there has been none",
      "  2 | expect map-start map=harbor",
      "  last events:",
      "    0 ms, frame 0: map-start map=blank",
    ].join("\n"),
  );
});

systemTest("a click on a label that is not there lists those that are", [], async () => {
  assert.match(
    await failure('map blank\nkey Escape\nclick "AUDOI"'),
    /"VIDEO"[^]*Did you mean "AUDIO"/,
  );
  assert.match(await failure('map blank\nclick "AUDIO"'), /no menu is open/);
});

systemTest("the command at fault in a run is the one that is blamed", [], async () => {
  assert.match(await failure("map blank\ntrigger Intro\nletterbox on"), /^script:2: .*no scripts/);
});

systemTest("a script that ends with a movie queued says so", [], async () => {
  const warnings: string[] = [];
  await replay("map blank\nqueuemovie Intro", { warn: (message) => warnings.push(message) });
  assert.match(warnings.join(), /Intro.mpq is still queued/);
});

systemTest("nothing is drawn unless a picture is asked for", [], async () => {
  const counts = { draws: 0, paints: 0 };
  const sprite = shapeSprite("dot", { width: 2, height: 2 });
  const backdrop = { kind: "picture", sprite, at: { x: 0, y: 0 } } as const;
  const game: Game = {
    name: "Counter",
    maps: { only: () => ({ draw: () => (counts.draws++, { backdrop }) }) },
    painters: { dot: () => counts.paints++ },
  };
  await replay("map only\nwait 10s", { game });
  assert.deepEqual(counts, { draws: 0, paints: 0 });
  await replay("map only\nscreenshot a\nwait 1s\nscreenshot b", { game });
  assert.deepEqual(counts, { draws: 2, paints: 1 });
});

systemTest("a mission cannot change level to a file on disk", [], async () => {
  using folder = tempFolder({
    "secret.j": "function main takes nothing returns nothing\nendfunction",
  });
  const map = folder.path("secret.j");
  const game: Game = {
    name: "Nosy",
    maps: { only: (imports) => ({ step: () => imports.menuAction({ kind: "changelevel", map }) }) },
  };
  using data = tempFolder();
  await replay("map only\nwait 1f\nexpect map-missing", { game, data: data.root });
});

systemTest("the render rate changes the video and not the logic frames", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const script = 'size 160x120\nmap blank\ntext A "Arial - Size:14" 1\nkey Escape\nwait 500ms\n' +
    "key Escape\nwait text-hide\nwait 14f";
  const { events } = await replay(script);
  assert.equal(events.at(-1)?.frame, 30);
  for (const fps of [24, 30, 60, 144, 240]) {
    const video = folder.path(`${fps}.mp4`);
    assert.deepEqual((await replay(script, { video, fps })).events, events);
    const pictures = await ffmpeg("-i", video, ..."-s 1x1 -pix_fmt gray -f rawvideo -".split(" "));
    assert.equal(pictures.length, 2 * fps);
  }
});

systemTest(
  "a script that fails leaves no video, and one that resizes fills one",
  ["ffmpeg"],
  async () => {
    using folder = tempFolder();
    const video = folder.path("run.gif");
    await assert.rejects(replay("size 160x120\nwait 3f\nexpect paused", { video }));
    assert.deepEqual(folder.list(), []);
    await replay("size 160x120\nwait 3f\nsize 640x480\nwait 3f", { video });
    assert.deepEqual(folder.list(), ["run.gif"]);
  },
);
