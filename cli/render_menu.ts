import { Command, InvalidArgumentError, Option } from "commander";
import { extname, join } from "node:path";
import { DEFAULT_SIZE, type Point } from "../core/frame/geometry.ts";
import type { RoomStatus } from "../core/menus/menu.ts";
import type { MenuItem } from "../core/ui/menu.ts";
import { PAUSE_SCREENS } from "../core/menus/pause/pause_menu.ts";
import { loadMenuRenderer } from "../render/renderer.ts";
import { statOf } from "../server/files/disk.ts";
import { writeOutput } from "../server/files/output.ts";
import type { LoadedGame } from "../server/games/loaded_game.ts";
import { openProfile, type Profile } from "../server/profile/profile.ts";
import { openGame } from "../server/games/open.ts";
import { SessionDriver } from "../server/driver/driver.ts";
import { gameOptions, sessionOptions, type SharedFlags } from "./options.ts";
import { print, tell, userPath, warn } from "./terminal.ts";

/** The campaign screen comes first: if it fails, `--screen all` has written nothing. */
const SCREENS = ["campaign", ...PAUSE_SCREENS] as const;
type ScreenName = typeof SCREENS[number];

interface Flags extends SharedFlags {
  readonly screen: ScreenName | "all";
  readonly campaign?: string;
  readonly pointer?: Point;
  readonly out?: string;
  readonly json?: boolean;
}

/** The pause menu shows nothing of the demo, and no movie, so neither is looked for. */
const PAUSE_MENU_ONLY = { movies: false, demo: () => Promise.resolve({ name: "demo", maps: {} }) };

const PLAYER = "Alpha";

/** Sample data for the multiplayer screen, with an example of each thing that it can show. */
const SAMPLE_ROOM: RoomStatus = {
  pausedBy: "Bravo",
  standings: [
    { name: PLAYER, kills: 5, deaths: 2, lag: 0 },
    { name: "Bravo", kills: 7, deaths: 1, lag: 4 },
    { name: "Charlie", kills: 5, deaths: 4, lag: 9 },
    { name: "Delta", kills: 0, deaths: 6, lag: 120 },
  ],
  log: ["Delta has joined", "Bravo: Holding for Delta", "Charlie: Ready when you are"],
};

export function command(): Command {
  const command = new Command("render-menu")
    .description("draw a menu screen to a PNG, or list its items")
    .addOption(
      new Option("--screen <name>", "the screen").choices([...SCREENS, "all"])
        .makeOptionMandatory(),
    )
    .option("--campaign <name>", "the campaign whose rows the campaign screen shows")
    .option("--pointer <X,Y>", "where the pointer is (default: the middle)", pointArgument)
    .option("--out <path>", "the PNG, or a folder for it (default: NAME.png)", userPath)
    .option("--json", "print every item's label, box and state; writes a PNG only with --out");
  return sessionOptions(command).action(async (flags: Flags) => {
    const { screen, out, pointer, size = DEFAULT_SIZE } = flags;
    if (pointer && (pointer.x >= size.width || pointer.y >= size.height)) {
      command.error(`error: --pointer is outside the ${size.width}x${size.height} display`);
    }
    const file = out !== undefined && extname(out) !== "" && !(await statOf(out))?.isDirectory;
    const png = file && extname(out).toLowerCase() === ".png";
    if (screen === "all" ? png : file && !png) {
      command.error(`error: --out must be ${screen === "all" ? "" : "a .png file or "}a folder`);
    }
    await render(flags, (name) => png ? out : join(out ?? userPath("."), `${name}.png`));
  });
}

async function render(flags: Flags, pathOf: (screen: ScreenName) => string): Promise<void> {
  const options = await gameOptions(flags);
  const showsCampaign = flags.screen === "campaign" || flags.screen === "all";
  const game = await openGame(showsCampaign ? options : { ...options, ...PAUSE_MENU_ONLY });
  const { files, actions } = game;
  const profile = await openProfile({ folder: flags.profile, files, actions, warn });
  const listed: Record<string, MenuItem[]> = {};
  for (const screen of flags.screen === "all" ? SCREENS : [flags.screen]) {
    await using driver = await driverShowing(screen, game, profile, flags);
    listed[screen] = driver.session.player(PLAYER)!.menu!.items();
    if (flags.json && flags.out === undefined) continue;
    await writeOutput(pathOf(screen), driver.renderer.png(driver.frameFor(PLAYER)));
    tell(`Wrote ${pathOf(screen)}`);
  }
  if (flags.json) print(JSON.stringify(listed[flags.screen] ?? listed, null, 2));
}

/** A real session, so that the picture is the one that a player would see. */
async function driverShowing(
  screen: ScreenName,
  game: LoadedGame,
  profile: Profile,
  { size = DEFAULT_SIZE, scale, pointer, campaign, unlockAll }: Flags,
): Promise<SessionDriver> {
  const renderer = await loadMenuRenderer(game.painters);
  const driver = new SessionDriver(game, renderer, profile, { stores: false, scale, unlockAll });
  driver.send(PLAYER, { kind: "join", size });
  if (screen !== "campaign") await driver.startMap("blank");
  driver.send(PLAYER, { kind: "show", screen, campaign, status: SAMPLE_ROOM });
  if (pointer) driver.send(PLAYER, { kind: "move", ...pointer });
  return driver;
}

function pointArgument(text: string): Point {
  const [, x, y] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? [];
  if (x === undefined) throw new InvalidArgumentError("Give two whole numbers, such as 160,240.");
  return { x: Number(x), y: Number(y) };
}
