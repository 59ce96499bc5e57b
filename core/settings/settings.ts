import type { InputState } from "../input.ts";
import type { Action, Binding } from "./actions.ts";

/** The default views, by the number that `Settings.view` holds. */
export const VIEWS = ["cockpit", "chase", "no-cockpit"] as const;

/** What flies the ship. The mouse can be chosen only in the file. */
export type Controller = "joystick" | "keyboard" | "mouse";

export const FULL_VOLUME = 127;
export const MIN_GAMMA = 50;
export const MAX_GAMMA = 200;

/** One player's choices. They are never changed in place. */
export interface Settings {
  /** The effects' volume, from 0 to 127. */
  readonly effects: number;
  /** The music's volume, from 0 to 127. */
  readonly music: number;
  /** The speech's volume, from 0 to 127. */
  readonly speech: number;
  /** Scales every other volume, and a movie's, from 0 to 127. */
  readonly master: number;
  /** The brightness in hundredths, from 50 to 200. */
  readonly gamma: number;
  /** 0 is the cockpit, 1 the chase view and 2 no cockpit. */
  readonly view: number;
  /** What the player chose. It stays `joystick` while none is attached. */
  readonly controller: Controller;
  /** Whether a joystick may shake. */
  readonly forceFeedback: boolean;
  /** On, pulling back raises the nose, as in an aircraft. Off reverses that. */
  readonly invertPitch: boolean;
  /** Whether the joystick's hat looks around. */
  readonly hat: boolean;
  /** Whether twisting the joystick rolls the ship. */
  readonly roll: boolean;
  /** Whether movies show their captions. */
  readonly captions: boolean;
  /** By the action's name. Every action has one, though it may be empty. */
  readonly bindings: Readonly<Record<string, Binding>>;
}

export function defaultSettings(actions: readonly Action[]): Settings {
  return {
    effects: 80,
    music: 80,
    speech: FULL_VOLUME,
    master: FULL_VOLUME,
    gamma: 100,
    view: 0,
    controller: "joystick",
    forceFeedback: true,
    invertPitch: true,
    hat: true,
    roll: false,
    captions: true,
    bindings: Object.fromEntries(actions.map(({ name, binding }) => [name, binding])),
  };
}

export function withBinding(settings: Settings, action: string, binding: Binding): Settings {
  return { ...settings, bindings: { ...settings.bindings, [action]: binding } };
}

/** Whether a joystick is both chosen and attached. */
export function inJoystickMode(owner: { settings: Settings; input: InputState }): boolean {
  return owner.settings.controller === "joystick" && owner.input.pad.connected;
}
