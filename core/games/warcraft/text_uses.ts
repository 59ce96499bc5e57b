// Where a map's script shows each text, for a translator's notes. The script is read, not run.
import { DIALOGUE_ROW_CHARACTERS, MAX_DIALOGUE_ROWS } from "../../cinematic/draw_dialogue.ts";
import { plainText, stringId, type TriggerStrings, wtsLabel } from "../../text/wts.ts";
import type { TextUse } from "../../translation/notes.ts";
import type { Call, Expression, Script } from "./jass/syntax.ts";
import { descendants, nodesByFunction } from "./script_walk.ts";

/** How a function shows text, and the places of its arguments. */
interface TextFunction {
  readonly shownAs: string;
  readonly texts: readonly number[];
  readonly speaker?: number;
  readonly seconds?: number;
  /** A sound whose length the seconds change, in the way that the argument before them says. */
  readonly sound?: number;
}

const DIALOGUE = "dialogue";
const DIALOGUE_ROOM = {
  lines: MAX_DIALOGUE_ROWS,
  charactersPerLine: DIALOGUE_ROW_CHARACTERS,
  wraps: true,
};
const TEXT_FUNCTIONS: ReadonlyMap<string, TextFunction> = new Map(Object.entries({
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

/** The uses of `TRIGSTR_` strings in the script's order, and the shown texts that are not such. */
export function textUsesOf(
  script: Script,
  strings: TriggerStrings,
): { uses: TextUse[]; inScript: string[] } {
  const bodies = nodesByFunction(script);
  const calls = [...bodies.values()].flat().filter((node) => node.kind === "call");
  const soundMs = new Map(
    calls.filter(({ name }) => name === "SetSoundDuration")
      .map(({ args }) => [nameOf(args[0]), numberOf(args[1])]),
  );
  const [uses, others]: TextUse[][] = [[], []];
  const inScript = new Set<string>();

  for (const [name, nodes] of bodies) {
    const cutscene = /^Trig_(.+?)_(Actions|Conditions|Func\d)/.exec(name)?.[1].replaceAll("_", " ");
    const add = (text: string, use: Omit<TextUse, "label">) => {
      const id = stringId(text);
      if (id !== undefined) uses.push({ label: wtsLabel(id), cutscene: cutscene ?? name, ...use });
      else if (/\p{L}/u.test(plainText(text))) inScript.add(text);
    };
    for (const node of nodes) {
      const id = node.kind === "string" ? stringId(node.value) : undefined;
      if (id !== undefined) others.push({ label: wtsLabel(id), cutscene });
      const called = node.kind === "call" && TEXT_FUNCTIONS.get(node.name);
      if (!called) continue;
      const literalsAt = (place = -1) =>
        descendants([node.args[place]]).filter((each) => each.kind === "string")
          .map(({ value }) => value);
      const names = literalsAt(called.speaker);
      for (const text of names) add(text, { shownAs: "name of a speaker" });
      const speaker = names.map((text) => plainText(strings.get(stringId(text) ?? NaN) ?? text));
      for (const text of called.texts.flatMap((place) => literalsAt(place))) {
        add(text, {
          shownAs: called.shownAs,
          speaker: speaker.join(""),
          durationMs: durationOf(node, called, soundMs),
          room: called.shownAs === DIALOGUE ? DIALOGUE_ROOM : undefined,
        });
      }
    }
  }
  const shown = new Set(uses.map(({ label }) => label));
  return {
    uses: [...uses, ...others.filter(({ label }) => !shown.has(label))],
    inScript: [...inScript],
  };
}

function durationOf(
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

function nameOf(argument?: Expression): string | undefined {
  return argument?.kind === "variable" ? argument.name : undefined;
}

function numberOf(argument?: Expression): number {
  return argument?.kind === "integer" || argument?.kind === "real" ? argument.value : NaN;
}
