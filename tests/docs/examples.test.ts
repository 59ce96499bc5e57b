// Runs the manual, in a folder that holds stand-ins for the game files that it speaks of.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { functionOf, mainOf } from "../server/games/warcraft/scripts.ts";
import { projectRoot, runCli, runDeno } from "../support/cli.ts";
import { connect } from "../support/client.ts";
import { tempFolder } from "../support/folder.ts";
import { buildCsf, buildMap } from "../support/generals.ts";
import { ffmpeg, plainMovie } from "../support/media.ts";
import { campaignInfoOf, mapOf, mpqOf } from "../support/mpq.ts";
import { systemTest } from "../support/needs.ts";
import { buildDll, buildHog, menuMembers } from "../support/starlancer.ts";
import { spawnServer } from "../support/server.ts";
import { type Block, blocksOf, pageNames } from "./pages.ts";

async function usersFolder() {
  const scripts = [
    { name: "Start", then: [["SHOW_MILITARY_CAPTION", "MAP:Intro", 8000] as const] },
    { name: "Ambush", if: [["CONDITION_FALSE"] as const] },
  ];
  const map = await mapOf({
    "war3map.wts": "STRING 1\n{\nHold the gate\n}",
    "war3map.j": functionOf("Won", [`call PlayCinematic("HumanEd")`, "call EndGame(true)"]) +
      mainOf(
        "local trigger victory = CreateTrigger()",
        "call TriggerRegisterPlayerEvent(victory, Player(0), EVENT_PLAYER_VICTORY)",
        "call TriggerAddAction(victory, function Won)",
      ),
  });
  const folder = tempFolder({
    "My Map/My Map.map": buildMap(scripts),
    "intro.scb": buildMap(scripts, { form: "scb" }),
    "Zero Hour/Maps/MD_USA01/MD_USA01.map": buildMap([]),
    "Zero Hour/Data/English/Generals.csf": buildCsf({ "MENU:Continue": "CONTINUE" }),
    "Zero Hour/Data/German/Generals.csf": buildCsf({ "MENU:Continue": "WEITER" }),
    "Warcraft III/Maps/Coast01.w3m": map,
    "Warcraft III/Maps/Campaign/Human09.w3m": map,
    "Warcraft III/UI/CampaignStrings_exp.txt":
      `[Index]\nCampaignList="Human"\n[Human]\nHeader="A"\nName="B"\nMission0="C","D","Maps\\Campaign\\Human09.w3m"`,
    "MyMap.w3x": map,
    "StarLancer/resource.hog": buildHog(await menuMembers()),
    "StarLancer/LANGUAGE.DLL": buildDll({ 0x180: "WEITER" }),
    "Road.w3n": await mpqOf({
      "war3campaign.w3f": campaignInfoOf("Road", [[1, "One", "Gate", "Gate.w3x"]]),
      "Gate.w3x": map,
    }),
  });
  await plainMovie(folder.path("Warcraft III/Movies/HumanEd.mpq"), { seconds: 2 });
  await plainMovie(folder.path("holiday.mkv"), { seconds: 2, frameRate: 5 });
  await ffmpeg("-f lavfi -i testsrc=s=80x60 -frames:v 1", folder.path("screenshot.png"));
  for (const part of ["examples", "demo/faulty.str"]) {
    cpSync(join(projectRoot, part), folder.path(part), { recursive: true });
  }
  for (const { title, text } of pageNames().flatMap(blocksOf)) {
    if (title && title !== "deno.json") folder.write(title, text);
  }
  return folder;
}

/** Runs a line of a shell block, and gives what it printed. */
async function runCommand(line: string, cwd: string): Promise<string> {
  const words = line.replace(/ +#.*/, "").replace(/--port \d+/, "--port 0").match(/"[^"]*"|\S+/g)!;
  const [program, ...args] = words.map((word) => word.replaceAll('"', ""));
  assert(["intermission", "./run"].includes(program));
  if (args[0] === "serve" || (args[0] === "playmovie" && !/--out|--list/.test(line))) {
    await using server = await spawnServer(args, { cwd });
    await using viewer = await connect(server.link, { name: "Ann" });
    if (!viewer.view) await viewer.next("frame");
    assert.doesNotMatch(server.said.stderr, /error/);
    return server.said.stdout;
  }
  const { code, stdout, stderr } = await runCli(args, { cwd });
  assert.equal(code, /faulty|# exit code 1/.test(line) ? 1 : 0, `${line}\n${stdout}${stderr}`);
  assert.doesNotMatch(stderr, /warning|error/);
  return stdout + stderr;
}

async function runBlock({ language, text }: Block, cwd: string): Promise<string> {
  if (language === "sh") {
    let printed = "";
    // `./run test` is what runs this.
    for (const line of text.trim().split("\n")) {
      if (!/^\.\/run (test|bench)/.test(line)) printed += await runCommand(line.trim(), cwd);
    }
    return printed;
  }
  assert(language === "replay" || language === "ts", `No test runs a block of "${language}"`);
  const { code, stdout, stderr } = language === "replay"
    ? await runCli(["replay", "-"], { cwd, stdin: text })
    : await runDeno("run", ["--check", "-"], { cwd, stdin: text });
  assert.equal(code, 0, stderr);
  return stdout;
}

/** A block of the language `output` holds lines that the block before it prints. */
async function runPage(blocks: Block[], cwd: string) {
  let printed = "";
  for (const block of blocks) {
    if (block.language !== "output") printed = await runBlock(block, cwd);
    else for (const line of block.text.split("\n")) assert(printed.includes(line), printed);
  }
}

systemTest("every command and example in the manual runs", ["ffmpeg", "smpq"], async (test) => {
  using folder = await usersFolder();
  for (const page of pageNames().filter((name) => name !== "docs/install.md")) {
    const blocks = blocksOf(page).filter(({ title, copied, language }) =>
      !title && !copied && language !== "text"
    );
    if (blocks.length === 0) continue;
    await test.step(page, () => runPage(blocks, folder.root));
  }
});

systemTest("the library's examples run", ["ffmpeg"], async () => {
  using folder = tempFolder();
  const env = { XDG_CONFIG_HOME: folder.root };
  const config = folder.write(
    "deno.json",
    JSON.stringify({
      imports: { intermission: join(projectRoot, "mod.ts") },
      links: [projectRoot],
    }),
  );
  cpSync(join(projectRoot, "examples"), folder.path("examples"), { recursive: true });
  cpSync(join(projectRoot, "demo/faulty.str"), folder.path("demo/faulty.str"));
  const modules = ["mod.ts", "library.ts"].map((name) => join(projectRoot, name));
  for (
    const run of [
      runDeno("test", ["examples"], { cwd: folder.root, config }),
      runDeno("test", ["--doc", "--no-check", ...modules], { env, cwd: folder.root }),
    ]
  ) {
    const { code, stdout, stderr } = await run;
    assert.equal(code, 0, stdout + stderr);
    assert.match(stdout, /[1-9] passed/);
  }

  await using server = await spawnServer([], { env, script: "examples/serve.ts" });
  await using viewer = await connect(server.link);
  await viewer.next("frame");
  await viewer.command("key Escape");
  viewer.send({ kind: "command", line: `click "LEAVE MISSION"` });
  assert.equal(await server.exited, 0);
});
