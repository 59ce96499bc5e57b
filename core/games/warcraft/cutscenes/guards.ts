// The conditions that must hold before a trigger shows its first line, such as "the speaker is alive".
// They ask about play, so a cutscene that would otherwise show nothing takes them as met.
import type { Expression, Statement } from "../jass/syntax.ts";
import { descendants } from "../script_walk.ts";
import { type ScriptTrigger, showsText, type TriggerGraph } from "./trigger_graph.ts";

/** The value that each of those conditions must have, so that a line can still show. */
export function guardsOf(graph: TriggerGraph, trigger: ScriptTrigger): Map<Expression, boolean> {
  const guards = new Map<Expression, boolean>();
  const shows = (body: readonly Statement[]) =>
    descendants(body).some((node) =>
      node.kind === "call" && (showsText(node) || graph.showing.has(node.name))
    );

  function visit(body: readonly Statement[], linesFollow: boolean): void {
    const lastShowing = body.findLastIndex((statement) => shows([statement]));
    for (const [index, statement] of body.entries()) {
      if (statement.kind !== "if" || statement.branches.length > 1) continue;
      const [{ condition, body: then }] = statement.branches;
      const hasMore = linesFollow || index < lastShowing;
      const [ifTrue, ifFalse] = [then, statement.otherwise].map((arm) => {
        visit(arm, hasMore);
        return shows(arm) || (hasMore && !arm.some(({ kind }) => kind === "return"));
      });
      if (ifTrue !== ifFalse && condition.kind !== "boolean") guards.set(condition, ifTrue);
    }
  }
  for (const part of trigger.parts) visit(graph.definitions.get(part)?.body ?? [], false);
  return guards;
}
