// The buttons that close the pause menu.
import type { ButtonRow } from "../buttons.ts";
import type { PauseContext } from "./context.ts";

export function leaveButton(context: PauseContext): ButtonRow {
  return ["LeaveMission", { x: 16, y: -32 }, () => context.finish({ kind: "leave" })];
}

export function resumeButtons(context: PauseContext): ButtonRow[] {
  return [
    ["Restart", { x: -16, y: -32 }, () => context.finish({ kind: "restart" })],
    ["Continue", { x: -16, y: -52 }, () => context.finish({ kind: "continue" })],
  ];
}
