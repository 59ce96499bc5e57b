// Finds where a map's script uses each text, without running it. This gives a translator notes on
// texts that no cutscene shows, such as quests and buttons, and on maps that cannot run.
import { plainText, shownText, stringId, type TriggerStrings, wtsLabel } from "../../text/wts.ts";
import type { TextUse } from "../../translation/notes.ts";
import { roomOf } from "../../translation/room.ts";
import type { Script } from "./jass/syntax.ts";
import { descendants, nodesByFunction } from "./script_walk.ts";
import { DIALOGUE, durationOf, soundDurations, TEXT_FUNCTIONS } from "./text_functions.ts";

/** The uses of `TRIGSTR_` strings in the script's order, and the texts written in the script. */
export function textUsesOf(
  script: Script,
  strings: TriggerStrings,
): { uses: TextUse[]; inScript: string[] } {
  const bodies = nodesByFunction(script);
  const calls = [...bodies.values()].flat().filter((node) => node.kind === "call");
  const soundMs = soundDurations(calls);
  const [uses, others]: TextUse[][] = [[], []];
  const inScript = new Set<string>();

  for (const [name, nodes] of bodies) {
    const cutscene = /^Trig_(.+?)_(Actions|Conditions|Func\d)/.exec(name)?.[1];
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
      const speaker = names.map((text) => shownText(text, (id) => strings.get(id)));
      for (const text of called.texts.flatMap((place) => literalsAt(place))) {
        add(text, {
          shownAs: called.shownAs,
          speaker: speaker.join(""),
          durationMs: durationOf(node, called, soundMs),
          room: called.shownAs === DIALOGUE ? roomOf({ kind: "dialogue" }) : undefined,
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
