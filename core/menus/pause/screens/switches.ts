// The controls screen's radio buttons and check boxes.
import { inJoystickMode, type Settings } from "../../../settings/settings.ts";
import { SWITCHES } from "../../../ui/estimated_metrics.ts";
import { type Item, layOut } from "../../../ui/item.ts";
import { type Layout, moved } from "../../../ui/layout.ts";
import { BOTTOM } from "../../../ui/panels.ts";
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

  const column = (kind: keyof typeof COLUMNS, switches: Switch[]) =>
    switches.map(({ word, on, usable, change }, row) => {
      const { side, align, firstRow } = COLUMNS[kind];
      const [label, state] = [say(owner, word), on ? "on" as const : "off" as const];
      const { x, y } = SWITCHES.label;
      return layOut(layout, {
        label,
        state,
        dimmed: !usable,
        at: moved(BOTTOM, side * COLUMN_X, SWITCHES.top + (firstRow + row) * SWITCHES.pitch),
        shape: `${kind}-${state}`,
        placement: [align, "center"],
        captions: [{ text: label, x: -side * x, y, align, maxWidth: 200 }],
        press: () => owner.settings = { ...owner.settings, ...change },
      });
    });

  const label = say(owner, "PrimaryController");
  const heading = layOut(layout, {
    label,
    at: moved(BOTTOM, -COLUMN_X, SWITCHES.top),
    captions: [{ text: label, y: SWITCHES.label.y, maxWidth: 240 }],
  });
  return [heading, ...column("radio", radios), ...column("box", boxes)];
}
