// What can be told of a script from its tree, without running it.
import type { Expression, Script, Statement, Variable } from "./jass/syntax.ts";

export type Node = Statement | Expression;

/** The functions with which a script sleeps. */
export const SLEEPS = /^(TriggerSleepAction|PolledWait)$/;

/** Puts a node's children on a stack, so that the first comes off first. */
function pushChildren(node: Node, stack: (Node | undefined)[]): unknown {
  switch (node.kind) {
    case "call":
      return pushReversed(node.args, stack);
    case "variable":
      return node.index && stack.push(node.index);
    case "binary":
      return stack.push(node.right, node.left);
    case "unary":
      return stack.push(node.operand);
    case "set":
      return stack.push(node.value, node.target);
    case "if":
      pushReversed(node.otherwise, stack);
      return node.branches.toReversed().forEach(({ condition, body }) => {
        pushReversed(body, stack);
        stack.push(condition);
      });
    case "loop":
      return pushReversed(node.body, stack);
    case "exitwhen":
      return stack.push(node.condition);
    case "return":
      return stack.push(node.value);
  }
}

function pushReversed(nodes: readonly Node[], stack: (Node | undefined)[]): void {
  for (let at = nodes.length - 1; at >= 0; at--) stack.push(nodes[at]);
}

/** These nodes and all inside them, in the order of the source. `wanted` chooses among them. */
export function descendants(
  roots: readonly (Node | undefined)[],
  wanted: (node: Node) => boolean = () => true,
): Node[] {
  const nodes: Node[] = [];
  for (const waiting = roots.toReversed(); waiting.length > 0;) {
    const node = waiting.pop();
    if (!node) continue;
    if (wanted(node)) nodes.push(node);
    pushChildren(node, waiting);
  }
  return nodes;
}

/** Numbers and variables are most of a script, and tell nothing without the node that holds them. */
function tellsAlone({ kind }: Node): boolean {
  return kind !== "variable" && kind !== "integer" && kind !== "real";
}

type Bodies = ReadonlyMap<string, readonly Node[]>;

/** Several readers walk one script, so it is flattened only once. */
const flattened = new WeakMap<Script, Bodies>();

/**
 * Each function's nodes by its name, those that give its locals their first values included.
 * Numbers and variables are left out.
 */
export function nodesByFunction(script: Script): Bodies {
  return flattened.getOrInsertComputed(
    script,
    ({ functions }) =>
      new Map(functions.map(({ name, locals, body }) => [
        name,
        descendants([...locals.map(({ value }) => value), ...body], tellsAlone),
      ])),
  );
}

/** The nodes of one or two kinds in all of a script's functions. */
export function nodesOfKind<Kind extends Node["kind"]>(bodies: Bodies, kind: Kind, other = kind) {
  const found: Node[] = [];
  for (const nodes of bodies.values()) {
    for (const node of nodes) if (node.kind === kind || node.kind === other) found.push(node);
  }
  return found as Extract<Node, { kind: Kind }>[];
}

/** The functions that can run: those named, however indirectly, by `main`, `config` or a global. */
export function reachable(
  script: Script,
  bodies: ReadonlyMap<string, readonly Node[]>,
): Set<string> {
  const everything = new Set(bodies.keys());
  if (!bodies.has("main")) return everything;
  const namedIn = (nodes: readonly Node[]) =>
    nodes.flatMap((node) => {
      if (node.kind === "string") return [node.value];
      return node.kind === "call" || node.kind === "code" ? [node.name] : [];
    }).filter((name) => bodies.has(name));

  const globals = descendants(script.globals.map(({ value }) => value));
  const found = new Set(["main", "config", ...namedIn(globals)]).intersection(everything);
  for (const name of found) {
    const body = bodies.get(name)!;
    const couldRunAny = body.some((node) =>
      node.kind === "call" && node.name === "ExecuteFunc" && node.args[0]?.kind !== "string"
    );
    if (couldRunAny) return everything;
    for (const next of namedIn(body)) found.add(next);
  }
  return found;
}

/** A variable's text, if it only ever holds one. */
export type Constants = (name: string) => string | undefined;

const LONGEST_CONSTANT = 1024;

/** The text of literals and constants joined by `+`; `undefined` for any other expression. */
export function textOf(expression: Expression, constants: Constants): string | undefined {
  let text = "";
  for (const node of descendants([expression])) {
    if (node.kind === "null" || (node.kind === "binary" && node.operator === "+")) continue;
    const part = node.kind === "variable" && !node.index
      ? constants(node.name)
      : node.kind === "string"
      ? node.value
      : undefined;
    if (part === undefined || (text += part).length > LONGEST_CONSTANT) return undefined;
  }
  return text;
}

/** Finds the variables that `nodes` give one text and no other, an empty first value aside. */
export function constantsAmong(
  variables: readonly Variable[],
  nodes: readonly Node[],
  outer: Constants = () => undefined,
): Constants {
  const texts = new Map<string, string | undefined>();
  const constants: Constants = (name) => texts.has(name) ? texts.get(name) : outer(name);
  const strings = new Set(
    variables.filter(({ type }) => type === "string").map(({ name }) => name),
  );
  const sets = Map.groupBy(
    nodes.filter((node) => node.kind === "set").filter(({ target }) => strings.has(target.name)),
    ({ target }) => target.name,
  );
  for (const { name, type, value } of variables) {
    texts.set(name, undefined);
    if (type !== "string") continue;
    const values = [...(value ? [value] : []), ...(sets.get(name) ?? []).map((set) => set.value)];
    const distinct = new Set(values.map((each) => textOf(each, constants)));
    distinct.delete("");
    if (distinct.size === 1) texts.set(name, [...distinct][0]);
  }
  return constants;
}
