import { MAX_GAMMA, MIN_GAMMA, VIEWS } from "../../../settings/settings.ts";
import { SLIDER_STEPS } from "../../../ui/estimated_metrics.ts";
import { type Item, layOut } from "../../../ui/item.ts";
import { type Layout, moved } from "../../../ui/layout.ts";
import { CENTER, titled } from "../../../ui/panels.ts";
import type { Screen } from "../../../ui/screen.ts";
import { say } from "../../words.ts";
import type { PauseContext } from "../context.ts";
import { enterSettings, type SettingSlider, settingSlider } from "../settings_screen.ts";

const BRIGHTNESS: SettingSlider = {
  word: "Brightness",
  field: "gamma",
  y: -30,
  min: MIN_GAMMA,
  max: MAX_GAMMA,
  step: SLIDER_STEPS.gamma,
};

const VIEW_ROW = moved(CENTER, 0, 30);
const VIEW_WORDS = ["CockpitView", "ChaseView", "NoCockpitView"] as const;

const ARROWS = [
  { word: "PreviousView", shape: "arrow-left", x: -33, way: -1 },
  { word: "NextView", shape: "arrow-right", x: -16, way: 1 },
] as const;

export function videoScreen(context: PauseContext): Screen {
  const shared = enterSettings(context, { fields: ["gamma", "view"], cancelX: 16 });
  return {
    ...shared,
    name: "video",
    page: (layout) => ({
      background: [
        ...titled(layout, say(context.owner, "GraphicsConfiguration")),
        ...layout.arrowBox("box-across", moved(VIEW_ROW, -16, 0), "end", "center"),
      ],
      items: [
        ...settingSlider(context.owner, layout, BRIGHTNESS),
        ...viewItems(context, layout),
        ...shared.buttons(layout),
      ],
    }),
  };
}

/** The label with its value, which takes the keyboard's focus, and then the arrows between the two. */
function viewItems({ owner }: PauseContext, layout: Layout): Item[] {
  const turn = (way: -1 | 1) => {
    const view = (owner.settings.view + way + VIEWS.length) % VIEWS.length;
    owner.settings = { ...owner.settings, view };
  };
  const label = say(owner, "DefaultView");
  const value = say(owner, VIEW_WORDS[owner.settings.view]);
  return [
    layOut(layout, {
      label,
      state: value,
      at: VIEW_ROW,
      texts: [
        { text: label, x: -57, y: -6, align: "end", maxWidth: 200 },
        { text: value, x: 16, y: -6, maxWidth: 240 },
      ],
      press: () => turn(1),
      adjust: turn,
    }),
    ...ARROWS.map(({ word, shape, x, way }) =>
      layOut(layout, {
        label: say(owner, word),
        at: moved(VIEW_ROW, x, 0),
        shape,
        placement: ["end", "center"],
        pointerOnly: true,
        press: () => turn(way),
      })
    ),
  ];
}
