// The script engine: it decides which actions run on which frame, and hands each to its part.
import { InputError } from "../../errors.ts";
import { suggest } from "../../suggest.ts";
import { TICKS_PER_SECOND } from "../../time.ts";
import { actionsOf, type Branch, type MapScripts, type Script } from "./map/scripts.ts";
import type { Action, ActionOf } from "./map/vocabulary.ts";
import { RunningScript, type ScriptContext } from "./running_script.ts";
import { Sequences } from "./sequences.ts";

// The game has no such limits: it overflows its stack, or hangs.
const MAX_CALL_DEPTH = 500;
const MAX_CALLED_WORK = 100_000;

/** A unit counts as having just entered an area for this long, and then scripts can be skipped. */
const QUIET_FRAMES = 4;

/** The actions that are seen or heard, or end the mission. The engine performs the rest itself. */
export type MissionAction = ActionOf<"mission" | "counters">;

export interface EngineHooks {
  /** `script` is absent for an action that a unit or a team takes in a sequence. */
  perform(action: MissionAction, script: Script | undefined): void;
  /** Called just before a script's actions run. */
  onBranch(script: Script, outcome: boolean): void;
}

export type EngineContext = ScriptContext & EngineHooks;

interface RunningGroup {
  readonly subroutine: boolean;
  readonly scripts: readonly RunningScript[];
  /** Those of its scripts that can have an effect. */
  readonly live: readonly RunningScript[];
  active: boolean;
}

export class ScriptEngine {
  readonly #file: string;
  readonly #context: EngineContext;
  readonly #sequences: Sequences;
  /** In the order of a frame. A side's ungrouped scripts make a group that is always active. */
  readonly #groups: RunningGroup[] = [];
  readonly #groupsByName = new Map<string, RunningGroup>();
  readonly #scriptsByName = new Map<string, RunningScript>();
  readonly #places = new Map<Script, { running: RunningScript; group: RunningGroup }>();
  readonly #triggered: Branch[] = [];
  readonly #calls: string[] = [];
  #calledWork = 0;
  #steps = 0;
  /** The frames in a row in which nothing that a condition reads has changed. */
  #quietFrames = 0;
  /** The delayed scripts that are on. In a quiet frame, no other can have anything new to do. */
  #delayed: RunningScript[] = [];
  /** None of those is due before this frame. */
  #nextDueFrame = 0;

  constructor(map: MapScripts, context: EngineContext) {
    this.#file = map.file;
    this.#context = context;
    this.#sequences = new Sequences(context.stage.units);
    for (const { scripts, groups } of map.sides) {
      this.#addGroup({ scripts, active: true, subroutine: false });
      for (const group of groups) this.#groupsByName.getOrInsert(group.name, this.#addGroup(group));
    }
  }

