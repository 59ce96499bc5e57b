import type { Responses } from "../jass/thread.ts";
import { NULL } from "../jass/values.ts";
import { Handle } from "./handles.ts";
import { type Native, native, type Natives } from "./native.ts";
import { type NativeContext, topicState } from "./context.ts";

type Test = (responses: Responses) => boolean;

/** A `boolexpr`. */
export class Condition extends Handle {
  readonly test: Test;

  constructor(test: Test) {
    super();
    this.test = test;
  }
}

/** One that calls a function. As in the game, it is shared, and cannot be destroyed. */
class FunctionCondition extends Condition {}

/** As in the game, a function has one condition, however often it is asked for. */
const byFunction = topicState(() => new Map<number, Condition>());

/** Whether a condition holds. A null one does; one whose thread dies does not. */
export function holds(context: NativeContext, id: number, responses: Responses): boolean {
  const condition = context.handles.find(id, Condition);
  return !condition || (context.machine.nested(() => condition.test(responses)) ?? false);
}

const ofFunction = native(["code"], "handle", (context, code) => {
  const { handles, machine } = context;
  const known = byFunction(context).get(code);
  if (known) return known;
  const made = handles.add(
    new FunctionCondition((responses) => (machine.start(code, { responses }) ?? NULL) !== NULL),
  );
  byFunction(context).set(code, made);
  return made;
});

function joined(by: "every" | "some"): Native {
  return native(["handle", "handle"], "handle", (context, ...sides) => {
    const test: Test = (responses) => sides[by]((side) => holds(context, side, responses));
    return context.handles.add(new Condition(test));
  });
}

const destroy = native([Condition], "nothing", ({ handles }, condition) => {
  if (!(condition instanceof FunctionCondition)) handles.remove(condition);
});

export const CONDITION_NATIVES: Natives = {
  Condition: ofFunction,
  Filter: ofFunction,
  And: joined("every"),
  Or: joined("some"),
  Not: native(["handle"], "handle", (context, inner) => {
    return context.handles.add(new Condition((responses) => !holds(context, inner, responses)));
  }),
  DestroyCondition: destroy,
  DestroyFilter: destroy,
  DestroyBoolExpr: destroy,
};
