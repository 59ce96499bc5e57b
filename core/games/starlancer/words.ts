// Which string of the game's LANGUAGE.DLL each of the menu's words is.
import { actionLabel, ENGLISH, type Word, wordLabel } from "../../menus/words.ts";
import { STARLANCER_ACTIONS } from "../../settings/actions.ts";

const WORD_IDS = {
  SelectAnOption: 0x108,
  Audio: 0x109,
  ControlDevices: 0x10a,
  Video: 0x10b,
  Continue: 0x180,
  Restart: 0x181,
  LeaveMission: 0x32b,
  Ok: 0x316,
  ResetDefaults: 0x183,
  CancelChanges: 0x5a9,
  SoundConfiguration: 0x2ed,
  SpeechVolume: 0x576,
  EffectsVolume: 0x2ee,
  MusicVolume: 0x2ef,
  MasterVolume: 0x577,
  GraphicsConfiguration: 0x10d,
  Brightness: 0x113,
  DefaultView: 0x28a,
  CockpitView: 0x28b,
  ChaseView: 0x28c,
  NoCockpitView: 0x57f,
  ControlConfiguration: 0x17a,
  PrimaryController: 0x234,
  Joystick: 0x235,
  KeyboardOnly: 0x237,
  ForceFeedback: 0x17d,
  InvertPitch: 0x17e,
  HatEnable: 0x17f,
  JoystickRoll: 0x233,
  Shift: 0x311,
  Control: 0x312,
  Joy: 0x32c,
  And: 0x545,
  NotAssigned: 0x5b1,
  AlreadyAssigned: 0x5af,
  RedefineAnyway: 0x5b0,
  Yes: 0x28f,
  No: 0x290,
  Paused: 0xa9,
  PlayerPaused: 0x53e,
  BadConnection: 0x55a,
  Pilot: 0xbf,
  Kills: 0x308,
  Deaths: 0x307,
  Ping: 0x559,
  Reject: 0x5f2,
  SessionLost: 0x5f1,
} as const satisfies Partial<Record<Word, number>>;

/** In the order of STARLANCER_ACTIONS. */
// deno-fmt-ignore
export const ACTION_IDS: readonly number[] = [
  0x330, 0x331, 0x332, 0x333, 0x334, 0x335, 0x336, 0x337, 0x338, 0x339, 0x33a, 0x33b, 0x33c,
  0x33d, 0x33e, 0x365, 0x366, 0x370, 0x35b, 0x362, 0x34a, 0x34b, 0x35c, 0x34e, 0x34f, 0x350,
  0x351, 0x352, 0x353, 0x354, 0x355, 0x356, 0x357, 0x359, 0x358, 0x36d, 0x36e, 0x544, 0x35a,
  0x346, 0x341, 0x342, 0x347, 0x415, 0x340, 0x363, 0x35e, 0x35f, 0x33f, 0x343, 0x344, 0x369,
  0x36a, 0x36b, 0x36c, 0x345, 0x348, 0x349, 0x34c, 0x34d, 0x360, 0x367, 0x35d, 0x361, 0x364,
  0x368, 0x36f, 0x371, 0x372, 0x373, 0x548, 0x549, 0x543, 0x55b,
];

/** The game's words by our labels. Where `stringOf` gives `""`, the word is the English one. */
export function menuWords(stringOf: (id: number) => string): Map<string, string> {
  const words = new Map<string, string>();
  for (const [word, id] of Object.entries(WORD_IDS) as [Word, number][]) {
    words.set(wordLabel(word), stringOf(id).trim() || ENGLISH[word]);
  }
  for (const [index, action] of STARLANCER_ACTIONS.entries()) {
    words.set(actionLabel(action), stringOf(ACTION_IDS[index]).trim() || action.name);
  }
  return words;
}
