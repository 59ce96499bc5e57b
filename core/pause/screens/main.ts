import { buttons, leaveButton, resumeButtons } from "../buttons.ts";
import { layOut } from "../item.ts";
import { titled } from "../scenery.ts";
import type { Screen, Stage } from "../screen.ts";
import { say } from "../words.ts";
import { audioScreen } from "./audio.ts";
import { controlsScreen } from "./controls.ts";
import { videoScreen } from "./video.ts";

const ICONS = [
  { word: "Audio", across: 0.25, shape: "speaker", enter: audioScreen },
  { word: "ControlDevices", across: 0.5, shape: "joystick", enter: controlsScreen },
  { word: "Video", across: 0.75, shape: "monitor", enter: videoScreen },
] as const;

export function mainScreen(stage: Stage): Screen {
  return {
    name: "main",
    back: () => stage.finish({ kind: "continue" }),
    page: (layout) => ({
      scenery: titled(layout, say(stage.owner, "SelectAnOption")),
      items: [
        ...buttons(stage, layout, [leaveButton(stage), ...resumeButtons(stage)]),
        ...ICONS.map(({ word, across, shape, enter }) => {
          const label = say(stage.owner, word);
          return layOut(layout, {
            label,
            at: { across, down: 0.5 },
            shape,
            captions: [{ text: label, y: 65, font: "large", align: "center", maxWidth: 154 }],
            press: () => stage.go(() => enter(stage, () => stage.go(mainScreen))),
          });
        }),
      ],
    }),
  };
}
