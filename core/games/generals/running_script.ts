// One script of a running map: its switches, and its conditions bound to what they read.
import type { Difficulty } from "../../difficulty.ts";
import { describeWait, type Test, type TestContext, testOf } from "./conditions.ts";
import type { Script } from "./map/scripts.ts";
import type { Action, Condition } from "./map/vocabulary.ts";

/** The game spreads delayed scripts over the first two seconds. */
const LATEST_FIRST_DUE_FRAME = 60;

export interface ScriptContext extends TestContext {
  readonly difficulty: Difficulty;
}

export class RunningScript {
  readonly script: Script;
  /** Whether it runs at this difficulty. */
  readonly allowed: boolean;
  /** Whether it can have an effect without play. Most cannot, and a frame skips those. */
  readonly canAct: boolean;
  /** The cost of evaluating it, in steps. */
  readonly work: number;
  active: boolean;
  dueFrame: number;
  readonly #context: ScriptContext;
  readonly #alternatives: readonly (readonly Test[])[];
  /** Those of the alternatives that can hold while nobody plays. */
  readonly #possible: readonly (readonly (() => boolean)[])[];
  /** For each alternative with a condition that we cannot answer, its other conditions. */
  readonly #unanswered: readonly (readonly Test[])[];

  constructor(script: Script, context: ScriptContext) {
    const { oneShot, actions, falseActions, delaySeconds } = script;
    this.script = script;
    this.#context = context;
    this.#alternatives = script.alternatives
      .filter((conditions) => conditions.length > 0)
      .map((conditions) => conditions.map((condition) => testOf(condition, context)));
    this.#possible = this.#alternatives
      .filter((tests) => tests.every(({ holds }) => holds))
      .map((tests) => tests.map(({ holds }) => holds!));
    this.#unanswered = this.#alternatives.filter((tests) => tests.some(needsPlay))
      .map((tests) => tests.filter((test) => !needsPlay(test) && !isSound(test)));
    this.allowed = script.difficulties.includes(context.difficulty);
    const actsOnFalse = hasEffect(falseActions) || oneShot && falseActions.length > 0;
    this.canAct = this.allowed && (this.#possible.length > 0 && hasEffect(actions) || actsOnFalse);
    this.work = this.#possible.reduce((work, tests) => work + tests.length, 1);
    this.active = script.active;
    this.dueFrame = delaySeconds > 0
      ? context.variables.randomBetween(0, LATEST_FIRST_DUE_FRAME)
      : 0;
  }

  /** Most of a frame's time is spent here, so it uses plain loops. */
  isTrue(): boolean {
    for (const tests of this.#possible) {
      let met = 0;
      while (met < tests.length && tests[met]()) met++;
      if (met === tests.length) return true;
    }
    return false;
  }

  /**
   * Whether a script that is not true runs its false actions. A condition that we cannot answer
   * may well hold in the game, so another condition beside it must be false.
   */
  isSurelyFalse(): boolean {
    return this.script.falseActions.length > 0 &&
      this.#unanswered.every((tests) => tests.some(({ holds }) => !holds?.()));
  }

  /** Whether evaluating it now would run no action and start no wait. */
  staysIdle(): boolean {
    return !this.isSurelyFalse() && !this.#asksAboutSound() && !this.isTrue();
  }

  /** Whether it can change nothing, as long as nothing else changes. */
  settled(): boolean {
    if (!this.canAct) return true;
    if (this.#asksAboutSound()) return false;
    const { actions, falseActions, oneShot } = this.script;
    const due = this.isTrue() ? actions : this.isSurelyFalse() ? falseActions : [];
    return !hasEffect(due) && !(oneShot && due.length > 0);
  }

  /** Its unmet conditions, to follow "waits until". Nothing if it has none, or only moves units. */
  describeWait(): string | undefined {
    const matters = this.script.actions.some(({ part }) =>
      !["none", "units", "sequences"].includes(part)
    );
    const unmet = this.#unmetTests();
    if (!matters || unmet.some((tests) => tests.length === 0)) return undefined;
    const { variables } = this.#context;
    const each = unmet.map((tests) =>
      tests.map((test) => describeWait(test, variables)).join(" and ")
    );
    return each.join(", or ") || "it is given a condition";
  }

  /** For each alternative, the conditions that do not hold now. */
  unmet(): Condition[][] {
    return this.#unmetTests().map((tests) => tests.map(({ condition }) => condition));
  }

  /** Asking about a sound would start its wait, so it is listed without being asked. */
  #unmetTests(): Test[][] {
    return this.#alternatives.map((tests) =>
      tests.filter((test) => isSound(test) || !test.holds?.())
    );
  }

  /** Whether an alternative gets as far as asking about a sound, and could hold once that ends. */
  #asksAboutSound(): boolean {
    return this.#alternatives.some((tests) => {
      const first = tests.findIndex(isSound);
      return first >= 0 && tests.every(({ holds }, at) => holds && (at >= first || holds()));
    });
  }
}

function needsPlay({ condition }: Test): boolean {
  return condition.kind === "other";
}

function isSound({ condition }: Test): boolean {
  return condition.part === "sounds";
}

function hasEffect(actions: readonly Action[]): boolean {
  return actions.some(({ kind }) => kind !== "other");
}
