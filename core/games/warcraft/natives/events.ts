import { COMPARISONS, type Operation, realsEqual } from "../jass/operators.ts";
import type { Slot } from "../jass/program.ts";
import type { Responses } from "../jass/thread.ts";
import { CONSTANTS } from "./constants.ts";
import { Handle } from "./handles.ts";
import { native, type Natives, response } from "./native.ts";
import { Player } from "./players.ts";
import { fire, Trigger } from "./triggers.ts";
import { type NativeContext, topicState } from "./context.ts";

/** A trigger's interest in one event of one source. */
class Registration extends Handle {
  readonly trigger: Trigger;
  readonly applies: () => boolean;

  constructor(trigger: Trigger, applies: () => boolean) {
    super();
    this.trigger = trigger;
    this.applies = applies;
  }
}

/** By event and source. The source is a handle's number, or a global's. */
const registrations = topicState(() => new Map<string, Set<Registration>>());
const keyOf = (event: number, source: number) => `${event} ${source}`;

export function register(
  context: NativeContext,
  trigger: Trigger,
  { event, source, applies = () => true }: { event: number; source: number; applies?(): boolean },
): Handle {
  const all = registrations(context);
  const key = keyOf(event, source);
  const registration = context.handles.add(new Registration(trigger, applies));
  const alike = all.get(key) ?? new Set();
  all.set(key, alike.add(registration));
  trigger.unregister.push(() => {
    context.handles.remove(registration);
    alike.delete(registration);
    if (alike.size === 0) all.delete(key);
  });
  return registration;
}

/** The triggers that are registered for an event and enabled. */
export function listeners(context: NativeContext, event: number, source: number): Trigger[] {
  return [...registrations(context).get(keyOf(event, source)) ?? []]
    .filter(({ trigger, applies }) => trigger.enabled && applies())
    .map(({ trigger }) => trigger);
}

/** Fires an event's triggers, in the order in which they were registered. */
export function raise(
  context: NativeContext,
  event: number,
  source: number,
  responses: Responses = {},
): void {
  const count = registrations(context).get(keyOf(event, source))?.size ?? 0;
  context.machine.budget.spend(10 + 4 * count);
  if (count === 0) return;
  for (const trigger of listeners(context, event, source)) {
    fire(context, trigger, { ...responses, event });
  }
}

export function raiseRealChanged(context: NativeContext, slot: Slot): void {
  raise(context, CONSTANTS.EVENT_GAME_VARIABLE_LIMIT, slot.index);
}

const LIMIT_OPERATORS: Readonly<Partial<Record<number, Operation>>> = {
  [CONSTANTS.LESS_THAN]: COMPARISONS["<"],
  [CONSTANTS.LESS_THAN_OR_EQUAL]: COMPARISONS["<="],
  [CONSTANTS.EQUAL]: realsEqual,
  [CONSTANTS.GREATER_THAN_OR_EQUAL]: COMPARISONS[">="],
  [CONSTANTS.GREATER_THAN]: COMPARISONS[">"],
  [CONSTANTS.NOT_EQUAL]: COMPARISONS["!="],
};

export const EVENT_NATIVES: Natives = {
  TriggerRegisterPlayerEvent: native(
    [Trigger, Player, "handle"],
    "handle",
    (context, trigger, player, event) => register(context, trigger, { event, source: player.id }),
  ),
  TriggerRegisterVariableEvent: native(
    [Trigger, "text", "handle", "real"],
    "handle",
    (context, trigger, name, operator, limit) => {
      const slot = context.machine.program.variables.get(name);
      const compare = LIMIT_OPERATORS[operator];
      if (!slot || !compare) return undefined;
      return register(context, trigger, {
        event: CONSTANTS.EVENT_GAME_VARIABLE_LIMIT,
        source: slot.index,
        applies: () => compare(Number(context.machine.global(slot)), limit) !== 0,
      });
    },
  ),
  GetTriggerEventId: response("event"),
  GetTriggerPlayer: response("player"),
};
