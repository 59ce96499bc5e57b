// The controls screen's radio buttons and check boxes.
import { inJoystickMode, type Settings } from "../../../settings/settings.ts";
import { SWITCHES } from "../../../ui/estimated_metrics.ts";
import { type Item, layOut } from "../../../ui/item.ts";
import { type Layout, moved } from "../../../ui/layout.ts";
import { BOTTOM } from "../../../ui/panels.ts";
import { gridHeight, type GridRow, touchGrid } from "../../../ui/touch_grid.ts";
import { touchButtonsHeight } from "../../buttons.ts";
import type { MenuOwner } from "../../menu.ts";
import { say, type Word } from "../../words.ts";

interface Switch {
  readonly word: Word;
  readonly on: boolean;
  readonly usable: boolean;
  readonly change: Partial<Settings>;
}

const COLUMN_X = 276;

const COLUMNS = {
  radio: { side: -1, align: "start", firstRow: 1 },
  box: { side: 1, align: "end", firstRow: 0 },
} as const;

const ROOM_BELOW_LIST = 152;
const SETTINGS_BUTTONS = 5;
const SWITCH_COUNT = 6;

/** How much of the screen's bottom the switches and the buttons take, at 640x480. */
export function roomForSwitches(layout: Layout): number {
  if (!layout.finger) return ROOM_BELOW_LIST;
  return touchButtonsHeight(layout, SETTINGS_BUTTONS) + gridHeight(layout, SWITCH_COUNT) + 4;
}

export function switchItems(owner: MenuOwner, layout: Layout): Item[] {
  const { settings, input: { pad } } = owner;
  const joystick = inJoystickMode(owner);
  const keyboard = !joystick && settings.controller !== "mouse";
  const radios: Switch[] = [
    { word: "Joystick", on: joystick, usable: pad.connected, change: { controller: "joystick" } },
    { word: "KeyboardOnly", on: keyboard, usable: true, change: { controller: "keyboard" } },
  ];
  const boxes = ([
    ["ForceFeedback", "forceFeedback", joystick && pad.rumble],
    ["InvertPitch", "invertPitch", true],
    ["HatEnable", "hat", joystick],
    ["JoystickRoll", "roll", joystick],
  ] as const).map(([word, field, usable]): Switch => {
    return { word, on: usable && settings[field], usable, change: { [field]: !settings[field] } };
  });

  const rowOf = (kind: keyof typeof COLUMNS, { word, on, usable, change }: Switch): GridRow => ({
    label: say(owner, word),
    state: on ? "on" : "off",
    shape: `${kind}-${on ? "on" : "off"}`,
    dimmed: !usable,
    press: () => owner.settings = { ...owner.settings, ...change },
  });
  const rows = {
    radio: radios.map((each) => rowOf("radio", each)),
    box: boxes.map((each) => rowOf("box", each)),
  };
  if (layout.finger) {
    const bottom = moved(BOTTOM, 0, -touchButtonsHeight(layout, SETTINGS_BUTTONS));
    return touchGrid(layout, [...rows.radio, ...rows.box], bottom);
  }

  const column = (kind: keyof typeof COLUMNS) =>
    rows[kind].map((row, index) => {
      const { side, align, firstRow } = COLUMNS[kind];
      const { x, y } = SWITCHES.label;
      return layOut(layout, {
        ...row,
        at: moved(BOTTOM, side * COLUMN_X, SWITCHES.top + (firstRow + index) * SWITCHES.pitch),
        placement: [align, "center"],
        texts: [{ text: row.label, x: -side * x, y, align, maxWidth: 200 }],
      });
    });

  const label = say(owner, "PrimaryController");
  const heading = layOut(layout, {
    label,
    at: moved(BOTTOM, -COLUMN_X, SWITCHES.top),
    texts: [{ text: label, y: SWITCHES.label.y, maxWidth: 240 }],
  });
  return [heading, ...column("radio"), ...column("box")];
}
