// The script engine without a world: it decides which actions run on which frame.
import { InputError } from "../../errors.ts";
import { suggest } from "../../suggest.ts";
import { msToTicks, TICKS_PER_SECOND } from "../../time.ts";
import { type Test, type TestContext, testOf } from "./conditions.ts";
import type { MapScripts, Script } from "./scripts.ts";
import { Variables } from "./variables.ts";
import type { Action } from "./vocabulary.ts";

// The game has no such limits: it overflows its stack, or hangs.
const DEEPEST_CALLS = 500;
const MAX_CALLED_WORK = 100_000;

/** The game spreads delayed scripts over the first two seconds. */
const LATEST_FIRST_DUE_FRAME = 60;

/** The actions that are seen or heard, or end the mission. The engine performs the rest itself. */
export type MissionAction = Exclude<
  Action,
  { counter: string } | { flag: string } | { script: string } | { kind: "other" }
>;

export interface EngineOptions {
  perform(action: MissionAction): void;
  random(): number;
  /** The seconds after which a wait on the camera, speech or music passes. */
  readonly assumeFinished?: number;
}

interface RunningScript {
  readonly script: Script;
  readonly alternatives: readonly (readonly Test[])[];
  /** Those of the alternatives that can hold without a world. */
  readonly possible: readonly (readonly (() => boolean)[])[];
  readonly resets: readonly (() => void)[];
  active: boolean;
  dueFrame: number;
}

interface RunningGroup {
  readonly subroutine: boolean;
  readonly scripts: readonly RunningScript[];
  /** Those of its scripts that are worth evaluating. */
  readonly live: readonly RunningScript[];
  active: boolean;
}

export class ScriptEngine {
  /** While frozen, timers run but the frame number stands still, so delays do not pass. */
  frozen = false;
  readonly #file: string;
  readonly #perform: (action: MissionAction) => void;
  readonly #variables: Variables;
  readonly #context: TestContext;
  /** In the order of a frame. A side's ungrouped scripts make a group that is always active. */
  readonly #groups: RunningGroup[] = [];
  readonly #groupsByName = new Map<string, RunningGroup>();
  readonly #scriptsByName = new Map<string, RunningScript>();
  readonly #triggered: RunningScript[] = [];
  readonly #calls: string[] = [];
  #calledWork = 0;
  #frame = 0;
  #steps = 0;

  constructor(map: MapScripts, { perform, random, assumeFinished }: EngineOptions) {
    this.#file = map.file;
    this.#perform = perform;
    this.#variables = new Variables(random);
    this.#context = {
      variables: this.#variables,
      steps: () => this.#steps,
      assumedFrames: assumeFinished === undefined ? undefined : msToTicks(assumeFinished * 1000),
    };
    for (const { scripts, groups } of map.sides) {
      this.#addGroup({ scripts, active: true, subroutine: false });
      for (const group of groups) keepFirst(this.#groupsByName, group.name, this.#addGroup(group));
    }
  }

  #addGroup(group: { scripts: readonly Script[]; active: boolean; subroutine: boolean }) {
    const scripts = group.scripts.map((script) => this.#addScript(script));
    const live = scripts.filter((running) => !running.script.subroutine && canAct(running));
    this.#groups.push({ subroutine: group.subroutine, scripts, live, active: group.active });
    return this.#groups.at(-1)!;
  }

