import { FULL_VOLUME } from "../../settings/settings.ts";
import { enterSettings } from "../buttons.ts";
import { SLIDER_STEPS } from "../ours.ts";
import { titled } from "../scenery.ts";
import type { Screen, Stage } from "../screen.ts";
import { sliderItems } from "../slider.ts";
import { say } from "../words.ts";

const VOLUMES = [
  { word: "SpeechVolume", field: "speech", y: -90 },
  { word: "EffectsVolume", field: "effects", y: -30 },
  { word: "MusicVolume", field: "music", y: 30 },
  { word: "MasterVolume", field: "master", y: 90 },
] as const;

const RANGE = { least: 0, most: FULL_VOLUME, step: SLIDER_STEPS.volume };

export function audioScreen(stage: Stage, back: () => void): Screen {
  const { owner } = stage;
  const fields = VOLUMES.map(({ field }) => field);
  const shared = enterSettings(stage, { fields, cancelX: 16, back });
  const testSound = () => stage.ask({ kind: "test-sound", volume: owner.settings.effects });
  return {
    ...shared,
    name: "audio",
    page: (layout) => ({
      scenery: titled(layout, say(owner, "SoundConfiguration")),
      items: [
        ...VOLUMES.flatMap((volume) => {
          const settled = volume.field === "effects" ? testSound : undefined;
          return sliderItems(stage, layout, { ...volume, ...RANGE, settled });
        }),
        ...shared.buttons(layout),
      ],
    }),
  };
}
