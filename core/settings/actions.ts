/** A key that is held with another. The left and the right one both count. */
export type Modifier = "Shift" | "Control" | "Alt";

/** The input for an action: one key, one joystick button, both or neither. */
export interface Binding {
  /** The key's position, as `KeyboardEvent.code` names it. */
  readonly key?: string;
  /** What must be held with the key. */
  readonly modifier?: Modifier;
  /** The joystick button, counted from 0. */
  readonly button?: number;
}

/** Something that a player can do in a mission, and a row of the controls screen. */
export interface Action {
  /** How a mission asks for it, and its key in `starlancer.ini`. */
  readonly name: string;
  /** What the controls screen calls it, if not by its name. */
  readonly label?: string;
  /** Its default binding. */
  readonly binding: Binding;
  /** If false it has no row, but its key still conflicts with others. */
  readonly listed?: boolean;
  /** Whether a divider comes before its row. */
  readonly dividerBefore?: boolean;
}

/** The action that opens the controls screen. */
export const KEY_CONFIG = "KEY CONFIG";

/** The action that opens the chat line. */
export const CHAT = "SEND COMMS MESSAGE";

/** StarLancer's 74 actions, with the bindings that it ships with. A Game may bring its own list. */
export const STARLANCER_ACTIONS: readonly Action[] = [
  { name: "COCKPIT CAMERA", binding: { key: "Digit1" } },
  { name: "LEFT VIEW CAMERA", binding: { key: "Digit2" } },
  { name: "RIGHT VIEW CAMERA", binding: { key: "Digit3" } },
  { name: "REAR VIEW CAMERA", binding: { key: "Digit4" } },
  { name: "FLYBY CAMERA", binding: { key: "Digit5" } },
  { name: "TARGET CAMERA", binding: { key: "Digit6" } },
  { name: "EXTERNAL CAMERA", binding: { key: "Digit7" } },
  { name: "MISSILE CAMERA", binding: { key: "Digit8" } },
  { name: "NEXT ENEMY TARGET", binding: { key: "KeyE" }, dividerBefore: true },
  { name: "PREVIOUS ENEMY TARGET", binding: { key: "KeyE", modifier: "Shift" } },
  { name: "NEXT FRIENDLY TARGET", binding: { key: "KeyQ", button: 5 } },
  { name: "PREVIOUS FRIENDLY TARGET", binding: { key: "KeyQ", modifier: "Shift" } },
  { name: "NEXT SUBTARGET", binding: { key: "KeyS" } },
  { name: "PREVIOUS SUBTARGET", binding: { key: "KeyS", modifier: "Shift" } },
  { name: "TARGET UNDER RETICULE", binding: { key: "KeyY" } },
  { name: "TARGET NEAREST ENEMY", binding: { key: "KeyR", button: 3 } },
  { name: "TARGET NEAREST FRIENDLY", binding: { key: "KeyW" } },
  { name: "TARGET TORPEDO", binding: { key: "KeyT" } },
  { name: "SMART TARGET", binding: { key: "KeyE", modifier: "Control" } },
  { name: "PRIMARY TARGET", binding: { key: "KeyA" } },
  { name: "AFTERBURNERS", binding: { key: "Tab", button: 2 }, dividerBefore: true },
  { name: "AFTERBURNER TOGGLE", binding: { key: "Backquote" } },
  { name: "REVERSE THRUST", binding: { key: "Tab", modifier: "Shift" } },
  { name: "JUMP DRIVE", binding: { key: "KeyJ" } },
  { name: "MATCH SPEED", binding: { key: "KeyZ" } },
  { name: "ACCELERATE", binding: { key: "Equal" } },
  { name: "DECELERATE", binding: { key: "Minus" } },
  { name: "ZERO THROTTLE", binding: { key: "Backspace" } },
  { name: "FULL THROTTLE", binding: { key: "BracketRight" } },
  { name: "ROLL SHIP CLOCKWISE", binding: { key: "PageUp" } },
  { name: "ROLL SHIP ANTI-CLOCKWISE", binding: { key: "Home" } },
  { name: "NOSE UP", binding: { key: "ArrowDown" } },
  { name: "NOSE DOWN", binding: { key: "ArrowUp" } },
  { name: "ROTATE CLOCKWISE", binding: { key: "ArrowLeft" } },
  { name: "ROTATE ANTI-CLOCKWISE", binding: { key: "ArrowRight" } },
  { name: "STRAFE LEFT", binding: { key: "End", button: 7 } },
  { name: "STRAFE RIGHT", binding: { key: "PageDown", button: 4 } },
  { name: "JOYSTICK ROLL", binding: { key: "Slash" } },
  { name: "FIRE LASERS", binding: { key: "Space", button: 0 }, dividerBefore: true },
  { name: "FULL GUNS", binding: { key: "KeyF" } },
  { name: "GUNNERY WINDOW", binding: { key: "KeyG" } },
  { name: "GUNNERY WINDOW LOCKED", binding: { key: "KeyG", modifier: "Shift" } },
  { name: "SYNCHRONISE GUNS", binding: { key: "KeyG", modifier: "Control" } },
  { name: "TOGGLE BLINDFIRE", binding: { key: "KeyF", modifier: "Shift" } },
  { name: "LAUNCH MISSILE", binding: { key: "Enter", button: 1 } },
  { name: "MISSILE WINDOW", binding: { key: "KeyM" } },
  { name: "ROTATE MISSILES CLOCKWISE", binding: { key: "Period" } },
  { name: "ROTATE MISSILES ANTICLOCKWISE", binding: { key: "Comma" } },
  { name: "COMMS WINDOW", binding: { key: "KeyC" }, dividerBefore: true },
  { name: "POWERBALL WINDOW", binding: { key: "KeyP" } },
  { name: "POWERBALL WINDOW LOCKED", binding: { key: "KeyP", modifier: "Shift" } },
  { name: "FULL POWER TO GUNNERY", binding: { key: "KeyU" } },
  { name: "FULL POWER TO ENGINES", binding: { key: "KeyI" } },
  { name: "FULL POWER TO SHIELDS", binding: { key: "KeyO" } },
  { name: "EQUALIZE POWER", binding: { key: "BracketLeft" } },
  { name: "OBJECTIVES WINDOW", binding: { key: "KeyB" } },
  { name: "WING STATUS WINDOW", binding: { key: "KeyX" } },
  { name: "WING STATUS WINDOW LOCKED", binding: { key: "KeyX", modifier: "Shift" } },
  { name: "DAMAGE WINDOW", binding: { key: "KeyD" } },
  { name: "DAMAGE WINDOW LOCKED", binding: { key: "KeyD", modifier: "Shift" } },
  { name: "RADAR RANGES", binding: { key: "KeyV" } },
  { name: "SHIELD BALANCING", binding: { key: "KeyN" } },
  { name: "COUNTERMEASURES", binding: { key: "KeyH", button: 6 }, dividerBefore: true },
  { name: "EJECT", binding: { key: "F12" } },
  { name: "CLOAK SHIP", binding: { key: "KeyK" } },
  { name: "ECM", binding: { key: "KeyL" } },
  { name: "SPECTRAL SHIELDS", binding: { key: "Semicolon" } },
  { name: "ATTACK MY TARGET", binding: { key: "F5" }, dividerBefore: true },
  { name: "BACK OFF", binding: { key: "F6" } },
  { name: "HELP ME", binding: { key: "F7" } },
  { name: "PERMISSION TO LAND", binding: { key: "F8" } },
  { name: "DISPLAY KILLS", binding: { key: "F10" }, dividerBefore: true },
  { name: CHAT, binding: { key: "Quote" } },
  { name: KEY_CONFIG, binding: { key: "F1" }, listed: false },
];

/** The modifier that is down among these keys. Of several, Shift comes first, then Control. */
export function modifierIn(keys: ReadonlySet<string>): Modifier | undefined {
  const modifiers = ["Shift", "Control", "Alt"] as const;
  return modifiers.find((name) => keys.has(`${name}Left`) || keys.has(`${name}Right`));
}
