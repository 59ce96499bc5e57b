import { layOut } from "../../../ui/item.ts";
import { titled } from "../../../ui/panels.ts";
import type { Screen } from "../../../ui/screen.ts";
import { type ButtonRow, buttons } from "../../buttons.ts";
import { say } from "../../words.ts";
import type { PauseContext } from "../context.ts";
import { leaveButton, resumeButtons } from "../exits.ts";
import { audioScreen } from "./audio.ts";
import { controlsScreen } from "./controls.ts";
import { videoScreen } from "./video.ts";

const ICONS = [
  { word: "Audio", across: 0.25, shape: "speaker", enter: audioScreen },
  { word: "ControlDevices", across: 0.5, shape: "joystick", enter: controlsScreen },
  { word: "Video", across: 0.75, shape: "monitor", enter: videoScreen },
] as const;

export function mainScreen(context: PauseContext): Screen {
  return {
    name: "main",
    back: () => context.finish({ kind: "continue" }),
    page: iconsPage(context, [leaveButton(context), ...resumeButtons(context)]),
  };
}

/** The main screen's icons, for a player in a multiplayer mission. */
export function settingsScreen(context: PauseContext): Screen {
  const back = context.goHome;
  return { name: "settings", back, page: iconsPage(context, [["Back", { x: 0, y: -32 }, back]]) };
}

function iconsPage(context: PauseContext, rows: readonly ButtonRow[]): Screen["page"] {
  return (layout) => ({
    background: titled(layout, say(context.owner, "SelectAnOption")),
    items: [
      ...buttons(context, layout, rows),
      ...ICONS.map(({ word, across, shape, enter }) => {
        const label = say(context.owner, word);
        return layOut(layout, {
          label,
          at: { across, down: 0.5 },
          shape,
          texts: [{ text: label, y: 65, font: "large", align: "center", maxWidth: 154 }],
          press: () => context.go(() => enter(context)),
        });
      }),
    ],
  });
}
