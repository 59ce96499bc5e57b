import type { Menu, MenuOwner, RoomStatus } from "../../ui/menu.ts";
import type { MenuContext, Screen } from "../../ui/screen.ts";
import { ScreenMenu } from "../../ui/screen_menu.ts";
import { audioScreen } from "./screens/audio.ts";
import { controlsScreen } from "./screens/controls.ts";
import { mainScreen } from "./screens/main.ts";
import { multiplayerScreen, sessionLostScreen } from "./screens/multiplayer.ts";
import { videoScreen } from "./screens/video.ts";

const toMain = (context: MenuContext) => () => context.go(mainScreen);

const SCREENS = {
  "main": mainScreen,
  "audio": (context) => audioScreen(context, toMain(context)),
  "video": (context) => videoScreen(context, toMain(context)),
  "controls": (context) => controlsScreen(context, toMain(context)),
  "conflict": conflictScreen,
  "multiplayer": multiplayerScreen,
  "session-lost": sessionLostScreen,
} satisfies Record<string, (context: MenuContext, room: () => RoomStatus) => Screen>;

export type PauseScreen = keyof typeof SCREENS;

export const PAUSE_SCREENS = Object.keys(SCREENS) as readonly PauseScreen[];

const EMPTY_ROOM: RoomStatus = { standings: [], log: [] };

/** Opens the pause menu on a screen. Only the multiplayer screen reads `room`. */
export function openPauseMenu(
  owner: MenuOwner,
  screen: PauseScreen,
  room: () => RoomStatus = () => EMPTY_ROOM,
): Menu {
  return new ScreenMenu(owner, (context) => SCREENS[screen](context, room));
}

/** The controls screen, as if the first row had been clicked and the next bound key pressed. */
function conflictScreen(context: MenuContext): Screen {
  const { actions, settings } = context.owner;
  const screen = controlsScreen(context, toMain(context));
  const first = actions.find(({ listed = true }) => listed);
  const taken = actions.filter((action) => action !== first)
    .map(({ name }) => settings.bindings[name]).find(({ key }) => key);
  if (first && taken) {
    screen.beginWait(first, { once: false }).offer({ key: taken.key, modifier: taken.modifier });
  }
  return screen;
}
