// The menu's words. A user's string table translates one by the label `MENU:` and its name here.
import type { Action } from "../settings/actions.ts";
import type { StringTable } from "../text/string_table.ts";
import type { MenuOwner } from "./menu.ts";

/** `%s` stands for a value. */
export const ENGLISH = {
  SelectAnOption: "SELECT AN OPTION",
  Audio: "AUDIO",
  ControlDevices: "CONTROL DEVICES",
  Video: "VIDEO",
  Continue: "CONTINUE",
  Restart: "RESTART",
  LeaveMission: "LEAVE MISSION",
  Ok: "OK",
  ResetDefaults: "RESET DEFAULTS",
  CancelChanges: "CANCEL CHANGES",
  SoundConfiguration: "SOUND CONFIGURATION",
  SpeechVolume: "SPEECH VOLUME",
  EffectsVolume: "SOUND EFFECTS VOLUME",
  MusicVolume: "MUSIC VOLUME",
  MasterVolume: "MASTER VOLUME",
  Knob: "%s KNOB",
  GraphicsConfiguration: "GRAPHICS CONFIGURATION",
  Brightness: "BRIGHTNESS",
  DefaultView: "DEFAULT VIEW",
  PreviousView: "PREVIOUS VIEW",
  NextView: "NEXT VIEW",
  CockpitView: "COCKPIT VIEW",
  ChaseView: "CHASE VIEW",
  NoCockpitView: "NO COCKPIT VIEW",
  ControlConfiguration: "CONTROL CONFIGURATION",
  PrimaryController: "PRIMARY CONTROLLER",
  Joystick: "JOYSTICK",
  KeyboardOnly: "KEYBOARD ONLY",
  ForceFeedback: "FORCE FEEDBACK",
  InvertPitch: "INVERT PITCH",
  HatEnable: "HAT ENABLE",
  JoystickRoll: "JOYSTICK ROLL",
  ScrollUp: "SCROLL UP",
  ScrollDown: "SCROLL DOWN",
  Shift: "SHIFT",
  Control: "CONTROL",
  Joy: "JOY",
  And: "AND",
  NotAssigned: "! NOT ASSIGNED !",
  PressAKey: "PRESS A KEY OR A BUTTON FOR %s, OR ESCAPE TO FINISH",
  AlreadyAssigned: "This Key is already assigned to",
  RedefineAnyway: "Redefine Anyway?",
  Yes: "YES",
  No: "NO",
  ConfirmRestart: "Restart the mission?",
  ConfirmLeave: "Leave the mission?",
  Paused: "PAUSED",
  PlayerPaused: "Player has paused the game",
  BadConnection: "Game paused due to bad connection.",
  Pilot: "Pilot",
  Kills: "Kills",
  Deaths: "Deaths",
  Ping: "Ping",
  Reject: "Reject",
  SessionLost: "Your session has been terminated due to a bad connection",
  Waiting: "Waiting for the other players",
  SelectACampaign: "SELECT A CAMPAIGN",
  Back: "BACK",
  NoCampaign: "This game has no campaign.\n" +
    "Name a map with --mission, or a game's folder with --data.",
  Locked: "Nothing here is unlocked yet.\nPlay on, or show everything with --unlock-all.",
} as const;

export type Word = keyof typeof ENGLISH;

type Translated = Pick<MenuOwner, "strings" | "art">;

export function say(owner: Translated, word: Word, value = ""): string {
  const label = wordLabel(word);
  return (owner.strings(label) ?? owner.art?.words?.get(label) ?? ENGLISH[word]).replace(
    "%s",
    () => value,
  );
}

export function actionName(owner: Translated, action: Action): string {
  const label = actionLabel(action);
  return owner.strings(label) ?? action.label ?? owner.art?.words?.get(label) ?? action.name;
}

/** Whether two tables give the menus the same words. */
export function haveSameWords(a: StringTable, b: StringTable, actions: readonly Action[]): boolean {
  const labels = [...(Object.keys(ENGLISH) as Word[]).map(wordLabel), ...actions.map(actionLabel)];
  return labels.every((label) => a(label) === b(label));
}

export function wordLabel(word: Word): string {
  return `MENU:${word}`;
}

/** The label that translates an action's name, such as `ACTION:FIRE_LASERS`. */
export function actionLabel({ name }: Action): string {
  return `ACTION:${name.replaceAll(" ", "_")}`;
}
