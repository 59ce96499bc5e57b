// A script's triggers, and which of them runs or enables which. The script is read, not run.
import type { Call, FunctionDefinition, Script } from "../jass/syntax.ts";
import { descendants, type Node, nodesByFunction, nodesOfKind } from "../script_walk.ts";
import { nameOf, TEXT_FUNCTIONS } from "../text_functions.ts";

/** One trigger. `main` counts as one, and so does a function that is handed to the map's own code. */
export interface ScriptTrigger {
  /** Unique in its map. */
  readonly name: string;
  /** The global that holds it. */
  readonly variable?: string;
  /** The functions of its conditions and actions. */
  readonly parts: Set<string>;
  /** The part with which it begins to act: its first action or, with none, its first condition. */
  action: string;
  /** Its parts, and all the functions that they call. */
  readonly functions: Set<string>;
  /** What it does to other triggers, in the script's order. */
  readonly links: Link[];
  /** What other triggers do to it. */
  readonly sources: Link[];
  /** Whether its own functions show text or a movie. */
  isCutscene: boolean;
}

export interface Link {
  readonly kind: "runs" | "enables" | "registers";
  readonly from: ScriptTrigger;
  readonly to: ScriptTrigger;
}

const ADDS_PART = /^TriggerAdd(Action|Condition)$/;
const LINKS: readonly (readonly [RegExp, Link["kind"]])[] = [
  [/^((Conditional|Post)?TriggerExecute(BJ|Wait)?|TriggerEvaluate|QueuedTriggerAddBJ)$/, "runs"],
  [/^EnableTrigger$/, "enables"],
  [/^TriggerRegister/, "registers"],
];
const PLAYS_MOVIE = /^(PlayCinematic|SetCinematicAvailableBJ)$/;
const ON_SCREEN = /^(dialogue|(quest )?message)$/;

export function showsText({ name }: Call): boolean {
  return ON_SCREEN.test(TEXT_FUNCTIONS.get(name)?.shownAs ?? "");
}

export function playsMovie({ name }: Call): boolean {
  return PLAYS_MOVIE.test(name);
}

export class TriggerGraph {
  readonly script: Script;
  readonly definitions: ReadonlyMap<string, FunctionDefinition>;
  readonly bodies: ReadonlyMap<string, readonly Node[]>;
  /** `main` is the first. */
  readonly triggers: ScriptTrigger[] = [];
  /** The functions that show text or a movie, themselves or through those that they call. */
  readonly showing: ReadonlySet<string>;
  /** The references to functions by which triggers get their parts. They are not calls. */
  readonly #handedOver = new Set<Node>();
  readonly #names = new Set<string>();

  constructor(script: Script) {
    this.script = script;
    this.definitions = new Map(script.functions.map((each) => [each.name, each]));
    this.bodies = nodesByFunction(script);
    this.#add("main", "main").parts.add("main");
    this.#findTriggers();

    const callees = new Map(
      this.bodies.entries().map(([name, nodes]) => [
        name,
        nodes.filter((node) => this.calledBy(node)).map((node) => this.calledBy(node)!),
      ]),
    );
    this.showing = this.#findShowing(callees);
    for (const trigger of this.triggers) {
      const { parts, functions } = trigger;
      for (const name of parts) functions.add(name);
      for (const name of functions) callees.get(name)?.forEach((next) => functions.add(next));
      trigger.isCutscene = !parts.isDisjointFrom(this.showing);
    }
    this.#link();
  }

  /** The map's own function that a node calls, at once or as a callback. */
  calledBy(node: Node): string | undefined {
    if (node.kind !== "call" && node.kind !== "code") return undefined;
    const [first] = node.kind === "call" && node.name === "ExecuteFunc" ? node.args : [];
    const name = first?.kind === "string" ? first.value : node.name;
    return this.bodies.has(name) && !this.#handedOver.has(node) ? name : undefined;
  }

