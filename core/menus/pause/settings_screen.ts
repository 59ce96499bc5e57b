import type { Settings } from "../../settings/settings.ts";
import type { Item } from "../../ui/item.ts";
import type { Layout } from "../../ui/layout.ts";
import type { Screen } from "../../ui/screen.ts";
import { type Slider, sliderItems } from "../../ui/slider.ts";
import { type ButtonRow, buttons } from "../buttons.ts";
import type { MenuOwner } from "../menu.ts";
import { say, type Word } from "../words.ts";
import type { PauseContext } from "./context.ts";
import { resumeButtons } from "./exits.ts";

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
}

/** Remembers the current values, for CANCEL CHANGES. Leaving the screen in any way saves. */
export function enterSettings(context: PauseContext, options: SettingsOptions): SettingsScreen {
  const { owner } = context;
  const { fields, cancelX, resetSaves } = options;
  const back = context.goHome;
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

/** A slider that edits one setting. */
export interface SettingSlider extends Pick<Slider, "y" | "min" | "max" | "step" | "settled"> {
  readonly word: Word;
  readonly field: "effects" | "music" | "speech" | "master" | "gamma";
}

export function settingSlider(owner: MenuOwner, layout: Layout, slider: SettingSlider): Item[] {
  const { word, field } = slider;
  const label = say(owner, word);
  return sliderItems(layout, {
    ...slider,
    label,
    knobLabel: say(owner, "Knob", label),
    value: owner.settings[field],
    change(value) {
      if (value !== owner.settings[field]) owner.settings = { ...owner.settings, [field]: value };
    },
  });
}
