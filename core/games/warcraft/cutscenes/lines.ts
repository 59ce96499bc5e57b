// The lines and movies of a trigger, through every function that it calls and every branch.
import type { CutsceneOutline, OutlineLine } from "../../../cutscenes/outline.ts";
import { describePlace, type Place } from "../../../errors.ts";
import { referenceIn, shownText, stringId } from "../../../text/wts.ts";
import type { Call, Expression } from "../jass/syntax.ts";
import { usesOf } from "../script_uses.ts";
import { type Constants, constantsAmong, nodesOfKind } from "../script_walk.ts";
import { DIALOGUE, durationOf, nameOf, soundDurations, TEXT_FUNCTIONS } from "../text_functions.ts";
import { playsMovie, type ScriptTrigger, showsText, type TriggerGraph } from "./trigger_graph.ts";

export interface MapStrings {
  readonly strings: (id: number) => string | undefined;
  readonly placeOfString?: (id: number) => Place | undefined;
}

/** Functions that call one another several times can make a small script very long. */
const MAX_CALLS = 100_000;
const MAX_DEPTH = 16;
const UNKNOWN = "…";

/** What a function's parameters were given. */
type Arguments = ReadonlyMap<string | undefined, Expression>;

export class LineReader {
  readonly #graph: TriggerGraph;
  readonly #strings: MapStrings;
  readonly #constants: Constants;
  readonly #soundMs: ReadonlyMap<string | undefined, number>;
  /** By the sound's variable. */
  readonly #voiceKeys: Readonly<Record<"speaker" | "text", Arguments>>;
  readonly #moviesByLine: ReadonlyMap<number, string | undefined>;
  #callsLeft = MAX_CALLS;

  constructor(graph: TriggerGraph, strings: MapStrings) {
    const calls = nodesOfKind(graph.bodies, "call");
    const keys = (native: string) =>
      new Map(
        calls.filter(({ name }) => name === native).map(({ args }) => [nameOf(args[0]), args[1]]),
      );
    const movies = calls.some(playsMovie) ? usesOf(graph.script).movies : [];
    this.#graph = graph;
    this.#strings = strings;
    this.#constants = constantsAmong(graph.script.globals, nodesOfKind(graph.bodies, "set"));
    this.#soundMs = soundDurations(calls);
    this.#voiceKeys = {
      speaker: keys("SetDialogueSpeakerNameKey"),
      text: keys("SetDialogueTextKey"),
    };
    this.#moviesByLine = new Map(movies.map(({ line, name }) => [line, name]));
  }

  read(trigger: ScriptTrigger): Pick<CutsceneOutline, "lines" | "movies"> {
    const graph = this.#graph;
    const lines: OutlineLine[] = [];
    const movies = new Set<string>();
    const visit = (name: string, given: Arguments, callers: readonly string[], from?: Call) => {
      if (!graph.showing.has(name) || callers.includes(name)) return;
      if (callers.length > MAX_DEPTH || this.#callsLeft-- < 0) return;
      for (const node of graph.bodies.get(name)!) {
        if (node.kind !== "call" && node.kind !== "code") continue;
        const movie = this.#moviesByLine.get(node.line);
        if (movie) movies.add(movie);
        const args = node.kind === "call" ? node.args.map((each) => filledIn(each, given)) : [];
        const call: Call = { ...node, kind: "call", args };
        // If a function gets its text as an argument, the line's time is set by its caller.
        const site = given.size > 0 && from ? from : call;
        const callee = graph.calledBy(node);
        if (callee) {
          const { parameters } = graph.definitions.get(callee)!;
          const passed = new Map(parameters.map(({ name }, index) => [name, args[index]]));
          visit(callee, passed, [...callers, name], site);
        } else if (showsText(call)) lines.push(...this.#linesOf(call, site.line, trigger));
      }
    };
    for (const part of trigger.parts) visit(part, new Map(), []);
    return { lines, movies: [...movies] };
  }

  #linesOf(call: Call, line: number, trigger: ScriptTrigger): OutlineLine[] {
    const shows = TEXT_FUNCTIONS.get(call.name)!;
    const voice = nameOf(call.args[shows.sound ?? -1]);
    const [said, speaker] = shows.texts.length === 0
      ? [this.#voiceKeys.text.get(voice), this.#voiceKeys.speaker.get(voice)]
      : [call.args[shows.texts[0]], call.args[shows.speaker ?? -1]];
    const written = said ? this.#written(said) : UNKNOWN;
    const text = shownText(written, this.#strings.strings);
    const id = stringId(written);
    if (text.trim() === "" && id === undefined) return [];
    const { file } = this.#graph.script;
    const place = id === undefined ? undefined : this.#strings.placeOfString?.(id);
    return [{
      kind: shows.shownAs === DIALOGUE ? "dialogue" : "message",
      shownAs: shows.shownAs,
      label: referenceIn(written) ?? "",
      speaker: speaker ? shownText(this.#written(speaker), this.#strings.strings) : "",
      text,
      durationMs: durationOf(call, shows, this.#soundMs),
      textAt: place ?? { file, line: said?.line ?? line },
      timedBy: `${trigger.name} (${describePlace({ file, line })})`,
    }];
  }

  /** A text as the script gives it. */
  #written(expression: Expression): string {
    const parts: string[] = [];
    for (const waiting = [expression]; waiting.length > 0;) {
      const node = waiting.pop()!;
      if (node.kind === "binary") waiting.push(node.right, node.left);
      else if (node.kind === "call" && node.name === "GetLocalizedString") {
        waiting.push(node.args[0]);
      } else if (node.kind === "string") parts.push(node.value);
      else if (node.kind !== "null") parts.push(this.#constants(nameOf(node) ?? "") ?? UNKNOWN);
    }
    return parts.join("").replace(/…+/g, (dots) => dots[0]);
  }
}

/** An argument, with the parameters in it replaced by what they were given. */
function filledIn(expression: Expression, given: Arguments, depth = 0): Expression {
  if (given.size === 0 || depth > MAX_DEPTH) return expression;
  const fill = (inner: Expression) => filledIn(inner, given, depth + 1);
  switch (expression.kind) {
    case "variable":
      return given.get(expression.name) ?? expression;
    case "binary":
      return { ...expression, left: fill(expression.left), right: fill(expression.right) };
    case "call":
      return { ...expression, args: expression.args.map(fill) };
    default:
      return expression;
  }
}
