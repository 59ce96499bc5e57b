// The command line on a game folder that a real MPQ writer made.
import assert from "node:assert/strict";
import { runCli } from "../../../support/cli.ts";
import { tempFolder } from "../../../support/folder.ts";
import { assertColor, colorAt, ffmpeg, MOVIE_RGB, plainMovie } from "../../../support/media.ts";
import { campaignInfoOf, mapOf, mpqOf } from "../../../support/mpq.ts";
import { systemTest } from "../../../support/needs.ts";
import { CAMPAIGN_STRINGS, functionOf, mainOf } from "./scripts.ts";

const BLIZZARD_J = functionOf("FinishCampaignBJ", [
  "call SetEdCinematicAvailable(0, true)",
  'call PlayCinematic("CoastEd")',
]);

async function succeed(
  cwd: string,
  args: string[],
  options: { stdin?: string; env?: Record<string, string> } = {},
) {
  const { code, stdout, stderr } = await runCli(args, { cwd, ...options });
  assert.equal(code, 0, stderr);
  return stdout;
}

const eventsIn = (trace: string) => trace.trim().split("\n").map((line) => JSON.parse(line));

systemTest(
  "a script plays a movie from an archive and unlocks its row, which is there after a restart",
  ["smpq", "ffmpeg"],
  async () => {
    using folder = tempFolder({ "temporary/.keep": "" });
    const script = mainOf(
      "call FinishCampaignBJ()",
      "call TriggerSleepAction(2)",
      "call EndGame(true)",
    );
    const members = {
      "UI/CampaignStrings.txt": CAMPAIGN_STRINGS,
      "Scripts/Blizzard.j": BLIZZARD_J,
      "Maps/Campaign/Coast01.w3m": await mapOf({ "war3map.j": script }),
      "Movies/CoastEd.mpq": Deno.readFileSync(await plainMovie(folder.path("movie.avi"))),
    };
    folder.write("Warcraft III/war3.MPQ", await mpqOf(members, "--encrypt"));
    const game = ["--data", "Warcraft III", "--profile", "profile"];
    const rows = async () => {
      const args = ["render-menu", "--screen", "campaign", "--campaign", "Coast", "--json"];
      const items: { label: string }[] = JSON.parse(await succeed(folder.root, [...args, ...game]));
      return items.map(({ label }) => label).filter((label) => /Sand|Home/.test(label));
    };
    assert.deepEqual(await rows(), ["Sand"]);

    const temporary = folder.path("temporary");
    const trace = await succeed(folder.root, ["replay", "-", "--trace", ...game], {
      stdin: "map Coast01\nwait movie-start\nwait 500ms\nscreenshot movie.png\nwait frontend\n",
      env: { TMPDIR: temporary, TEMP: temporary, TMP: temporary },
    });
    const steps = eventsIn(trace).filter(({ event }) => /^(map|movie|menu)-|frontend/.test(event))
      .map(({ event, reason, kind }) => [event, reason ?? kind].join(" ").trim());
    assert.deepEqual(steps, [
      "map-start",
      "movie-queued",
      "movie-start",
      "movie-end eof",
      "menu-action endgame",
      "frontend",
    ]);
    const rgba = await ffmpeg(
      "-i",
      folder.path("movie.png"),
      ..."-f rawvideo -pix_fmt rgba -".split(" "),
    );
    assertColor(colorAt({ width: 1280, height: 720, rgba }), MOVIE_RGB);
    assert.deepEqual(folder.list("temporary").filter((name) => name.endsWith(".tmp")), []);

    assert.deepEqual(await rows(), ["Sand", "Home Again"]);
    assert.deepEqual(folder.list("Warcraft III"), ["war3.MPQ"]);
  },
);

systemTest(
  "a custom campaign goes from map to map, and out when one is not there",
  ["smpq"],
  async () => {
    const next = (level: string) =>
      mapOf({ "war3map.j": mainOf(`call ChangeLevel("${level}", false)`) });
    using folder = tempFolder({
      "Road.w3n": await mpqOf({
        "war3campaign.w3f": campaignInfoOf("Road", [[1, "Chapter One", "Sand", "One.w3x"]]),
        "One.w3x": await next("Two.w3x"),
        "Two.w3x": await next("Three.w3x"),
      }),
    });
    const { code, stdout, stderr } = await runCli(["replay", "-", "--trace"], {
      cwd: folder.root,
      stdin: 'map Road.w3n\nclick "Sand"\nwait 1s\n',
    });
    assert.equal(code, 0, stderr);
    const events = eventsIn(stdout).filter(({ event }) => /map-start|frontend/.test(event));
    assert.deepEqual(events.slice(-3).map(({ map }) => map), ["One.w3x", "Two.w3x", undefined]);
    assert.match(stderr, /There is no map "Three.w3x"/);
  },
);

systemTest(
  "a movie extracted into a CASC install plays with its sound file",
  ["ffmpeg"],
  async () => {
    using folder = tempFolder({ "game/.build.info": "", "game/Movies/audio/.keep": "" });
    await plainMovie(folder.path("game", "Movies", "humaned.avi"), { sound: false });
    await ffmpeg("-f lavfi -i sine=d=1", folder.path("game", "Movies", "audio", "humaned.mp3"));
    await succeed(folder.root, ["playmovie", "HumanEd", "--data", "game", "--out", "out.mp4"]);
    const sound = await ffmpeg("-i", folder.path("out.mp4"), ..."-vn -f s8 -".split(" "));
    assert(new Int8Array(sound).some((sample) => sample > 4));
  },
);
