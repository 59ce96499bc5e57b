// Release 0.1.0 wrote all that is in the folder 0.1.0, but for the two scripts. Never update it.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { parseEventLog } from "../../core/script/event_log.ts";
import { compareEvents, type Game, replay } from "../../mod.ts";
import demo from "../../demo/game.ts";
import { runCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { systemTest } from "../support/needs.ts";

function oldFiles() {
  const folder = tempFolder();
  cpSync(new URL("0.1.0", import.meta.url), folder.root, { recursive: true });
  return folder;
}

// The pictures were made on Linux, and pixels differ between systems.
systemTest("the demo's goldens from 0.1.0 pass", ["ffmpeg", "proc"], async () => {
  using folder = oldFiles();
  const args = ["replay", "demo.replay", "room.replay", "--golden", "goldens"];
  const { code, stderr } = await runCli(args, { cwd: folder.root });
  assert.equal(code, 0, stderr);
});

systemTest(
  "a recording from 0.1.0 replays to the events that it had live",
  ["ffmpeg"],
  async () => {
    using folder = oldFiles();
    const { events } = await replay(folder.read("recording.replay"));
    const live = parseEventLog(folder.read("recording.jsonl"), "recording.jsonl");
    const { matched, differences } = compareEvents(events, live, { toleranceMs: 0 });
    assert.deepEqual([matched, differences], [live.length, []]);
  },
);

systemTest("a profile from 0.1.0 opens whole, and is left as it was", [], async () => {
  using folder = oldFiles();
  const stored = () => folder.list("profile").map((name) => folder.read(`profile/${name}`));
  const before = stored();
  const game: Game = {
    ...demo,
    maps: {
      check: (imports) => ({
        step() {
          const firing = imports.pilots()[0].controls.held("FIRE LASERS");
          imports.trace("found", { firing, unlocked: imports.progress("roc.mission.0.1") ?? "" });
        },
      }),
    },
  };
  const script = "map check\nkeydown KeyY\nwait 1f\nexpect found firing=true unlocked=true";
  await replay(script, { game, profile: folder.path("profile"), warn: assert.fail });
  const args = ["render-menu", "--screen", "audio", "--json", "--profile", "profile"];
  const items = JSON.parse((await runCli(args, { cwd: folder.root })).stdout);
  assert.match(items.find(({ label }: { label: string }) => label === "MASTER VOLUME").state, /65/);
  assert.deepEqual(stored(), before);
});