  #addGroup(group: { scripts: readonly Script[]; active: boolean; subroutine: boolean }) {
    const scripts = group.scripts.map((script) => new RunningScript(script, this.#context));
    for (const running of scripts) this.#scriptsByName.getOrInsert(running.script.name, running);
    const live = scripts.filter(({ script, canAct }) => canAct && !script.subroutine);
    const added = { subroutine: group.subroutine, scripts, live, active: group.active };
    for (const running of scripts) this.#places.set(running.script, { running, group: added });
    this.#groups.push(added);
    return added;
  }

  /** Runs one frame. While time is frozen, timers run but delays do not pass. */
  step(): void {
    const { variables, stage, sounds } = this.#context;
    const { units } = stage;
    this.#calledWork = 0;
    const timerMatters = variables.countDown();
    const changing = timerMatters || !stage.still || sounds.takeAsked();
    this.#quietFrames = changing ? 0 : this.#quietFrames + 1;
    for (let branch; (branch = this.#triggered.shift());) {
      this.#fire(this.running(branch.script), branch.outcome);
    }
    if (this.#quietFrames < QUIET_FRAMES || !this.#passQuietly()) this.#evaluateAll();
    for (const team of units.takeNewTeams()) {
      units.onBehalfOf(team, () => this.#call(team.plan!.onCreate));
    }
    this.#sequences.step((action, actor) => units.onBehalfOf(actor, () => this.#act(action)));
    this.#steps++;
  }

  #evaluateAll(): void {
    this.#delayed = [];
    this.#nextDueFrame = 0;
    for (const group of this.#groups) {
      if (!group.active || group.subroutine) continue;
      for (const running of group.live) {
        if (!running.active) continue;
        if (running.script.delaySeconds > 0) this.#delayed.push(running);
        this.#evaluate(running);
      }
    }
  }

  /** Reschedules the delayed scripts that are due. Returns false if one of them would act. */
  #passQuietly(): boolean {
    const { frame } = this.#context.stage.units;
    if (frame < this.#nextDueFrame) return true;
    const due = this.#delayed.filter(({ dueFrame }) => dueFrame <= frame);
    if (!due.every((running) => running.staysIdle())) return false;
    for (const running of due) this.#evaluate(running);
    this.#nextDueFrame = this.#delayed.reduce(
      (soonest, it) => Math.min(soonest, it.dueFrame),
      Infinity,
    );
    return true;
  }

  /** Runs a script's actions at the start of the next frame, whatever its state and conditions. */
  trigger(name: string): void {
    const running = this.#scriptsByName.get(name);
    if (!running) {
      throw new InputError(`The map has no script named "${name}"`, {
        cure: suggest(name, [...this.#scriptsByName.keys()]),
      });
    }
    this.force({ script: running.script, outcome: true });
  }

  /** Runs a branch at the start of the next frame. */
  force(branch: Branch): void {
    this.#triggered.push(branch);
  }

  running(script: Script): RunningScript {
    return this.#places.get(script)!.running;
  }

  /** Whether a script's conditions are asked in each frame. */
  isOn(script: Script): boolean {
    const { running, group } = this.#places.get(script)!;
    return running.active && running.allowed && !script.subroutine && group.active &&
      !group.subroutine;
  }

  /** The scripts that are on and would do more than move units, each with what it waits for. */
  waiting(): { script: Script; until: string }[] {
    return this.#watched().flatMap((running) => {
      const until = running.describeWait();
      return until === undefined ? [] : [{ script: running.script, until }];
    });
  }

  /** Whether no later frame can do anything, unless a script is triggered. */
  settled(): boolean {
    const { variables, stage } = this.#context;
    if (variables.counting || this.#triggered.length > 0) return false;
    if (!stage.still || this.#sequences.running) return false;
    return this.#watched().every((running) => running.settled());
  }

  #watched(): RunningScript[] {
    return this.#places.values().map(({ running }) => running)
      .filter(({ script }) => this.isOn(script)).toArray();
  }

  #evaluate(running: RunningScript): void {
    const { frame } = this.#context.stage.units;
    if (frame < running.dueFrame) return;
    const { delaySeconds } = running.script;
    if (delaySeconds > 0) running.dueFrame = frame + delaySeconds * TICKS_PER_SECOND;
    if (running.isTrue()) this.#fire(running, true);
    else if (running.isSurelyFalse()) this.#fire(running, false);
  }

  #fire(running: RunningScript, outcome: boolean): void {
    const { script } = running;
    this.#context.onBranch(script, outcome);
    for (const action of actionsOf({ script, outcome })) this.#act(action, script);
    if (script.oneShot) running.active = false;
  }

  #act(action: Action, script?: Script): void {
    const { variables, stage } = this.#context;
    this.#spend(1);
    if (action.part !== "none" && !this.#repeats(action)) this.#quietFrames = 0;
    switch (action.part) {
      case "none":
        return;
      case "variables":
        return variables.perform(action);
      case "camera":
        return stage.performOnCamera(action);
      case "units":
        return stage.units.perform(action);
      case "sequences":
        return this.#sequences.perform(action, (name) => this.#scriptsByName.get(name)?.script);
      case "engine":
        if (action.kind === "CALL_SUBROUTINE") return this.#call(action.script);
        return this.#enable(action.script, action.kind === "ENABLE_SCRIPT");
      default:
        return this.#context.perform(action, script);
    }
  }

  /** Whether an action only sets what is already set, as many scripts do on every frame. */
  #repeats(action: Action): boolean {
    const { variables } = this.#context;
    if (action.kind === "SET_FLAG") {
      return variables.flag(action.flag).value === (action.value !== 0);
    }
    return action.kind === "SET_COUNTER" &&
      variables.counter(action.counter).value === action.value;
  }

  #enable(name: string, active: boolean): void {
    const group = this.#groupsByName.get(name);
    const running = this.#scriptsByName.get(name);
    if (group) group.active = active;
    if (running) running.active = active;
  }

  #call(name: string): void {
    this.#calls.push(name);
    if (this.#calls.length > MAX_CALL_DEPTH) throw this.#runaway(`nest ${MAX_CALL_DEPTH} deep`);
    for (const running of this.#subroutine(name)) {
      this.#spend(running.work);
      if (running.active) this.#evaluate(running);
    }
    this.#calls.pop();
  }

  /** A group of that name hides a script of that name, even if the group cannot be called. */
  #subroutine(name: string): readonly RunningScript[] {
    const group = this.#groupsByName.get(name);
    if (group) return group.subroutine && group.active ? group.live : [];
    const running = this.#scriptsByName.get(name);
    return running?.script.subroutine && running.allowed ? [running] : [];
  }

  /** Only work inside calls counts. All other work is bounded by the size of the map. */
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
