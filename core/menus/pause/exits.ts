// The buttons that close the pause menu.
import { CONFLICT_BUTTONS } from "../../ui/estimated_metrics.ts";
import type { Device } from "../../ui/item.ts";
import { titled } from "../../ui/panels.ts";
import type { Screen } from "../../ui/screen.ts";
import { type ButtonRow, dialogPage } from "../buttons.ts";
import { say } from "../words.ts";
import type { PauseContext } from "./context.ts";

const QUESTIONS = { restart: "ConfirmRestart", leave: "ConfirmLeave" } as const;

type Exit = keyof typeof QUESTIONS;

export function leaveButton(context: PauseContext): ButtonRow {
  return ["LeaveMission", { x: 16, y: -32 }, (by) => endMission(context, "leave", by)];
}

/** CONTINUE, and RESTART unless others share the mission. */
export function resumeButtons(context: PauseContext): ButtonRow[] {
  const resume = () => context.finish({ kind: "continue" });
  if (context.multiplayer) return [["Continue", { x: -16, y: -32 }, resume]];
  return [
    ["Restart", { x: -16, y: -32 }, (by) => endMission(context, "restart", by)],
    ["Continue", { x: -16, y: -52 }, resume],
  ];
}

/** A finger easily hits the wrong button, so it has to confirm. */
function endMission(context: PauseContext, kind: Exit, by: Device): void {
  if (by === "finger") context.go(() => confirmScreen(context, kind));
  else context.finish({ kind });
}

function confirmScreen(context: PauseContext, kind: Exit): Screen {
  const { owner, goHome } = context;
  const question = say(owner, QUESTIONS[kind]);
  return {
    name: "confirm",
    back: goHome,
    page: (layout) =>
      dialogPage(context, layout, titled(layout, say(owner, "Paused")), question, [
        ["Yes", CONFLICT_BUTTONS.yes, () => context.finish({ kind })],
        ["No", CONFLICT_BUTTONS.no, goHome],
      ]),
  };
}
