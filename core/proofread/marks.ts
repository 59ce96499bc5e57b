// The marks in a text that a game reads: placeholders, hotkeys, colour codes and references.
import type { Fault } from "./finding.ts";
import { count, excerpt } from "./wording.ts";

/** After a digit, or before a blank, a percent sign is only that. `%%` is matched to skip it. */
const PLACEHOLDER = /%%|(?<!\d)%[-+#]?\d{0,3}(?:\.\d{1,2})?(?:[lh]?s|l?[diuxXf]|[Sc])/g;
/** What the game passes for a placeholder, by the placeholder's end. The rest take a number. */
const ARGUMENT_KINDS = { "narrow text": /(hs|S)$/, "text": /s$/, "fraction": /f$/ };

const REFERENCE = /<\w{4},\w+(?:,[%.])?>/g;
/** Also with blanks or full-width signs, as a translator's keyboard gives them. */
const NEAR_REFERENCE = /[<＜] ?\w{4} ?[,，、] ?\w+ ?(?:[,，、] ?[%％.] ?)?[>＞]/g;
/** `||` is a bar, and is matched so that its second half starts no code. */
const CODE = /\|\||\|c[\da-f]{0,8}|\|r|\|n/gi;
const COLOR_CODE_LENGTH = "|cAARRGGBB".length;

/** The name of a button or a menu item, with one `&` before its key. */
const WITH_HOTKEY = /^[^&\n]{0,60}&[\p{L}\d][^&\n]{0,60}$/u;
const ABBREVIATION = /\b[A-Z]&[A-Z]\b/;

/** The colour codes and references of a text that the game would show as they are written. */
export function* brokenCodeFaults(text: string): Generator<Fault> {
  for (const { 0: code, index } of text.includes("|") ? text.matchAll(CODE) : []) {
    if (code[1].toLowerCase() !== "c" || code.length === COLOR_CODE_LENGTH) continue;
    const written = excerpt(text.slice(index, index + COLOR_CODE_LENGTH));
    const message = `The colour code ${written} has ${count(code.length - 2, "hex digit")} and ` +
      "needs 8. Write it like |cffffcc00";
    yield { rule: "broken-code", message };
  }
  for (const written of text.match(NEAR_REFERENCE) ?? []) {
    if (written.match(REFERENCE)?.[0] === written) continue;
    const message = `The game does not fill in ${excerpt(written)}. Write ${tidied(written)}`;
    yield { rule: "broken-code", message };
  }
}

/** What a translation has lost of its source's colour codes, line breaks and references. */
export function* codeFaults(source: string, text: string): Generator<Fault> {
  if (source.includes("|")) {
    const codesIn = (marked: string) =>
      marked.match(CODE)?.map((code) => code.slice(0, 2).toLowerCase()) ?? [];
    // A real line break does the work of |n, and a translation may need fewer.
    const kept = [...codesIn(text), ...text.includes("\n") ? ["|n"] : []];
    const lost = [...new Set(without(codesIn(source), kept))]
      .filter((code) => code !== "||" && !(code === "|n" && kept.includes(code)));
    if (lost.length > 0) {
      const message = `It has lost ${lost.join(" and ")} of the source, ${excerpt(source)}. ` +
        "Keep the codes around the same words";
      yield { rule: "broken-code", message };
    }
  }
  const referencesIn = (marked: string) => marked.match(NEAR_REFERENCE)?.map(tidied) ?? [];
  const [wanted, found] = [referencesIn(source), referencesIn(text)];
  const change = describeChange(without(wanted, found), without(found, wanted));
  if (change) yield { rule: "placeholder", message: `${change}. Copy each reference exactly` };
}

/** The game passes its values in the source's order, and may crash on one of another kind. */
export function* placeholderFaults(source: string, text: string): Generator<Fault> {
  const placeholdersIn = (marked: string) =>
    marked.match(PLACEHOLDER)?.filter((each) => each !== "%%") ?? [];
  const [wanted, found] = [placeholdersIn(source), placeholdersIn(text)];
  if (wanted.map(kindOf).join() === found.map(kindOf).join()) return;
  const change = describeChange(without(wanted, found, kindOf), without(found, wanted, kindOf));
  const message = change
    ? `${change}. The source is ${excerpt(source)}`
    : `It has ${found.join(", ")} where the source has ${wanted.join(", ")}. ` +
      "The game fills them in the source's order: reword it to keep that order";
  yield { rule: "placeholder", message };
}

/** The game takes only the low byte of the character after the first `&`. */
export function* hotkeyFaults(source: string, text: string): Generator<Fault> {
  if (!WITH_HOTKEY.test(source) || ABBREVIATION.test(source)) return;
  const key = /&(.?)/su.exec(text)?.[1].trim();
  const example = `as in ${excerpt(source)}`;
  if (!key) {
    yield { rule: "hotkey", message: `It has lost its hotkey. Put & before a letter, ${example}` };
  } else if (key > "\xff") {
    const message = `The game cannot take "${key}" as a hotkey. Put & before a Latin letter, ` +
      example;
    yield { rule: "hotkey", message };
  }
}

function kindOf(placeholder: string): string {
  return Object.entries(ARGUMENT_KINDS).find(([, end]) => end.test(placeholder))?.[0] ?? "number";
}

function tidied(reference: string): string {
  return reference.normalize("NFKC").replaceAll("、", ",").replaceAll(" ", "");
}

/** The marks that are left when each of `others` has taken away one of its kind. */
function without(
  marks: readonly string[],
  others: readonly string[],
  kind = (mark: string) => mark,
): string[] {
  if (marks.length === 0) return [];
  const left = Map.groupBy(others, kind);
  return marks.filter((mark) => left.get(kind(mark))?.pop() === undefined);
}

function describeChange(lost: readonly string[], added: readonly string[]): string | undefined {
  if (lost.length + added.length === 0) return undefined;
  const changes = [
    ...lost.length > 0 ? [`lost ${lost.join(", ")}`] : [],
    ...added.length > 0 ? [`added ${added.join(", ")}`] : [],
  ];
  return `It has ${changes.join(" and ")}`;
}
