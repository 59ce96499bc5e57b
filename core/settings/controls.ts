import { InputError } from "../errors.ts";
import { clamp, type Point, type Size } from "../frame/geometry.ts";
import type { InputState, PlayerInput } from "../input.ts";
import { suggest } from "../suggest.ts";
import { type Binding, modifierIn } from "./actions.ts";
import { inJoystickMode, type Settings } from "./settings.ts";

/** How hard a player turns. Each runs from -1 to 1. */
export interface Steering {
  /** Positive raises the nose. */
  readonly pitch: number;
  /** Positive turns right. */
  readonly yaw: number;
  /** Positive rolls clockwise. */
  readonly roll: number;
}

/** What a player does, after their own bindings and settings have been applied. */
export interface Controls {
  /** Whether the action's key or button is down, or was tapped since the last logic frame. */
  held(action: string): boolean;
  /** Whether it went down since the last logic frame. */
  pressed(action: string): boolean;
  /** The stick or the mouse, together with StarLancer's steering actions where a Game has them. */
  readonly axes: Steering;
  /** Where the hat points: -1, 0 or 1 each way, right and down being positive. */
  readonly hat: Point;
}

/** Every value of Controls in one logic frame. */
export interface ControlState extends Pick<Controls, "axes" | "hat"> {
  readonly held: readonly string[];
  readonly pressed: readonly string[];
}

/** The player whose input is read. */
export interface ControlsOwner {
  readonly input: InputState;
  readonly settings: Settings;
  readonly size: Size;
}

// The Gamepad API's standard layout. The right stick acts as the twist, and the D-pad as the hat.
const AXIS = { across: 0, along: 1, twist: 2 };
const HAT = { up: 12, down: 13, left: 14, right: 15 };
const DEAD_ZONE = 0.15;

/** Turns one player's input into actions. */
export class ControlReader implements Controls {
  /** While this is set, the Controls return it and ignore the player's input. */
  recorded?: ControlState;
  /** Whether any mission has ever read it. */
  everRead = false;

  readonly #owner: ControlsOwner;
  readonly #pressed = new Set<string>();
  /** The keys and buttons that went down in the mission, and not in a menu or over a movie. */
  readonly #seen = new Set<string | number>();
  /** Whether a mission has asked for an action since the last `clear`. */
  #asked = false;

  constructor(owner: ControlsOwner) {
    this.#owner = owner;
  }

  /** Takes a new input that reaches the mission, and returns the actions that it pressed. */
  note(input: PlayerInput): string[] {
    if (input.kind === "keydown") {
      return this.#press(input.code, (binding) => this.#keyOf(binding) === input.code);
    }
    if (input.kind === "pad-button" && this.#owner.input.padButtons.has(input.index)) {
      return this.#press(input.index, (binding) => this.#buttonOf(binding) === input.index);
    }
    return [];
  }

