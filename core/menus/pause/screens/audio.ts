import { FULL_VOLUME } from "../../../settings/settings.ts";
import { SLIDER_STEPS } from "../../../ui/estimated_metrics.ts";
import { titled } from "../../../ui/panels.ts";
import type { Screen } from "../../../ui/screen.ts";
import { say } from "../../words.ts";
import type { PauseContext } from "../context.ts";
import { enterSettings, settingSlider } from "../settings_screen.ts";

const VOLUMES = [
  { word: "SpeechVolume", field: "speech", y: -90 },
  { word: "EffectsVolume", field: "effects", y: -30 },
  { word: "MusicVolume", field: "music", y: 30 },
  { word: "MasterVolume", field: "master", y: 90 },
] as const;

const RANGE = { min: 0, max: FULL_VOLUME, step: SLIDER_STEPS.volume };

export function audioScreen(context: PauseContext): Screen {
  const { owner } = context;
  const fields = VOLUMES.map(({ field }) => field);
  const shared = enterSettings(context, { fields, cancelX: 16 });
  const testSound = () => context.ask({ kind: "test-sound", volume: owner.settings.effects });
  return {
    ...shared,
    name: "audio",
    page: (layout) => ({
      background: titled(layout, say(owner, "SoundConfiguration")),
      items: [
        ...VOLUMES.flatMap((volume) => {
          const settled = volume.field === "effects" ? testSound : undefined;
          return settingSlider(owner, layout, { ...volume, ...RANGE, settled });
        }),
        ...shared.buttons(layout),
      ],
    }),
  };
}
