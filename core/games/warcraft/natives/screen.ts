// The interface, the letterbox and text on screen.
import { toBytes } from "../runtime/values.ts";
import { coloredText } from "./markup.ts";
import { endLine, startLine } from "./speaker.ts";
import { native, type Natives } from "./native.ts";
import { Player, players } from "./players.ts";
import type { NativeContext } from "./context.ts";
import { controls, isSceneRunning } from "./controls.ts";
import { healWounds } from "./wounds.ts";

/** How long an untimed message stays. */
const READING = { seconds: 3, secondsPerByte: 0.1 };

function setControls(context: NativeContext, parts: Partial<ReturnType<typeof controls>>): void {
  Object.assign(controls(context), parts);
  if (!isSceneRunning(context)) healWounds(context);
}

function display(context: NativeContext, given: string, seconds = 0, playerName?: string): void {
  const found = context.lookUp(given);
  const marked = playerName === undefined ? found : found.replace("%s", () => playerName);
  const untimed = READING.seconds + toBytes(marked).length * READING.secondsPerByte;
  const { text, colors } = coloredText(marked);
  const label = context.labelOf(given);
  context.output().message(text, 1000 * (seconds > 0 ? seconds : untimed), { label, colors });
}

function displayTo(context: NativeContext, player: Player, text: string, seconds?: number): void {
  if (player === players(context).user) display(context, text, seconds);
}

export const SCREEN_NATIVES: Natives = {
  ShowInterface: native(["boolean", "real"], "nothing", (context, shown) => {
    setControls(context, { interfaceShown: shown });
    context.output().letterbox(!shown);
  }),
  EnableUserControl: native(
    ["boolean"],
    "nothing",
    (context, on) => setControls(context, { userControl: on }),
  ),

  SetCinematicScene: native(
    ["integer", "handle", "text", "text", "real", "real"],
    "nothing",
    (context, unitType, _color, speaker, given, seconds) => {
      const name = coloredText(context.lookUp(speaker));
      const { text, colors } = coloredText(context.lookUp(given));
      const options = { label: context.labelOf(given), colors, speakerColors: name.colors };
      startLine(context, unitType, name.text, seconds);
      context.output().dialogue(name.text, text, seconds * 1000, options);
    },
  ),
  EndCinematicScene: native([], "nothing", (context) => {
    endLine(context);
    context.imports.dialogue("", "", 0);
  }),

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
      display(context, text, seconds, context.lookUp(name));
    },
  ),
  ClearTextMessages: native([], "nothing", ({ imports }) => imports.clearMessages()),
};
