/** A key that an action can be bound to. */
export interface Key {
  /** Its position, as `KeyboardEvent.code` names it. */
  readonly code: string;
  /** Its position, as DirectInput and `starlancer.ini` number it. */
  readonly scanCode: number;
  /** What an English keyboard prints on it, as `default.txt` spells it. */
  readonly name: string;
}

const ROWS: readonly (readonly [code: string, scanCode: number, name: string])[] = [
  ["KeyA", 30, "A"],
  ["KeyB", 48, "B"],
  ["KeyC", 46, "C"],
  ["KeyD", 32, "D"],
  ["KeyE", 18, "E"],
  ["KeyF", 33, "F"],
  ["KeyG", 34, "G"],
  ["KeyH", 35, "H"],
  ["KeyI", 23, "I"],
  ["KeyJ", 36, "J"],
  ["KeyK", 37, "K"],
  ["KeyL", 38, "L"],
  ["KeyM", 50, "M"],
  ["KeyN", 49, "N"],
  ["KeyO", 24, "O"],
  ["KeyP", 25, "P"],
  ["KeyQ", 16, "Q"],
  ["KeyR", 19, "R"],
  ["KeyS", 31, "S"],
  ["KeyT", 20, "T"],
  ["KeyU", 22, "U"],
  ["KeyV", 47, "V"],
  ["KeyW", 17, "W"],
  ["KeyX", 45, "X"],
  ["KeyY", 21, "Y"],
  ["KeyZ", 44, "Z"],
  ["Space", 57, "SPACE"],
  ["Period", 52, "PERIOD"],
  ["Comma", 51, "COMMA"],
  ["Digit1", 2, "1"],
  ["Digit2", 3, "2"],
  ["Digit3", 4, "3"],
  ["Digit4", 5, "4"],
  ["Digit5", 6, "5"],
  ["Digit6", 7, "6"],
  ["Digit7", 8, "7"],
  ["Digit8", 9, "8"],
  ["Digit9", 10, "9"],
  ["Digit0", 11, "0"],
  ["End", 207, "END"],
  ["Delete", 211, "DELETE"],
  ["Minus", 12, "-"],
  ["Equal", 13, "="],
  ["Enter", 28, "ENTER"],
  ["ArrowUp", 200, "CURSOR UP"],
  ["ArrowDown", 208, "CURSOR DOWN"],
  ["ArrowLeft", 203, "CURSOR LEFT"],
  ["ArrowRight", 205, "CURSOR RIGHT"],
  ["F1", 59, "F1"],
  ["F2", 60, "F2"],
  ["F3", 61, "F3"],
  ["F4", 62, "F4"],
  ["F5", 63, "F5"],
  ["F6", 64, "F6"],
  ["F7", 65, "F7"],
  ["F8", 66, "F8"],
  ["F9", 67, "F9"],
  ["F10", 68, "F10"],
  ["F11", 87, "F11"],
  ["F12", 88, "F12"],
  ["Insert", 210, "INSERT"],
  ["Home", 199, "HOME"],
  ["PageUp", 201, "PAGE UP"],
  ["PageDown", 209, "PAGE DOWN"],
  ["NumpadEnter", 156, "PAD ENTER"],
  ["Backspace", 14, "BACKSPACE"],
  ["NumpadSubtract", 74, "PAD MINUS"],
  ["NumpadAdd", 78, "PAD PLUS"],
  ["BracketLeft", 26, "["],
  ["BracketRight", 27, "]"],
  ["Quote", 40, "'"],
  ["Semicolon", 39, ";"],
  ["NumpadDivide", 181, "NUMPAD /"],
  ["NumpadMultiply", 55, "NUMPAD *"],
  ["Numpad0", 82, "NUMPAD 0"],
  ["Numpad1", 79, "NUMPAD 1"],
  ["Numpad2", 80, "NUMPAD 2"],
  ["Numpad3", 81, "NUMPAD 3"],
  ["Numpad4", 75, "NUMPAD 4"],
  ["Numpad5", 76, "NUMPAD 5"],
  ["Numpad6", 77, "NUMPAD 6"],
  ["Numpad7", 71, "NUMPAD 7"],
  ["Numpad8", 72, "NUMPAD 8"],
  ["Numpad9", 73, "NUMPAD 9"],
  ["Tab", 15, "TAB"],
  ["Backslash", 43, "\\"],
  ["Slash", 53, "/"],
  ["Backquote", 41, "`"],
  ["NumpadDecimal", 83, "NUMPAD ."],
];

/** The 89 keys, in the game's order. Escape, the modifiers and the lock keys are not among them. */
export const KEYS: readonly Key[] = ROWS.map(([code, scanCode, name]) => ({
  code,
  scanCode,
  name,
}));

const BY_CODE = new Map(KEYS.map((key) => [key.code, key]));

/** The key at this position, if it can be bound. */
export function keyAt(code: string | undefined): Key | undefined {
  return BY_CODE.get(code ?? "");
}
