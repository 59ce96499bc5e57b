import { FULL_VOLUME } from "../../../settings/settings.ts";
import { enterSettings } from "../../buttons.ts";
import { SLIDER_STEPS } from "../../../ui/estimated_metrics.ts";
import { titled } from "../../../ui/panels.ts";
import type { MenuContext, Screen } from "../../../ui/screen.ts";
import { sliderItems } from "../../../ui/slider.ts";
import { say } from "../../../ui/words.ts";

const VOLUMES = [
  { word: "SpeechVolume", field: "speech", y: -90 },
  { word: "EffectsVolume", field: "effects", y: -30 },
  { word: "MusicVolume", field: "music", y: 30 },
  { word: "MasterVolume", field: "master", y: 90 },
] as const;

const RANGE = { least: 0, most: FULL_VOLUME, step: SLIDER_STEPS.volume };

export function audioScreen(context: MenuContext, back: () => void): Screen {
  const { owner } = context;
  const fields = VOLUMES.map(({ field }) => field);
  const shared = enterSettings(context, { fields, cancelX: 16, back });
  const testSound = () => context.ask({ kind: "test-sound", volume: owner.settings.effects });
  return {
    ...shared,
    name: "audio",
    page: (layout) => ({
      scenery: titled(layout, say(owner, "SoundConfiguration")),
      items: [
        ...VOLUMES.flatMap((volume) => {
          const settled = volume.field === "effects" ? testSound : undefined;
          return sliderItems(context, layout, { ...volume, ...RANGE, settled });
        }),
        ...shared.buttons(layout),
      ],
    }),
  };
}
