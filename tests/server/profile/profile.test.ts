import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { setTimeout as delay } from "node:timers/promises";
import { STARLANCER_ACTIONS } from "../../../core/settings/actions.ts";
import { type Settings, withBinding } from "../../../core/settings/settings.ts";
import { folderSource } from "../../../server/files/disk.ts";
import { defaultProfileFolder, openProfile } from "../../../server/profile/profile.ts";
import { layered } from "../../../server/files/source.ts";
import { projectRoot } from "../../support/cli.ts";
import { tempFolder } from "../../support/folder.ts";
import { systemTest } from "../../support/needs.ts";

async function open(folder: string | undefined, data?: string) {
  const warnings: string[] = [];
  const profile = await openProfile({
    folder,
    files: data ? folderSource(data) : layered(),
    actions: STARLANCER_ACTIONS,
    warn: (message) => warnings.push(message),
  });
  const change = (changes: Partial<Settings>) =>
    profile.saveSettings(profile.settings, { ...profile.settings, ...changes });
  return { profile, warnings, change };
}

function startSaver(folder: string, setting: string, rounds: number) {
  const program = `${projectRoot}tests/server/profile/profile_saver.ts`;
  const args = ["run", "-A", program, folder, setting, String(rounds)];
  return new Deno.Command(Deno.execPath(), { args, stdout: "piped" }).spawn();
}

Deno.test("a throwaway profile keeps its changes in memory", async () => {
  const { profile, change } = await open(undefined);
  await Promise.all([change({ music: 1 }), profile.saveProgress("roc.ending.1", "true")]);
  assert.deepEqual([profile.settings.music, profile.defaults.music], [1, 80]);
  assert.equal(profile.progress.get("roc.ending.1"), "true");
});

systemTest("a new section is written whole, and nothing is written for no change", [], async () => {
  using folder = tempFolder();
  const { change } = await open(folder.path("new", "profile"));
  await change({ music: 80 });
  assert.deepEqual(folder.list(), []);
  await change({ music: 9 });
  assert.equal(
    folder.read("new/profile/starlancer.ini"),
    "[Sound]\r\nFxvolume=80\r\nMusicvolume=9\r\nSpeechvolume=127\r\nMastervolume=127\r\n",
  );
});

systemTest("a save changes its own line of the user's file, and no other byte", [], async () => {
  const file = (gamma: number) =>
    Buffer.from(
      `\ufeff; Zoë\n[device]\nXres=800\nGAMMA = ${gamma}\nView=7\n[Multiplayer]`,
      "utf16le",
    );
  using folder = tempFolder({ "StarLancer.INI": file(120) });
  const { profile, change } = await open(folder.root);
  assert.deepEqual([profile.settings.gamma, profile.settings.view], [120, 2]);
  await change({ gamma: 75 });
  assert.deepEqual(Buffer.from(Deno.readFileSync(folder.path("StarLancer.INI"))), file(75));
  assert.deepEqual(folder.list(), [".lock", "StarLancer.INI"]);
});

systemTest("a cleared binding stays cleared, and the joystick's choices stay too", [], async () => {
  using folder = tempFolder();
  const { profile } = await open(folder.root);
  const after = withBinding(profile.settings, "FIRE LASERS", {});
  await profile.saveSettings(profile.settings, after);
  assert.deepEqual((await open(folder.root)).profile.settings, after);
  assert.match(folder.read("starlancer.ini"), /Controller=0\r\n.*MISSILE=JOY BUTTON 1\r\n/s);
});

systemTest("the game's folder gives the starting values, and is not written to", [], async () => {
  const original = "[Sound]\r\nFxvolume=11\r\nMusicvolume=12\r\n";
  using folder = tempFolder({
    "game/DEFAULT.TXT": "[KeyConfig]\r\nEJECT=NUMPAD 5\r\n",
    "game/starlancer.ini": original,
    "profile/starlancer.ini": "[Sound]\r\nMusicvolume=13\r\n",
  });
  const { profile, change } = await open(folder.path("profile"), folder.path("game"));
  assert.deepEqual([profile.settings.effects, profile.settings.music], [11, 13]);
  assert.deepEqual(profile.defaults.bindings.EJECT, { key: "Numpad5" });
  assert.equal(profile.defaults.effects, 80);
  await change({ effects: 80 });
  assert.equal(folder.read("game/starlancer.ini"), original);
  assert.equal(
    folder.read("profile/starlancer.ini"),
    "[Sound]\r\nMusicvolume=13\r\nFxvolume=80\r\n",
  );
});

