// The interface, the letterbox and text on screen.
import { toBytes } from "../runtime/values.ts";
import { native, type Natives } from "./native.ts";
import { Player, players } from "./players.ts";
import { type NativeContext, topicState } from "./context.ts";

/** How long an untimed message stays. */
const READING = { seconds: 3, secondsPerByte: 0.1 };

const controls = topicState(() => ({ interfaceShown: true, userControl: true }));

/** Whether Escape is the map's, to skip a scene with, rather than the pause menu's. */
export function wantsEscape(context: NativeContext): boolean {
  const { interfaceShown, userControl } = controls(context);
  return !interfaceShown || !userControl;
}

function display(context: NativeContext, text: string, seconds?: number): void {
  const untimed = READING.seconds + toBytes(text).length * READING.secondsPerByte;
  context.output().message(text, 1000 * (seconds !== undefined && seconds > 0 ? seconds : untimed));
}

function displayTo(context: NativeContext, player: Player, text: string, seconds?: number): void {
  if (player === players(context).user) display(context, context.shown(text), seconds);
}

export const SCREEN_NATIVES: Natives = {
  ShowInterface: native(["boolean", "real"], "nothing", (context, shown) => {
    controls(context).interfaceShown = shown;
    context.output().letterbox(!shown);
  }),
  EnableUserControl: native(
    ["boolean"],
    "nothing",
    (context, on) => controls(context).userControl = on,
  ),

  SetCinematicScene: native(
    ["integer", "handle", "text", "text", "real", "real"],
    "nothing",
    (context, _portrait, _color, speaker, text, sceneSeconds) => {
      context.output().dialogue(context.shown(speaker), context.shown(text), sceneSeconds * 1000);
    },
  ),
  EndCinematicScene: native([], "nothing", ({ imports }) => imports.dialogue("", "", 0)),

  DisplayTextToPlayer: native(
    [Player, "real", "real", "text"],
    "nothing",
    (context, player, _x, _y, text) => displayTo(context, player, text),
  ),
  DisplayTimedTextToPlayer: native(
    [Player, "real", "real", "real", "text"],
    "nothing",
    (context, player, _x, _y, seconds, text) => displayTo(context, player, text, seconds),
  ),
  DisplayTimedTextFromPlayer: native(
    [Player, "real", "real", "real", "text"],
    "nothing",
    (context, { name }, _x, _y, seconds, text) => {
      display(context, context.shown(text).replace("%s", () => context.shown(name)), seconds);
    },
  ),
  ClearTextMessages: native([], "nothing", ({ imports }) => imports.clearMessages()),
};