  #add(wanted: string, action: string, variable?: string): ScriptTrigger {
    let name = wanted;
    for (let count = 2; this.#names.has(name); count++) name = `${wanted}_${count}`;
    this.#names.add(name);
    const [parts, functions] = [new Set<string>(), new Set<string>()];
    const trigger = {
      name,
      variable,
      action,
      parts,
      functions,
      links: [],
      sources: [],
      isCutscene: false,
    };
    this.triggers.push(trigger);
    return trigger;
  }

  /** A trigger is named after its global or, if it has none to itself, after its first function. */
  #findTriggers(): void {
    const globals = new Set(this.script.globals.filter((it) => !it.array).map(({ name }) => name));
    const acting = new Set<ScriptTrigger>();
    const held = new Map<string | undefined, ScriptTrigger>();
    for (const node of nodesOfKind<"set" | "call">(this.bodies, "set", "call")) {
      if (node.kind === "set" && held.delete(node.target.name)) globals.delete(node.target.name);
      if (node.kind !== "call") continue;
      const addsPart = ADDS_PART.test(node.name);
      if (!addsPart && !this.bodies.has(node.name)) continue;
      const given = addsPart ? descendants(node.args) : node.args;
      for (const code of given.filter((each) => each.kind === "code")) {
        const holder = addsPart ? nameOf(node.args[0]) : undefined;
        const variable = holder !== undefined && globals.has(holder) ? holder : undefined;
        const trigger = held.get(variable) ??
          this.#add(variable?.replace(/^gg_trg_(?=.)/, "") ?? code.name, code.name, variable);
        if (variable) held.set(variable, trigger);
        if (node.name === "TriggerAddAction" && !acting.has(trigger)) {
          acting.add(trigger);
          trigger.action = code.name;
        }
        trigger.parts.add(code.name);
        this.#handedOver.add(code);
      }
    }
  }

  #findShowing(callees: ReadonlyMap<string, readonly string[]>): Set<string> {
    const calls = [...callees].flatMap(([from, names]) => names.map((to) => ({ from, to })));
    const callers = Map.groupBy(calls, ({ to }) => to);
    const shows = (node: Node) => node.kind === "call" && (showsText(node) || playsMovie(node));
    const showing = new Set(
      this.bodies.keys().filter((name) => this.bodies.get(name)!.some(shows)),
    );
    for (const name of showing) callers.get(name)?.forEach(({ from }) => showing.add(from));
    return showing;
  }

  #link(): void {
    const byVariable = new Map(this.triggers.map((each) => [each.variable ?? "", each]));
    const linksIn = (name: string) => {
      const links: Omit<Link, "from">[] = [];
      for (const node of this.bodies.get(name) ?? []) {
        const to = node.kind === "call" && byVariable.get(nameOf(node.args[0]) ?? " ");
        const kind = to && LINKS.find(([names]) => names.test(node.name))?.[1];
        if (kind) links.push({ kind, to });
      }
      return links;
    };
    // Many triggers may share a function, and it is read once.
    const byFunction = new Map<string, Omit<Link, "from">[]>();
    for (const from of this.triggers) {
      for (const name of from.functions) {
        for (const { kind, to } of byFunction.getOrInsertComputed(name, linksIn)) {
          if (to === from) continue;
          const link = { kind, from, to };
          from.links.push(link);
          to.sources.push(link);
        }
      }
    }
  }
}

/** The other triggers that do this to a trigger, each once. */
export function sourcesOf({ sources }: ScriptTrigger, kind: Link["kind"]): ScriptTrigger[] {
  return [...new Set(sources.filter((link) => link.kind === kind).map(({ from }) => from))];
}

/** A trigger, and all that it runs however indirectly, in the script's order. */
export function runBy(trigger: ScriptTrigger): Set<ScriptTrigger> {
  const found = new Set<ScriptTrigger>();
  for (const waiting = [trigger]; waiting.length > 0;) {
    const next = waiting.pop()!;
    if (found.has(next)) continue;
    found.add(next);
    for (const { kind, to } of next.links.toReversed()) if (kind === "runs") waiting.push(to);
  }
  return found;
}
