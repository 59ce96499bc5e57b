import type { Context } from "../jass/thread.ts";
import { Handle } from "./handles.ts";
import { type Native, native, type Natives } from "./native.ts";
import { topicState, type World } from "./world.ts";

type Test = (context: Context) => boolean;

/** A `boolexpr`. */
export class Condition extends Handle {
  readonly test: Test;

  constructor(test: Test) {
    super();
    this.test = test;
  }
}

/** As in the game, a function has one condition, however often it is asked for. */
const byFunction = topicState(() => new Map<number, Condition>());

/** Whether a condition holds. A null one does; one whose thread dies does not. */
export function holds(world: World, id: number, context: Context): boolean {
  const condition = world.handles.find(id, Condition);
  return !condition || (world.machine.nested(() => condition.test(context)) ?? false);
}

const ofFunction = native(["code"], "handle", (world, code) => {
  const { handles, machine } = world;
  const known = byFunction(world).get(code);
  if (known && handles.find(known.id, Condition)) return known;
  const made = handles.add(new Condition((context) => Boolean(machine.start(code, { context }))));
  byFunction(world).set(code, made);
  return made;
});

function joined(by: "every" | "some"): Native {
  return native(["handle", "handle"], "handle", (world, ...sides) => {
    const test: Test = (context) => sides[by]((side) => holds(world, side, context));
    return world.handles.add(new Condition(test));
  });
}

const destroy = native([Condition], "nothing", ({ handles }, each) => handles.remove(each));

export const CONDITION_NATIVES: Natives = {
  Condition: ofFunction,
  Filter: ofFunction,
  And: joined("every"),
  Or: joined("some"),
  Not: native(["handle"], "handle", (world, inner) => {
    return world.handles.add(new Condition((context) => !holds(world, inner, context)));
  }),
  DestroyCondition: destroy,
  DestroyFilter: destroy,
  DestroyBoolExpr: destroy,
};
