import type { Responses } from "../runtime/threads.ts";
import { CONSTANTS } from "./constants.ts";
import { Handle } from "./handles.ts";
import { isWithinLimit } from "./limit_operators.ts";
import { native, type Natives, response } from "./native.ts";
import { Player } from "./players.ts";
import { fire, Trigger } from "./triggers.ts";
import { type NativeContext, topicState } from "./context.ts";

type Applies = (responses: Responses) => boolean;

/** A trigger's interest in one event of one source. */
class Registration extends Handle {
  readonly trigger: Trigger;
  readonly applies: Applies;

  constructor(trigger: Trigger, applies: Applies) {
    super();
    this.trigger = trigger;
    this.applies = applies;
  }
}

/** A handle's number, or a global's name. */
type Source = number | string;

/** By event, and then by source. */
const registrations = topicState(() => new Map<number, Map<Source, Set<Registration>>>());

export function register(
  context: NativeContext,
  trigger: Trigger,
  { event, source, applies = () => true }: { event: number; source: Source; applies?: Applies },
): Handle {
  const all = registrations(context).getOrInsertComputed(event, () => new Map());
  const registration = context.handles.add(new Registration(trigger, applies));
  const alike = all.get(source) ?? new Set();
  all.set(source, alike.add(registration));
  trigger.unregister.push(() => {
    context.handles.remove(registration);
    alike.delete(registration);
    if (alike.size === 0) all.delete(source);
  });
  return registration;
}

/** The triggers that are registered for an event and enabled. */
export function listeners(
  context: NativeContext,
  event: number,
  source: Source,
  responses: Responses = {},
): Trigger[] {
  return [...registrations(context).get(event)?.get(source) ?? []]
    .filter(({ trigger, applies }) => trigger.enabled && applies(responses))
    .map(({ trigger }) => trigger);
}

/** Fires an event's triggers, in the order in which they were registered. */
export function raise(
  context: NativeContext,
  event: number,
  source: Source,
  responses: Responses = {},
): void {
  const count = registrations(context).get(event)?.get(source)?.size ?? 0;
  context.budget.spend(10 + 4 * count);
  if (count === 0) return;
  for (const trigger of listeners(context, event, source, responses)) {
    fire(context, trigger, { ...responses, event });
  }
}

export function raiseRealChanged(context: NativeContext, name: string): void {
  raise(context, CONSTANTS.EVENT_GAME_VARIABLE_LIMIT, name);
}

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
      return register(context, trigger, {
        event: CONSTANTS.EVENT_GAME_VARIABLE_LIMIT,
        source: name,
        applies: () => isWithinLimit(Number(context.names.global(name)), operator, limit),
      });
    },
  ),
  GetTriggerEventId: response("event"),
  GetTriggerPlayer: response("player"),
};
