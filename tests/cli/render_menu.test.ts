import assert from "node:assert/strict";
import type { MenuItem } from "../../core/ui/menu.ts";
import { runCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { systemTest } from "../support/needs.ts";

const run = (line: string, cwd: string) => runCli(line.split(" "), { cwd });

async function itemsOf(options: string, cwd: string): Promise<MenuItem[]> {
  const { stdout, stderr, code } = await run(`render-menu --json ${options}`, cwd);
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout);
}

systemTest("render-menu writes every screen, with the pixels of a session", [], async () => {
  const steps = {
    campaign: "",
    main: "map blank\nkey Escape",
    audio: 'click "AUDIO"',
    video: 'click "OK"\nclick "VIDEO"',
    controls: 'click "OK"\nclick "CONTROL DEVICES"',
    conflict: 'click "COCKPIT CAMERA"\nkey Digit2',
  };
  const script = Object.entries(steps)
    .map(([name, lines]) => `${lines}\nmove 160 240\nscreenshot ${name}.png\n`).join("");
  using folder = tempFolder({ "tour.replay": script });
  const results = await Promise.all([
    run("render-menu --screen all --size 640x480 --pointer 160,240 --out drawn", folder.root),
    run("replay tour.replay --size 640x480 --out played", folder.root),
  ]);
  for (const { code, stderr } of results) assert.equal(code, 0, stderr);
  const more = ["multiplayer.png", "session-lost.png"];
  assert.deepEqual(folder.list("drawn"), [...folder.list("played"), ...more].sort());
  for (const name of folder.list("played")) {
    const [drawn, played] = ["drawn", "played"].map((each) =>
      Deno.readFileSync(folder.path(each, name))
    );
    assert.ok(
      drawn.length === played.length && drawn.every((byte, at) => byte === played[at]),
      name,
    );
  }
});

systemTest("render-menu writes NAME.png, and with --json only the items", [], async () => {
  using folder = tempFolder();
  const items = await itemsOf("--screen main --size 640x480 --pointer 160,240", folder.root);
  const audio = { label: "AUDIO", x: 102, y: 192, width: 119, height: 99, state: "hover" };
  assert.deepEqual(items.filter(({ state }) => state !== "normal"), [audio]);
  assert.deepEqual(folder.list(), []);
  await run("render-menu --screen video", folder.root);
  assert.deepEqual(folder.list(), ["video.png"]);
});

systemTest("render-menu shows a profile's settings in the words of --strings", [], async () => {
  using folder = tempFolder({
    "profile/starlancer.ini": "[Sound]\r\nMusicvolume=12\r\n",
    "french.str": 'MENU:MusicVolume\n"Intensité"\nEND\n',
  });
  const items = await itemsOf("--screen audio --profile profile --strings french.str", folder.root);
  assert.equal(items.find(({ label }) => label === "Intensité")?.state, "12");
});

systemTest("render-menu lists a folder's campaigns, or the rows of one", [], async () => {
  const section = (id: string) =>
    `[${id}]\nName="${id} Tale"\nDefaultOpen=1\nMission0="One","${id} Start","${id}.w3m"\n`;
  using folder = tempFolder({
    "UI/CampaignStrings.txt": `[Index]\nCampaignList="A","B"\n${section("A")}${section("B")}`,
  });
  const labelsOf = async (options: string) =>
    (await itemsOf(`--screen campaign --data .${options}`, folder.root)).map(({ label }) => label);
  assert.deepEqual(await labelsOf(""), ["A Tale", "B Tale"]);
  assert.deepEqual(await labelsOf(" --campaign b"), ["B Start", "BACK"]);
});

systemTest("render-menu explains wrong usage, and writes nothing", [], async () => {
  using folder = tempFolder();
  for (
    const [options, code, message] of [
      ["--screen options", 2, /Allowed choices are campaign, main/],
      ["--screen main --pointer 12", 2, /two whole numbers/],
      ["--screen main --pointer 1280,0", 2, /outside the 1280x720 display/],
      ["--screen main --out menu.jpg", 2, /must be a \.png file or a folder/],
      ["--screen all --campaign Nowhere", 1, /no campaign named "Nowhere"/],
    ] as const
  ) {
    const result = await run(`render-menu ${options}`, folder.root);
    assert.equal(result.code, code, options);
    assert.match(result.stderr, message);
  }
  assert.deepEqual(folder.list(), []);
});
