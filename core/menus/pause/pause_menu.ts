import type { Screen } from "../../ui/screen.ts";
import { type Menu, type MenuOwner, openMenu, type RoomStatus } from "../menu.ts";
import type { PauseContext } from "./context.ts";
import { audioScreen } from "./screens/audio.ts";
import { controlsScreen } from "./screens/controls.ts";
import { mainScreen } from "./screens/main.ts";
import { multiplayerScreen, sessionLostScreen } from "./screens/multiplayer.ts";
import { videoScreen } from "./screens/video.ts";

const SCREENS = {
  "main": mainScreen,
  "audio": audioScreen,
  "video": videoScreen,
  "controls": controlsScreen,
  "conflict": conflictScreen,
  "multiplayer": multiplayerScreen,
  "session-lost": sessionLostScreen,
} satisfies Record<string, (context: PauseContext) => Screen>;

export type PauseScreen = keyof typeof SCREENS;

export const PAUSE_SCREENS = Object.keys(SCREENS) as readonly PauseScreen[];

const EMPTY_ROOM: RoomStatus = { standings: [], log: [] };

/** Opens the pause menu on a screen. Only the multiplayer screen reads `room`. */
export function openPauseMenu(
  owner: MenuOwner,
  screen: PauseScreen,
  room: () => RoomStatus = () => EMPTY_ROOM,
): Menu {
  const multiplayer = screen === "multiplayer";
  const home = multiplayer ? multiplayerScreen : mainScreen;
  return openMenu(owner, (menu) => {
    const context = {
      ...menu,
      multiplayer,
      room,
      goHome: (): void => menu.go(() => home(context)),
    };
    return SCREENS[screen](context);
  });
}

/** The controls screen, as if the first row had been clicked and the next bound key pressed. */
function conflictScreen(context: PauseContext): Screen {
  const { actions, settings } = context.owner;
  const screen = controlsScreen(context);
  const first = actions.find(({ listed = true }) => listed);
  const taken = actions.filter((action) => action !== first)
    .map(({ name }) => settings.bindings[name]).find(({ key }) => key);
  if (first && taken) {
    screen.beginWait(first, "mouse").offer({ key: taken.key, modifier: taken.modifier });
  }
  return screen;
}
