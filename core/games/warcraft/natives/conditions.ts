import type { Responses } from "../runtime/threads.ts";
import { LIMITS } from "../runtime/limits.ts";
import { NULL } from "../runtime/values.ts";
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
export class FunctionCondition extends Condition {
  readonly code: number;

  constructor({ threads }: NativeContext, code: number) {
    super((responses) => (threads.call(code, { responses }) ?? NULL) !== NULL);
    this.code = code;
  }
}

/** As in the game, a function has one condition, however often it is asked for. */
const byFunction = topicState(() => new Map<number, Condition>());

const nesting = topicState(() => ({ depth: 0 }));
/** What a test costs, in instructions. */
const CONDITION_WORK = 30;

/** Whether a condition holds. A null one does; one whose thread dies does not. */
export function holds(context: NativeContext, id: number, responses: Responses): boolean {
  const condition = context.handles.find(id, Condition);
  if (!condition) return true;
  const state = nesting(context);
  context.budget.spend(CONDITION_WORK);
  if (state.depth >= LIMITS.threadDepth) {
    context.warn(`Conditions are nested more than ${LIMITS.threadDepth} deep, and count as false`);
    return false;
  }
  state.depth++;
  const result = condition.test(responses);
  state.depth--;
  return result;
}

const ofFunction = native(["code"], "handle", (context, code) => {
  const known = byFunction(context).get(code);
  if (known) return known;
  const made = context.handles.add(new FunctionCondition(context, code));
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
