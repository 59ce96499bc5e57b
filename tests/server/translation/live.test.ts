// A translator saves their file, and sees the new words where they are.
import assert from "node:assert/strict";
import { strings } from "../../../mod.ts";
import { connect, until } from "../../support/client.ts";
import { tempFolder } from "../../support/folder.ts";
import { plainMovie } from "../../support/media.ts";
import { systemTest } from "../../support/needs.ts";
import { spawnServer, testServer } from "../../support/server.ts";
import { ask, contentsOf, placeOf } from "../../support/timeline.ts";
import { fillIn } from "./support.ts";

const srt = (text: string) => `1\n00:00:01,000 --> 00:00:03,000\n${text}\n`;

systemTest(
  "playmovie shows each save of its captions or their translation",
  ["ffmpeg"],
  async () => {
    using folder = tempFolder({ "clip.srt": srt("Hold") });
    const [movie, po] = [folder.path("clip.mp4"), folder.path("de.po")];
    await plainMovie(movie, { seconds: 20, format: "h264", size: { width: 64, height: 36 } });
    await strings(folder.path("clip.srt"), { out: po });
    await using server = await spawnServer(["playmovie", movie, "--wait", "--strings", po]);
    await using viewer = await connect(server.link);
    await ask(viewer, { ms: 2000, held: true });
    const shows = (text: string) => until(() => contentsOf(viewer)!.lines[0]?.text === text);
    await fillIn(po, () => "Halt");
    await shows("Halt");
    folder.write("clip.srt", srt("Run"));
    await shows("Run");
    assert.deepEqual([placeOf(viewer)!.ms, placeOf(viewer)!.held], [2000, true]);
  },
);

systemTest("a save of the menu's words keeps its screen open", [], async () => {
  using folder = tempFolder();
  const po = folder.path("de.po");
  await strings("menu", { out: po });
  await using server = await testServer({ mission: "blank", strings: po });
  await using viewer = await connect(server.links.host);
  await viewer.command("key Escape");
  assert.match(await viewer.command("click AUDIO"), /screen .*audio/);
  await fillIn(po, ({ source }) => source === "OK" ? "ZURUECK" : undefined);
  await until(() => server.seen("paused").length === 2);
  assert.match(await viewer.command("click ZURUECK"), /screen .*main/);
});