  /** Forgets the presses that a logic frame has now seen. */
  endFrame(): void {
    if (this.#pressed.size > 0) this.#pressed.clear();
  }

  /** Releases everything. A key that is still down counts only after it is pressed again. */
  clear(): void {
    this.#pressed.clear();
    this.#seen.clear();
    this.#asked = false;
  }

  /** Whether a key is bound, in a mission that reads its controls. */
  usesKey(code: string): boolean {
    const { bindings } = this.#owner.settings;
    return this.#asked && Object.values(bindings).some(({ key }) => key === code);
  }

  held(action: string): boolean {
    this.#check(action);
    return this.recorded?.held.includes(action) ?? this.#held(action);
  }

  pressed(action: string): boolean {
    this.#check(action);
    return this.recorded?.pressed.includes(action) ?? this.#pressed.has(action);
  }

  get axes(): Steering {
    this.everRead = true;
    return this.recorded?.axes ?? this.#axes();
  }

  get hat(): Point {
    this.everRead = true;
    return this.recorded?.hat ?? this.#hat();
  }

  /** The player's current input, even while `recorded` is set. */
  state(): ControlState {
    const held = Object.keys(this.#owner.settings.bindings).filter((action) => this.#held(action));
    return { held, pressed: [...this.#pressed], axes: this.#axes(), hat: this.#hat() };
  }

  #axes(): Steering {
    const { x, y, twist } = this.#stick();
    const keys = (less: string, more: string) =>
      Number(this.#held(more)) - Number(this.#held(less));
    const rolling = this.#held("JOYSTICK ROLL");
    const pull = y + keys("NOSE DOWN", "NOSE UP");
    // StarLancer names a turn by the way that the view swings: clockwise is to the left.
    const turn = x + keys("ROTATE CLOCKWISE", "ROTATE ANTI-CLOCKWISE");
    const roll = twist + keys("ROLL SHIP ANTI-CLOCKWISE", "ROLL SHIP CLOCKWISE");
    return {
      pitch: clamp(this.#owner.settings.invertPitch ? pull : 0 - pull, -1, 1),
      yaw: rolling ? 0 : clamp(turn, -1, 1),
      roll: clamp(rolling ? roll + turn : roll, -1, 1),
    };
  }

  #hat(): Point {
    if (!this.#owner.settings.hat || !inJoystickMode(this.#owner)) return { x: 0, y: 0 };
    const down = (button: number) => Number(this.#isDown(button));
    return { x: down(HAT.right) - down(HAT.left), y: down(HAT.down) - down(HAT.up) };
  }

  /** Throws for an unknown action. Otherwise a misspelt one would silently never be held. */
  #check(action: string): void {
    this.#asked = this.everRead = true;
    const { bindings } = this.#owner.settings;
    if (Object.hasOwn(bindings, action)) return;
    throw new InputError(`The Game has no action "${action}"`, {
      cure: suggest(action, Object.keys(bindings)),
    });
  }

  #held(action: string): boolean {
    const binding = this.#owner.settings.bindings[action];
    return this.#pressed.has(action) ||
      (binding !== undefined && (this.#keyHeld(binding) || this.#isDown(this.#buttonOf(binding))));
  }

  #press(source: string | number, matches: (binding: Binding) => boolean): string[] {
    this.#seen.add(source);
    const { bindings } = this.#owner.settings;
    const actions = Object.keys(bindings).filter((action) => matches(bindings[action]));
    for (const action of actions) this.#pressed.add(action);
    return actions;
  }

  #isDown(source: string | number | undefined): boolean {
    if (source === undefined || !this.#seen.has(source)) return false;
    const { keys, padButtons } = this.#owner.input;
    return typeof source === "string" ? keys.has(source) : padButtons.has(source);
  }

  #keyHeld(binding: Binding): boolean {
    return this.#isDown(binding.key) && this.#keyOf(binding) !== undefined;
  }

  /**
   * A binding's key, if it matches the modifier that is held. A binding with no modifier also
   * matches, unless another action is bound to that key with that modifier. So holding Shift for
   * one action does not stop the steering.
   */
  #keyOf({ key, modifier }: Binding): string | undefined {
    const held = modifierIn(this.#owner.input.keys);
    if (modifier === held) return key;
    if (modifier !== undefined) return undefined;
    const taken = Object.values(this.#owner.settings.bindings)
      .some((other) => other.key === key && other.modifier === held);
    return taken ? undefined : key;
  }

  #buttonOf({ button }: Binding): number | undefined {
    return inJoystickMode(this.#owner) ? button : undefined;
  }

  #stick(): { x: number; y: number; twist: number } {
    const { settings, input: { pointer, padAxes }, size } = this.#owner;
    if (settings.controller === "mouse") {
      const offset = (at: number, length: number) => pastDeadZone(2 * at / length - 1);
      return { x: offset(pointer.x, size.width), y: offset(pointer.y, size.height), twist: 0 };
    }
    if (!inJoystickMode(this.#owner)) return { x: 0, y: 0, twist: 0 };
    return {
      x: pastDeadZone(padAxes[AXIS.across]),
      y: pastDeadZone(padAxes[AXIS.along]),
      twist: settings.roll ? pastDeadZone(padAxes[AXIS.twist]) : 0,
    };
  }
}

/** A stick at rest is not exactly centred, so small values count as 0. The rest are rescaled. */
function pastDeadZone(value: number): number {
  if (Math.abs(value) <= DEAD_ZONE) return 0;
  return (value - Math.sign(value) * DEAD_ZONE) / (1 - DEAD_ZONE);
}