systemTest("a copy that was opened earlier does not undo another's changes", [], async () => {
  using folder = tempFolder();
  const [one, two] = [await open(folder.root), await open(folder.root)];
  await Promise.all([one.change({ music: 1 }), one.profile.saveProgress("roc.ending.1", "true")]);
  await Promise.all([two.change({ speech: 2 }), two.profile.saveProgress("tft.ending.1", "true")]);
  const { settings, progress } = (await open(folder.root)).profile;
  assert.deepEqual([settings.music, settings.speech, progress.size], [1, 2, 2]);
  assert.deepEqual(two.profile.progress, progress);
});

systemTest("two processes that save at once lose nothing", [], async () => {
  using folder = tempFolder();
  await Promise.all(["music", "speech"].map((name) => startSaver(folder.root, name, 40).output()));
  const { settings, progress } = (await open(folder.root)).profile;
  assert.deepEqual([settings.music, settings.speech, progress.size], [40, 40, 80]);
});

systemTest("a process killed during its saves leaves files that open", [], async () => {
  using folder = tempFolder({ "starlancer.ini": "[Sound]\nMusicvolume=1\n[Device]\ngamma=77\n" });
  let stored = 0;
  for (let kill = 0; kill < Number(Deno.env.get("INTERMISSION_KILLS") ?? 5); kill++) {
    const saver = startSaver(folder.root, "music", Infinity);
    const lines = saver.stdout.getReader();
    await lines.read();
    await delay(kill * 7 % 40);
    saver.kill("SIGKILL");
    await Promise.all([saver.status, lines.cancel()]);

    const { profile, warnings } = await open(folder.root);
    assert.deepEqual(warnings, []);
    assert.match(
      folder.read("starlancer.ini"),
      /^\[Sound\]\nMusicvolume=\d+\n\[Device\]\ngamma=77\n$/,
    );
    assert(profile.progress.size >= Math.max(1, stored));
    stored = profile.progress.size;
  }
  const names = folder.list().filter((name) => !name.startsWith(".intermission-"));
  assert.deepEqual(names, [".lock", "progress.json", "starlancer.ini"]);
});

systemTest("an unwritable profile gives one message, and catches up when it can", [], async () => {
  using folder = tempFolder({ profile: "a file where the folder should be" });
  const { profile, warnings, change } = await open(folder.path("profile"));
  await change({ music: 1 });
  await profile.saveProgress("roc.ending.1", "true");
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /^Playing on.*profile: Cannot write it: .*\n {2}hint: /);
  assert.equal(profile.settings.music, 1);

  Deno.removeSync(folder.path("profile"));
  await change({ gamma: 60 });
  assert.equal((await open(folder.path("profile"))).profile.settings.music, 1);
});

if (Deno.build.os !== "windows") {
  systemTest("a save keeps a link to the file, and the file's permissions", [], async () => {
    using folder = tempFolder({ "dotfiles/mine.ini": "[Device]\nView=0\n" });
    Deno.chmodSync(folder.path("dotfiles/mine.ini"), 0o600);
    Deno.symlinkSync(folder.path("dotfiles/mine.ini"), folder.path("starlancer.ini"));
    await (await open(folder.root)).change({ view: 1 });
    assert.equal(folder.read("dotfiles/mine.ini"), "[Device]\nView=1\n");
    assert.equal(Deno.statSync(folder.path("dotfiles/mine.ini")).mode! & 0o777, 0o600);
  });
}

systemTest("each damaged progress file is set aside under a name of its own", [], async () => {
  using folder = tempFolder({ "progress.json": '{"version": 1, "prog' });
  const { profile, warnings } = await open(folder.root);
  assert.match(
    warnings[0],
    /progress\.json is damaged: it is not JSON\. It is kept as .*damaged-1/,
  );
  await profile.saveProgress("roc.ending.1", "true");
  folder.write("progress.json", "");
  await profile.saveProgress("roc.ending.2", "true");

  assert.equal(folder.read("progress.json.damaged-1"), '{"version": 1, "prog');
  assert.equal(folder.read("progress.json.damaged-2"), "");
  assert.deepEqual(JSON.parse(folder.read("progress.json")), {
    version: 1,
    progress: { "roc.ending.1": "true", "roc.ending.2": "true" },
  });
});

systemTest("progress from a newer version is left alone", [], async () => {
  using folder = tempFolder({ "progress.json": '{"version": 2}' });
  const { profile, warnings } = await open(folder.root);
  await profile.saveProgress("roc.ending.1", "true");
  assert.equal(folder.read("progress.json"), '{"version": 2}');
  assert.equal(profile.progress.get("roc.ending.1"), "true");
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /version 2.*\n.*Update Intermission/);
});

systemTest("a game's name cannot lead its profile out of the config folder", [], async () => {
  assert.match(await defaultProfileFolder("../Mön Jeu"), /intermission[\\/](Config\\)?mön-jeu$/);
});
