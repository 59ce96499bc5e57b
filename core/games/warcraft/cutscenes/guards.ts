// The conditions that must hold before a trigger shows its first line, such as "the speaker is alive".
// They ask about play, so a cutscene that would otherwise show nothing takes them as met.
import type { Expression, Statement } from "../jass/syntax.ts";
import { descendants, type Node } from "../script_walk.ts";
import { type ScriptTrigger, showsText, type TriggerGraph } from "./trigger_graph.ts";

type Guards = Map<Expression, boolean>;

/** The value that each of those conditions must have, for a line to be left to show. */
export function guardsOf(graph: TriggerGraph, trigger: ScriptTrigger): Guards {
  const guards: Guards = new Map();
  const shows = (body: readonly Statement[]) =>
    descendants(body).some((node) => isText(node) || showingCallee(graph, node));

  function visit(body: readonly Statement[], linesFollow: boolean): void {
    const lastShowing = body.findLastIndex((statement) => shows([statement]));
    for (const [index, statement] of body.entries()) {
      const hasMore = linesFollow || index < lastShowing;
      if (statement.kind === "loop") visit(statement.body, hasMore);
      if (statement.kind !== "if") continue;
      const arms = [...statement.branches.map(({ body }) => body), statement.otherwise];
      const leadsToLine = arms.map((arm) => {
        visit(arm, hasMore);
        return shows(arm) || (hasMore && !arm.some(({ kind }) => kind === "return"));
      });
      const lastLeading = leadsToLine.lastIndexOf(true);
      for (const [arm, { condition }] of statement.branches.entries()) {
        const [ifTrue, ifFalse] = [leadsToLine[arm], arm < lastLeading];
        if (ifTrue !== ifFalse && condition.kind !== "boolean") guards.set(condition, ifTrue);
      }
    }
  }

  const functions = new Set(trigger.parts);
  for (const name of functions) {
    visit(graph.definitions.get(name)?.body ?? [], false);
    const next = onlyWayToText(graph, name);
    if (next) functions.add(next);
  }
  return guards;
}

/**
 * The one function through which another shows all of its text. Where there are several, some may
 * only report errors, and their conditions must stay as they are.
 */
function onlyWayToText(graph: TriggerGraph, name: string): string | undefined {
  const nodes = graph.bodies.get(name) ?? [];
  const callees = new Set(nodes.flatMap((node) => showingCallee(graph, node) ?? []));
  return callees.size === 1 && !nodes.some(isText) ? [...callees][0] : undefined;
}

function isText(node: Node): boolean {
  return node.kind === "call" && showsText(node);
}

/** The function that a node calls, at once or as a callback, if that shows text. */
function showingCallee(graph: TriggerGraph, node: Node): string | undefined {
  const callee = graph.calledBy(node);
  return callee !== undefined && graph.showing.has(callee) ? callee : undefined;
}
