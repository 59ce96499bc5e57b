import type { Context } from "../jass/thread.ts";
import { Condition, holds } from "./conditions.ts";
import { Handle } from "./handles.ts";
import { native, type Natives, response } from "./native.ts";
import type { World } from "./world.ts";

/** One of a trigger's conditions or actions. */
class Part extends Handle {
  /** A condition's handle, or an action's function. */
  readonly runs: number;

  constructor(runs: number) {
    super();
    this.runs = runs;
  }
}

export class Trigger extends Handle {
  readonly conditions: Set<Part> = new Set();
  readonly actions: Set<Part> = new Set();
  /** Undoes each of its registrations. */
  readonly unregister: (() => void)[] = [];
  enabled = true;
  /** Whether it is registered for something that only play brings about, such as a unit's death. */
  awaitsPlay = false;
  evaluations = 0;
  executions = 0;
}

/** What an event does to a trigger that is registered for it. */
export function fire(world: World, trigger: Trigger, context: Context): void {
  if (trigger.enabled && evaluate(world, trigger, context)) execute(world, trigger, context);
}

/** Every condition runs, even after one has failed. */
function evaluate(world: World, trigger: Trigger, cause: Context = {}): boolean {
  const context = { ...cause, trigger: trigger.id };
  trigger.evaluations++;
  return partsOf(world, trigger.conditions)
    .map(({ runs }) => holds(world, runs, context))
    .every(Boolean);
}

/** Starts a thread for each action. */
export function execute(world: World, trigger: Trigger, cause: Context = {}): void {
  const context = { ...cause, trigger: trigger.id };
  trigger.executions++;
  for (const { runs } of partsOf(world, trigger.actions)) {
    world.machine.start(runs, { context, canSleep: true });
  }
}

/** A copy, because a part may add others. */
function partsOf(world: World, parts: Set<Part>): Part[] {
  world.machine.budget.spend(10 + 2 * parts.size);
  return [...parts];
}

function add(world: World, parts: Set<Part>, runs: number): Part {
  const part = world.handles.add(new Part(runs));
  parts.add(part);
  return part;
}

function remove(world: World, parts: Set<Part>, unwanted: Iterable<Part> = parts): void {
  for (const part of unwanted) if (parts.delete(part)) world.handles.remove(part);
}

const executeNative = native([Trigger], "nothing", (world, trigger) => execute(world, trigger));

export const TRIGGER_NATIVES: Natives = {
  CreateTrigger: native([], "handle", ({ handles }) => handles.add(new Trigger())),
  DestroyTrigger: native([Trigger], "nothing", (world, trigger) => {
    trigger.enabled = false;
    for (const undo of trigger.unregister) undo();
    remove(world, trigger.conditions);
    remove(world, trigger.actions);
    world.handles.remove(trigger);
  }),
  EnableTrigger: native([Trigger], "nothing", (_, trigger) => trigger.enabled = true),
  DisableTrigger: native([Trigger], "nothing", (_, trigger) => trigger.enabled = false),
  IsTriggerEnabled: native([Trigger], "boolean", (_, { enabled }) => enabled),
  ResetTrigger: native([Trigger], "nothing", (_, trigger) => {
    trigger.evaluations = trigger.executions = 0;
  }),
  GetTriggerEvalCount: native([Trigger], "integer", (_, { evaluations }) => evaluations),
  GetTriggerExecCount: native([Trigger], "integer", (_, { executions }) => executions),
  GetTriggeringTrigger: response("trigger"),

  TriggerAddCondition: native([Trigger, Condition], "handle", (world, { conditions }, { id }) => {
    return add(world, conditions, id);
  }),
  TriggerRemoveCondition: native([Trigger, Part], "nothing", (world, { conditions }, part) => {
    remove(world, conditions, [part]);
  }),
  TriggerClearConditions: native([Trigger], "nothing", (world, { conditions }) => {
    remove(world, conditions);
  }),
  TriggerAddAction: native([Trigger, "code"], "handle", (world, { actions }, code) => {
    return add(world, actions, code);
  }),
  TriggerRemoveAction: native([Trigger, Part], "nothing", (world, { actions }, part) => {
    remove(world, actions, [part]);
  }),
  TriggerClearActions: native([Trigger], "nothing", (world, { actions }) => remove(world, actions)),

  TriggerEvaluate: native([Trigger], "boolean", (world, trigger) => evaluate(world, trigger)),
  TriggerExecute: executeNative,
  TriggerExecuteWait: executeNative,
  TriggerSleepAction: native(["real"], "nothing", ({ machine }, seconds) => machine.sleep(seconds)),
  ExecuteFunc: native(["text"], "nothing", (world, name) => {
    const routine = world.machine.routineNamed(name);
    if (routine?.takes.length === 0) world.machine.start(routine, { canSleep: true });
    else world.warn(`ExecuteFunc finds no function "${name}" that takes nothing`);
  }),
};
