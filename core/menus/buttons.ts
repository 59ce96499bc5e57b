import type { Placement } from "../frame/frame.ts";
import type { Point } from "../frame/geometry.ts";
import type { Settings } from "../settings/settings.ts";
import { type Item, layOut } from "../ui/item.ts";
import { type Layout, moved, type Spot } from "../ui/layout.ts";
import { BOTTOM, CENTER, DIALOG, dialog, dialogLines, heightOfLines } from "../ui/panels.ts";
import type { MenuContext, Page, Screen } from "../ui/screen.ts";
import { say, type Word } from "../ui/words.ts";

/** A button's word, its offset from the anchor, and what it does. */
export type ButtonRow = readonly [word: Word, offset: Point, press: () => void];

/** A button's label lies on its outer side. */
export function buttons(
  { owner }: MenuContext,
  layout: Layout,
  rows: readonly ButtonRow[],
  anchor: Spot = BOTTOM,
): Item[] {
  return rows.map(([word, { x, y }, press]) => {
    const label = say(owner, word);
    const side = x < 0 ? { x: -25, align: "end" } as const : { x: 25 };
    const captions = [{ text: label, y: -5, maxWidth: 120, ...side }];
    return layOut(layout, { label, at: moved(anchor, x, y), shape: "button", captions, press });
  });
}

/** A dialog over what lies `behind`. It grows if its text would reach its buttons. */
export function dialogPage(
  context: MenuContext,
  layout: Layout,
  behind: readonly Placement[],
  text: string,
  rows: readonly ButtonRow[],
): Page {
  const lines = dialogLines(layout, text);
  const height = Math.max(DIALOG.height, heightOfLines(lines) + DIALOG.linePitch);
  return {
    dialog: true,
    scenery: [...behind, ...dialog(layout, lines, height)],
    items: buttons(context, layout, rows, moved(CENTER, 0, (height - DIALOG.height) / 2)),
  };
}

export function leaveButton(context: MenuContext): ButtonRow {
  return ["LeaveMission", { x: 16, y: -32 }, () => context.finish({ kind: "leave" })];
}

export function resumeButtons(context: MenuContext): ButtonRow[] {
  return [
    ["Restart", { x: -16, y: -32 }, () => context.finish({ kind: "restart" })],
    ["Continue", { x: -16, y: -52 }, () => context.finish({ kind: "continue" })],
  ];
}

/** What the three settings screens share. */
export interface SettingsScreen extends Required<Pick<Screen, "back" | "leave">> {
  buttons(layout: Layout): Item[];
}

interface SettingsOptions {
  /** The settings that it edits, resets and restores. */
  readonly fields: readonly (keyof Settings)[];
  /** The side of the middle on which CANCEL CHANGES lies. */
  readonly cancelX: -16 | 16;
  /** Whether RESET DEFAULTS saves at once. */
  readonly resetSaves?: boolean;
  /** Where OK and Escape go. */
  back(): void;
}

/** The enter step of a settings screen: it keeps the values for CANCEL CHANGES. Any way out saves. */
export function enterSettings(context: MenuContext, options: SettingsOptions): SettingsScreen {
  const { owner } = context;
  const { fields, cancelX, resetSaves, back } = options;
  const entered = owner.settings;
  const save = () => context.ask({ kind: "save-settings" });
  const restore = (from: Settings) => {
    const values = Object.fromEntries(fields.map((field) => [field, from[field]]));
    owner.settings = { ...owner.settings, ...values };
  };
  const reset = () => {
    restore(owner.defaults);
    if (resetSaves) save();
  };
  const rows: ButtonRow[] = [
    ["Ok", { x: 16, y: -32 }, back],
    ...resumeButtons(context),
    ["ResetDefaults", { x: 16, y: -52 }, reset],
    ["CancelChanges", { x: cancelX, y: -74 }, () => restore(entered)],
  ];
  return { back, buttons: (layout) => buttons(context, layout, rows), leave: save };
}
