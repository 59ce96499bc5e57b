import type { Menu, MenuOwner, RoomStatus } from "./menu.ts";
import type { Screen, Stage } from "./screen.ts";
import { ScreenMenu } from "./screen_menu.ts";
import { audioScreen } from "./screens/audio.ts";
import { controlsScreen } from "./screens/controls.ts";
import { mainScreen } from "./screens/main.ts";
import { multiplayerScreen, sessionLostScreen } from "./screens/multiplayer.ts";
import { videoScreen } from "./screens/video.ts";

const toMain = (stage: Stage) => () => stage.go(mainScreen);

const SCREENS = {
  "main": mainScreen,
  "audio": (stage) => audioScreen(stage, toMain(stage)),
  "video": (stage) => videoScreen(stage, toMain(stage)),
  "controls": (stage) => controlsScreen(stage, toMain(stage)),
  "conflict": conflictScreen,
  "multiplayer": multiplayerScreen,
  "session-lost": sessionLostScreen,
} satisfies Record<string, (stage: Stage, room: () => RoomStatus) => Screen>;

export type PauseScreen = keyof typeof SCREENS;

export const PAUSE_SCREENS = Object.keys(SCREENS) as readonly PauseScreen[];

const EMPTY_ROOM: RoomStatus = { standings: [], log: [] };

/** Opens the pause menu on a screen. Only the multiplayer screen reads `room`. */
export function openPauseMenu(
  owner: MenuOwner,
  screen: PauseScreen,
  room: () => RoomStatus = () => EMPTY_ROOM,
): Menu {
  return new ScreenMenu(owner, (stage) => SCREENS[screen](stage, room));
}

/** The controls screen, as if the first row had been clicked and the next bound key pressed. */
function conflictScreen(stage: Stage): Screen {
  const { actions, settings } = stage.owner;
  const screen = controlsScreen(stage, toMain(stage));
  const first = actions.find(({ listed = true }) => listed);
  const taken = actions.filter((action) => action !== first)
    .map(({ name }) => settings.bindings[name]).find(({ key }) => key);
  if (first && taken) {
    screen.beginWait(first, { once: false }).offer({ key: taken.key, modifier: taken.modifier });
  }
  return screen;
}