  #addScript(script: Script): RunningScript {
    const alternatives = script.alternatives
      .filter((conditions) => conditions.length > 0)
      .map((conditions) => conditions.map((condition) => testOf(condition, this.#context)));
    const running = {
      script,
      alternatives,
      possible: alternatives
        .filter((tests) => tests.every(({ holds }) => holds))
        .map((tests) => tests.map(({ holds }) => holds!)),
      resets: alternatives.flat().flatMap(({ reset }) => reset ?? []),
      active: script.active,
      dueFrame: script.delaySeconds > 0
        ? this.#variables.randomBetween(0, LATEST_FIRST_DUE_FRAME)
        : 0,
    };
    keepFirst(this.#scriptsByName, script.name, running);
    return running;
  }

  /** Runs one frame. */
  step(): void {
    this.#calledWork = 0;
    this.#variables.countDown();
    while (this.#triggered.length > 0) this.#fire(this.#triggered.shift()!, true);
    for (const group of this.#groups) {
      if (!group.active || group.subroutine) continue;
      for (const running of group.live) this.#evaluate(running);
    }
    this.#steps++;
    if (!this.frozen) this.#frame++;
  }

  /** Runs a script's actions at the start of the next frame, whatever its state and conditions. */
  trigger(name: string): void {
    const running = this.#scriptsByName.get(name);
    if (!running) {
      throw new InputError(`The map has no script named "${name}"`, {
        cure: suggest(name, [...this.#scriptsByName.keys()]),
      });
    }
    this.#triggered.push(running);
  }

  /** The scripts that are on and would do something here, each with what it lacks. */
  waiting(): { script: Script; lacks: string }[] {
    return this.#watched().flatMap(({ script, alternatives }) => {
      // Asking about an assumed wait would start it, so it is listed without being asked.
      const unmet = alternatives.map((tests) => tests.filter((t) => t.reset || !t.holds?.()));
      if (!matters(script.actions) || unmet.some((tests) => tests.length === 0)) return [];
      const each = unmet.map((tests) => tests.map((test) => test.describe()).join(" and "));
      return [{ script, lacks: each.join(", or ") || "a condition: it has none" }];
    });
  }

  /** Whether no later frame can do anything, unless a script is triggered. */
  settled(): boolean {
    if (this.#variables.counting || this.#triggered.length > 0) return false;
    return this.#watched().filter(canAct).every((running) => {
      const { actions, falseActions, oneShot } = running.script;
      if (running.resets.length > 0) return false;
      const due = isTrue(running) ? actions : falseActions;
      return !matters(due) && !(oneShot && due.length > 0);
    });
  }

  #watched(): RunningScript[] {
    return this.#groups
      .filter(({ active, subroutine }) => active && !subroutine)
      .flatMap(({ scripts }) => scripts)
      .filter(({ active, script }) => active && script.onNormal && !script.subroutine);
  }

  #evaluate(running: RunningScript): void {
    if (!running.active || this.#frame < running.dueFrame) return;
    const { delaySeconds, falseActions } = running.script;
    if (delaySeconds > 0) running.dueFrame = this.#frame + delaySeconds * TICKS_PER_SECOND;
    if (isTrue(running)) this.#fire(running, true);
    else if (falseActions.length > 0) this.#fire(running, false);
  }

  #fire(running: RunningScript, outcome: boolean): void {
    const { actions, falseActions, oneShot } = running.script;
    if (outcome) running.resets.forEach((reset) => reset());
    for (const action of outcome ? actions : falseActions) this.#act(action);
    if (oneShot) this.#switch(running, false);
  }

  #switch(running: RunningScript, active: boolean): void {
    running.active = active;
    if (!active) running.resets.forEach((reset) => reset());
  }

  #act(action: Action): void {
    this.#spend(1);
    if (action.kind === "other") return;
    if ("counter" in action) this.#variables.change(action);
    else if ("flag" in action) this.#variables.flag(action.flag).value = action.value !== 0;
    else if (!("script" in action)) this.#perform(action);
    else if (action.kind === "CALL_SUBROUTINE") this.#call(action.script);
    else this.#enable(action.script, action.kind === "ENABLE_SCRIPT");
  }

  #enable(name: string, active: boolean): void {
    const group = this.#groupsByName.get(name);
    const running = this.#scriptsByName.get(name);
    if (group) group.active = active;
    if (running) this.#switch(running, active);
  }

  #call(name: string): void {
    this.#calls.push(name);
    if (this.#calls.length > DEEPEST_CALLS) throw this.#runaway(`nest ${DEEPEST_CALLS} deep`);
    for (const running of this.#subroutine(name)) {
      this.#spend(running.possible.reduce((work, tests) => work + tests.length, 1));
      this.#evaluate(running);
    }
    this.#calls.pop();
  }

  /** A group of that name hides a script of that name, even if the group cannot be called. */
  #subroutine(name: string): readonly RunningScript[] {
    const group = this.#groupsByName.get(name);
    if (group) return group.subroutine && group.active ? group.live : [];
    const running = this.#scriptsByName.get(name);
    return running?.script.subroutine && running.script.onNormal ? [running] : [];
  }

  /** Only calls can make a frame's work outgrow the map, so only work inside them counts. */
  #spend(work: number): void {
    if (this.#calls.length > 0 && (this.#calledWork += work) > MAX_CALLED_WORK) {
      throw this.#runaway(`take ${MAX_CALLED_WORK} steps`);
    }
  }

  #runaway(limit: string): InputError {
    const chain = this.#calls.splice(0).slice(-4).map((name) => `"${name}"`).join(" calls ");
    return new InputError(`Runaway subroutines ${limit} on frame ${this.#steps}: ${chain}`, {
      at: { file: this.#file },
      cure: "Give the subroutine a condition that ends the calls, or disable it before it calls",
    });
  }
}

function isTrue({ possible }: RunningScript): boolean {
  return possible.some((tests) => tests.every((holds) => holds()));
}

function matters(actions: readonly Action[]): boolean {
  return actions.some(({ kind }) => kind !== "other");
}

/** Most of a real map's scripts only watch or move units, and a frame need not visit those. */
function canAct({ script, possible }: RunningScript): boolean {
  const { onNormal, oneShot, actions, falseActions } = script;
  const endsOnFalse = oneShot && falseActions.length > 0;
  return onNormal &&
    (possible.length > 0 && matters(actions) || matters(falseActions) || endsOnFalse);
}

function keepFirst<T>(map: Map<string, T>, name: string, value: T): void {
  if (!map.has(name)) map.set(name, value);
}
