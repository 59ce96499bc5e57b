import { ASLEEP, type Responses } from "../runtime/threads.ts";
import type { Value } from "../runtime/values.ts";
import { Condition, holds } from "./conditions.ts";
import { Handle } from "./handles.ts";
import { native, type Natives, response } from "./native.ts";
import type { NativeContext } from "./context.ts";

/** One of a trigger's conditions or actions. */
class Part extends Handle {
  /** A condition's handle, or an action's function. */
  readonly runs: number;
  /** Set by `TriggerRemoveAction`, so that a run that has begun leaves it out. */
  isRemoved = false;

  constructor(runs: number) {
    super();
    this.runs = runs;
  }
}

/** One call that registered a trigger for an event. */
export interface Cause {
  /** Such as `TriggerRegisterEnterRegion`. */
  readonly native: string;
  /** The arguments after the trigger. */
  readonly args: readonly Value[];
}

const MAX_CAUSES = 32;

export class Trigger extends Handle {
  readonly conditions: Set<Part> = new Set();
  readonly actions: Set<Part> = new Set();
  /** Undoes each of its registrations. */
  readonly unregister: (() => void)[] = [];
  enabled = true;
  /** Set while its events are ignored, which the script cannot see. */
  isHeld = false;
  /** Whether its actions wait for the triggers that they run with `TriggerExecuteWait`. */
  waitsOnSleeps = false;
  /** What it is registered for, whether or not that can happen here. */
  readonly causes: Cause[] = [];
  /** When `EnableTrigger` last switched it on. */
  enabledSeconds = 0;
  evaluations = 0;
  executions = 0;
}

/** Notes a call of one of the `TriggerRegister` natives. */
export function noteCause(
  { handles, budget }: NativeContext,
  native: string,
  [id, ...args]: readonly Value[],
): void {
  const causes = handles.find(Number(id), Trigger)?.causes;
  if (!causes || causes.length >= MAX_CAUSES) return;
  budget.hold(1);
  causes.push({ native, args });
}

/** What an event does to a trigger that is registered for it. */
export function fire(context: NativeContext, trigger: Trigger, responses: Responses): void {
  if (trigger.enabled && !trigger.isHeld && evaluate(context, trigger, responses)) {
    execute(context, trigger, responses);
  }
}

/** Every condition runs, even after one has failed. */
export function evaluate(context: NativeContext, trigger: Trigger, cause: Responses = {}): boolean {
  const responses = { ...cause, trigger: trigger.id };
  trigger.evaluations++;
  return partsOf(context, trigger.conditions)
    .map(({ runs }) => holds(context, runs, responses))
    .every(Boolean);
}

/** Runs the actions in turn: each waits for the one before it. Returns whether they are over. */
export function execute(
  context: NativeContext,
  trigger: Trigger,
  cause: Responses = {},
): { isOver: boolean } {
  const { threads } = context;
  const own = { trigger: trigger.id, waitsOnSleeps: Number(trigger.waitsOnSleeps) };
  const responses = { ...threads.responses, ...cause, ...own };
  const actions = partsOf(context, trigger.actions).values();
  const run = { isOver: false };
  // As in the game, an action that dies after a sleep ends the whole run.
  function runRest(goesOn: boolean): void {
    for (const { runs, isRemoved } of goesOn ? actions : []) {
      if (isRemoved) continue;
      const options = { responses, canSleep: true, afterSleep: runRest };
      if (threads.call(runs, options) === ASLEEP) return;
    }
    run.isOver = true;
  }
  trigger.executions++;
  runRest(true);
  return run;
}

/** A copy, because a part may add others. */
function partsOf(context: NativeContext, parts: Set<Part>): Part[] {
  context.budget.spend(10 + 2 * parts.size);
  return [...parts];
}

function add(context: NativeContext, parts: Set<Part>, runs: number): Part {
  const part = context.handles.add(new Part(runs));
  parts.add(part);
  return part;
}

function remove(context: NativeContext, parts: Set<Part>, unwanted: Iterable<Part> = parts): void {
  for (const part of unwanted) if (parts.delete(part)) context.handles.remove(part);
}

export const TRIGGER_NATIVES: Natives = {
  CreateTrigger: native([], "handle", ({ handles }) => handles.add(new Trigger())),
  DestroyTrigger: native([Trigger], "nothing", (context, trigger) => {
    trigger.enabled = false;
    context.budget.release(trigger.causes.length);
    for (const undo of trigger.unregister) undo();
    remove(context, trigger.conditions);
    remove(context, trigger.actions);
    context.handles.remove(trigger);
  }),
  EnableTrigger: native([Trigger], "nothing", ({ clock }, trigger) => {
    if (!trigger.enabled) trigger.enabledSeconds = clock.seconds;
    trigger.enabled = true;
  }),
  DisableTrigger: native([Trigger], "nothing", (_, trigger) => trigger.enabled = false),
  IsTriggerEnabled: native([Trigger], "boolean", (_, { enabled }) => enabled),
  ResetTrigger: native([Trigger], "nothing", (_, trigger) => {
    trigger.evaluations = trigger.executions = 0;
  }),
  GetTriggerEvalCount: native([Trigger], "integer", (_, { evaluations }) => evaluations),
  GetTriggerExecCount: native([Trigger], "integer", (_, { executions }) => executions),
  GetTriggeringTrigger: response("trigger"),

  TriggerAddCondition: native([Trigger, Condition], "handle", (context, { conditions }, { id }) => {
    return add(context, conditions, id);
  }),
  TriggerRemoveCondition: native([Trigger, Part], "nothing", (context, { conditions }, part) => {
    remove(context, conditions, [part]);
  }),
  TriggerClearConditions: native([Trigger], "nothing", (context, { conditions }) => {
    remove(context, conditions);
  }),
  TriggerAddAction: native([Trigger, "code"], "handle", (context, { actions }, code) => {
    return add(context, actions, code);
  }),
  TriggerRemoveAction: native([Trigger, Part], "nothing", (context, { actions }, part) => {
    part.isRemoved = actions.has(part);
    remove(context, actions, [part]);
  }),
  TriggerClearActions: native(
    [Trigger],
    "nothing",
    (context, { actions }) => remove(context, actions),
  ),

  TriggerEvaluate: native([Trigger], "boolean", (context, trigger) => evaluate(context, trigger)),
  TriggerExecute: native([Trigger], "nothing", (context, trigger) => execute(context, trigger)),
  TriggerExecuteWait: native([Trigger], "nothing", (context, trigger) => {
    const { threads } = context;
    const run = execute(context, trigger);
    if (!run.isOver && threads.responses.waitsOnSleeps) threads.sleep(0, () => run.isOver);
  }),
  TriggerWaitOnSleeps: native([Trigger, "boolean"], "nothing", (_, trigger, on) => {
    trigger.waitsOnSleeps = on;
  }),
  IsTriggerWaitOnSleeps: native([Trigger], "boolean", (_, trigger) => trigger.waitsOnSleeps),
  TriggerSleepAction: native(["real"], "nothing", ({ threads }, seconds) => threads.sleep(seconds)),
  ExecuteFunc: native(["text"], "nothing", (context, name) => {
    const code = context.names.code(name);
    if (code) context.threads.call(code, { canSleep: true });
    else context.warn(`ExecuteFunc finds no function "${name}" that takes nothing`);
  }),
};
