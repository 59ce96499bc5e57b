// The interface, the letterbox and text on screen.
import { native, type Natives } from "./native.ts";
import { Player, players } from "./players.ts";
import { topicState, type World } from "./world.ts";

/** How long an untimed message stays. */
const READING = { seconds: 5, charactersPerSecond: 6 };

const controls = topicState(() => ({ interfaceShown: true, userControl: true }));

/** Whether Escape is the map's, to skip a scene with, rather than the pause menu's. */
export function wantsEscape(world: World): boolean {
  const { interfaceShown, userControl } = controls(world);
  return !interfaceShown || !userControl;
}

function display(world: World, text: string, seconds?: number): void {
  const untimed = READING.seconds + text.length / READING.charactersPerSecond;
  world.output().message(text, 1000 * (seconds !== undefined && seconds > 0 ? seconds : untimed));
}

function displayTo(world: World, player: Player, text: string, seconds?: number): void {
  if (player === players(world).user) display(world, world.shown(text), seconds);
}

export const SCREEN_NATIVES: Natives = {
  ShowInterface: native(["boolean", "real"], "nothing", (world, shown) => {
    controls(world).interfaceShown = shown;
    world.output().letterbox(!shown);
  }),
  EnableUserControl: native(
    ["boolean"],
    "nothing",
    (world, on) => controls(world).userControl = on,
  ),

  SetCinematicScene: native(
    ["integer", "handle", "text", "text", "real", "real"],
    "nothing",
    (world, _portrait, _color, speaker, text, sceneSeconds) => {
      world.output().dialogue(world.shown(speaker), world.shown(text), sceneSeconds * 1000);
    },
  ),
  EndCinematicScene: native([], "nothing", ({ imports }) => imports.dialogue("", "", 0)),

  DisplayTextToPlayer: native(
    [Player, "real", "real", "text"],
    "nothing",
    (world, player, _x, _y, text) => displayTo(world, player, text),
  ),
  DisplayTimedTextToPlayer: native(
    [Player, "real", "real", "real", "text"],
    "nothing",
    (world, player, _x, _y, seconds, text) => displayTo(world, player, text, seconds),
  ),
  DisplayTimedTextFromPlayer: native(
    [Player, "real", "real", "real", "text"],
    "nothing",
    (world, { name }, _x, _y, seconds, text) => {
      display(world, world.shown(text).replace("%s", () => world.shown(name)), seconds);
    },
  ),
  ClearTextMessages: native([], "nothing", ({ imports }) => imports.clearMessages()),
};
