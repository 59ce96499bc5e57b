import { pathToFileURL } from "node:url";
import { DEFAULT_SIZE } from "../../core/frame/geometry.ts";
import { openGame } from "../../server/games/open.ts";
import { Host } from "../../server/host/host.ts";
import { runCli } from "../support/cli.ts";
import { tempFolder } from "../support/folder.ts";
import { which } from "../support/needs.ts";
import { medianMs, type Row } from "./row.ts";

/** The main screen's words on a plain ground: less to draw than ours, which favours the peer. */
const PAGE = `<!doctype html><body style="background:#05070d;color:#fe851a;font:28px sans-serif">
<h1>SELECT AN OPTION</h1><hr><p>AUDIO CONTROL DEVICES VIDEO<p>CONTINUE RESTART LEAVE MISSION`;

export async function run(): Promise<Row[]> {
  return [await coldStart(), await hover()];
}

async function coldStart(): Promise<Row> {
  using folder = tempFolder({ "menu.html": PAGE });
  const ours = await medianMs(9, async () => {
    const { code, stderr } = await runCli(["render-menu", "--screen=main"], { cwd: folder.root });
    if (code !== 0) throw new Error(stderr);
  });
  const row = { work: "render-menu, process start to exit (median)", unit: "ms", ours };
  const chromium = which("chromium");
  if (!chromium) return row;

  const args = [
    "--headless",
    "--no-sandbox",
    "--disable-background-networking",
    `--user-data-dir=${folder.path("profile")}`,
    `--window-size=${DEFAULT_SIZE.width},${DEFAULT_SIZE.height}`,
    `--screenshot=${folder.path("peer.png")}`,
    pathToFileURL(folder.path("menu.html")).href,
  ];
  const value = await medianMs(5, async () => {
    const { success, stderr } = await new Deno.Command(chromium, { args }).output();
    if (!success) throw new Error(new TextDecoder().decode(stderr));
  });
  return { ...row, peer: { name: "chromium --screenshot", value }, target: { atLeast: 3 } };
}

async function hover(): Promise<Row> {
  await using host = await Host.open(await openGame());
  host.send("player", { kind: "join", size: DEFAULT_SIZE });
  await host.startMap("blank");
  host.send("player", { kind: "keydown", code: "F1" });
  let moves = 0;
  const ours = await medianMs(2000, () => {
    // Each move lands on another row of the list.
    host.send("player", { kind: "move", x: 400, y: 200 + 23 * (moves++ % 8) });
    host.frameFor("player");
  });
  const work = "Hover on the controls screen, input to Frame (median)";
  return { work, unit: "ms", ours, target: { atMost: 0.2 } };
}
