// What proofreading needs of a map's script. It is read once, for all of the map's languages.
import type { OutlineLine } from "../../../cutscenes/outline.ts";
import { withScript } from "../../../proofread/wording.ts";
import { LineReader } from "../cutscenes/lines.ts";
import { runBy, TriggerGraph } from "../cutscenes/trigger_graph.ts";
import type { Script } from "../jass/syntax.ts";
import { type ScriptUses, usesOf } from "../script_uses.ts";
import { reachable } from "../script_walk.ts";

/** A line of dialogue or a message. Its text and its speaker may be `TRIGSTR_` labels. */
export interface ScriptLine extends OutlineLine {
  readonly trigger: string;
  /** In the script. */
  readonly line: number;
}

export class MapScript {
  readonly file: string;
  readonly uses: ScriptUses;
  /** Those of every branch of every trigger, in the script's order. */
  readonly lines: readonly ScriptLine[];
  readonly #graph: TriggerGraph;
  readonly #findNeverRun: () => ReadonlySet<string>;
  #opening?: ReadonlySet<string>;
  #neverRun?: ReadonlySet<string>;
  #running?: ReadonlySet<string>;

  /** `findNeverRun` names the triggers that never run. It is asked only if there is a finding. */
  constructor(script: Script, findNeverRun: () => ReadonlySet<string> = () => new Set()) {
    this.file = script.file;
    this.uses = usesOf(script);
    this.#graph = new TriggerGraph(script);
    this.#findNeverRun = findNeverRun;
    const reader = new LineReader(this.#graph, { strings: () => undefined });
    this.lines = this.#graph.triggers.filter(({ isCutscene }) => isCutscene).flatMap((trigger) =>
      reader.read(trigger).lines
        .map((each) => ({ ...each, trigger: trigger.name, line: each.textAt?.line ?? 0 }))
    );
  }

  /** Adds to a message the trigger of one of these lines of the script. It prefers one that can run. */
  nameScript(message: string, lines: readonly number[]): string {
    const owners = lines.flatMap((line) => this.#ownersOf(line));
    const owner = owners.find(({ neverRuns }) => !neverRuns) ?? owners.at(0);
    return owner ? withScript(message, owner.name, owner.neverRuns) : message;
  }

  #ownersOf(line: number): { name: string; neverRuns?: string }[] {
    const { script, bodies, triggers } = this.#graph;
    const holder = script.functions.findLast((each) => each.line <= line)?.name;
    if (holder === undefined) return [];
    const names = triggers.filter(({ functions }) => functions.has(holder)).map(({ name }) => name);
    if (!(this.#running ??= reachable(script, bodies)).has(holder)) {
      return [{ name: names[0] ?? holder, neverRuns: "nothing calls it" }];
    }
    // `findNeverRun` runs the map, which is not needed for the triggers that `main` runs.
    const opening = this.#opening ??= new Set(Array.from(runBy(triggers[0]), ({ name }) => name));
    const sure = names.find((name) => opening.has(name));
    if (sure !== undefined) return [{ name: sure }];
    const neverRun = this.#neverRun ??= this.#findNeverRun();
    return (names.length > 0 ? names : [holder]).map((name) => ({
      name,
      neverRuns: neverRun.has(name) ? "nothing enables or runs it" : undefined,
    }));
  }
}
