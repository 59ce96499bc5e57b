// Finds the handles that a running map has for the triggers in its script.
import type { Machine } from "../jass/machine.ts";
import { FunctionCondition } from "../natives/conditions.ts";
import { CONSTANTS } from "../natives/constants.ts";
import type { NativeContext } from "../natives/context.ts";
import { Trigger } from "../natives/triggers.ts";
import { Unit } from "../natives/unit.ts";
import type { Expression } from "../jass/syntax.ts";
import { nameOf } from "../text_functions.ts";
import type { ScriptTrigger, TriggerGraph } from "./trigger_graph.ts";

export interface RunningMap {
  readonly context: NativeContext;
  readonly machine: Machine;
  readonly graph: TriggerGraph;
}

const EVENT_UNIT = /^Get(Trigger|Entering|Leaving|Dying|Manipulating|Attacked)Unit(BJ)?$/;

/** The trigger itself, if the script has made it and has not destroyed it. */
export function handleOf(
  { context, machine }: RunningMap,
  { variable, parts }: ScriptTrigger,
): Trigger | undefined {
  const { handles, names } = context;
  const held = variable && handles.find(Number(names.global(variable)), Trigger);
  if (held || parts.has("main")) return held || undefined;
  const codes = new Set(parts.values().map((name) => machine.routineNamed(name)?.id));
  return handles.all(Trigger).find(({ actions, conditions }) =>
    actions.values().some(({ runs }) => codes.has(runs)) ||
    conditions.values().some(({ runs }) =>
      codes.has(handles.find(runs, FunctionCondition)?.code ?? 0)
    )
  );
}

/** The unit that a trigger asks for, as in `GetEnteringUnit() == udg_Arthas`. */
export function subjectOf(
  { context, graph }: RunningMap,
  trigger: ScriptTrigger,
): Unit | undefined {
  const isEventUnit = (side: Expression) => side.kind === "call" && EVENT_UNIT.test(side.name);
  for (const functionName of trigger.functions) {
    for (const node of graph.bodies.get(functionName) ?? []) {
      if (node.kind !== "binary" || node.operator !== "==") continue;
      const { left, right } = node;
      const name = isEventUnit(left) ? nameOf(right) : isEventUnit(right) && nameOf(left);
      const unit = name && context.handles.find(Number(context.names.global(name)), Unit);
      if (unit) return unit;
    }
  }
}

/** Whether a trigger runs when the player presses Escape in a scene. */
export function isSkip(trigger: Trigger | undefined): boolean {
  return trigger?.causes.some(({ native, args }) =>
    native === "TriggerRegisterPlayerEvent" && args[1] === CONSTANTS.EVENT_PLAYER_END_CINEMATIC
  ) ?? false;
}
