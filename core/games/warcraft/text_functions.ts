// The functions of common.j and Blizzard.j that show text, and for how long they show it.
import type { Call, Expression } from "./jass/syntax.ts";

/** How a function shows text, and the places of its arguments. */
export interface TextFunction {
  readonly shownAs: string;
  readonly texts: readonly number[];
  readonly speaker?: number;
  readonly seconds?: number;
  /** A sound whose length the seconds change, in the way that the argument before them says. */
  readonly sound?: number;
}

export const DIALOGUE = "dialogue";
export const TEXT_FUNCTIONS: ReadonlyMap<string, TextFunction> = new Map(Object.entries({
  TransmissionFromUnitWithNameBJ: {
    shownAs: DIALOGUE,
    speaker: 2,
    sound: 3,
    texts: [4],
    seconds: 6,
  },
  TransmissionFromUnitTypeWithNameBJ: {
    shownAs: DIALOGUE,
    speaker: 3,
    sound: 5,
    texts: [6],
    seconds: 8,
  },
  // From patch 1.32, a voice carries its speaker's name and its words.
  PlayDialogueFromSpeakerEx: { shownAs: DIALOGUE, sound: 3, texts: [], seconds: 5 },
  PlayDialogueFromSpeakerTypeEx: { shownAs: DIALOGUE, sound: 4, texts: [], seconds: 6 },
  SetCinematicScene: { shownAs: DIALOGUE, speaker: 2, texts: [3], seconds: 4 },
  SetCinematicSceneBJ: { shownAs: DIALOGUE, speaker: 3, texts: [4], seconds: 5 },
  DisplayTextToForce: { shownAs: "message", texts: [1] },
  DisplayTextToPlayer: { shownAs: "message", texts: [3] },
  DisplayTimedTextToForce: { shownAs: "message", seconds: 1, texts: [2] },
  DisplayTimedTextToPlayer: { shownAs: "message", seconds: 3, texts: [4] },
  DisplayTimedTextFromPlayer: { shownAs: "message", seconds: 3, texts: [4] },
  QuestMessageBJ: { shownAs: "quest message", texts: [2] },
  CreateQuestBJ: { shownAs: "quest", texts: [1, 2] },
  CreateQuestItemBJ: { shownAs: "quest", texts: [1] },
  QuestSetTitle: { shownAs: "quest", texts: [1] },
  QuestSetDescription: { shownAs: "quest", texts: [1] },
  DialogSetMessage: { shownAs: "question", texts: [1] },
  DialogSetMessageBJ: { shownAs: "question", texts: [1] },
  DialogAddButton: { shownAs: "button", texts: [1] },
  DialogAddButtonBJ: { shownAs: "button", texts: [1] },
  CustomDefeatBJ: { shownAs: "reason for a defeat", texts: [1] },
}));

/** How long Blizzard.j shows a line that has no sound. */
const NO_SOUND_MS = 5000;

/** The length that the script declares for each sound, by the sound's variable. */
export function soundDurations(calls: readonly Call[]): Map<string | undefined, number> {
  return new Map(
    calls.filter(({ name }) => name === "SetSoundDuration")
      .map(({ args }) => [nameOf(args[0]), numberOf(args[1])]),
  );
}

/** How long a call shows its text, if its arguments say so. */
export function durationOf(
  { args }: Call,
  { seconds = -1, sound }: TextFunction,
  soundMs: ReadonlyMap<string | undefined, number>,
): number | undefined {
  const givenMs = 1000 * numberOf(args[seconds]);
  const way = sound === undefined ? "bj_TIMETYPE_SET" : nameOf(args[seconds - 1]);
  const voice = args[sound ?? -1];
  const voiceMs = voice?.kind === "null" ? NO_SOUND_MS : soundMs.get(nameOf(voice)) ?? NaN;
  const sign = way === "bj_TIMETYPE_ADD" ? 1 : way === "bj_TIMETYPE_SUB" ? -1 : NaN;
  const ms = way === "bj_TIMETYPE_SET" ? givenMs : voiceMs + sign * givenMs;
  return ms > 0 ? ms : undefined;
}

/** The name of the variable that an argument is. */
export function nameOf(argument?: Expression): string | undefined {
  return argument?.kind === "variable" ? argument.name : undefined;
}

function numberOf(argument?: Expression): number {
  return argument?.kind === "integer" || argument?.kind === "real" ? argument.value : NaN;
}
