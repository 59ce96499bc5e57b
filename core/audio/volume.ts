// StarLancer's formulas. Every volume, given or returned, runs from 0 to 127.
import { clamp } from "../frame/geometry.ts";
import { roundHalfEven } from "../frame/round.ts";
import { FULL_VOLUME, type Settings } from "../settings/settings.ts";

function withMasterVolume(settings: Settings, volume: number): number {
  return roundHalfEven(volume * settings.master / FULL_VOLUME);
}

/** The game divides by 128 here and nowhere else, so the loudest effect is 126. */
export function effectVolume(settings: Settings, volume: number): number {
  return withMasterVolume(
    settings,
    Math.trunc(settings.effects * clamp(volume, 0, FULL_VOLUME) / 128),
  );
}

export function musicVolume(settings: Settings, level: number): number {
  const scaled = settings.music * clamp(level, 0, FULL_VOLUME) / FULL_VOLUME;
  return withMasterVolume(settings, Math.trunc(scaled));
}

export function speechVolume(settings: Settings): number {
  return withMasterVolume(settings, settings.speech);
}
