// Gets a map to the start of a cutscene, by running the scripts that lead to it with nothing shown.
import { TICKS_PER_SECOND } from "../../../time.ts";
import { actionsOf, type Branch, type Script } from "../map/scripts.ts";
import type { Condition } from "../map/vocabulary.ts";
import type { MissionControls } from "../mission.ts";
import { assume } from "./assume.ts";
import type { Survey } from "./survey.ts";
import { unmetConditions, willHoldWithin, willRunWithin } from "./waits.ts";

/** A script that would take longer than this to run by itself is forced to run. */
const LONGEST_WAIT_FRAMES = 60 * TICKS_PER_SECOND;
/** An earlier letterboxed scene may run for this long before it is ended. */
const CINEMATIC_FRAMES = 4 * 60 * TICKS_PER_SECOND;
/** After this long, no more scripts are run first. */
const MAX_FRAMES = 12 * 60 * TICKS_PER_SECOND;
/** Random timers change a script's time, so one that needs no play gets this much extra. */
const SLACK_FRAMES = 10 * TICKS_PER_SECOND;

export type LeadInContext = MissionControls & { readonly survey: Survey };

export class LeadIn {
  /** Whether the cutscene comes only because something was assumed. */
  assumed = false;
  readonly #context: LeadInContext;
  readonly #firstFrame: number;
  /** The cutscene, then what it needs, and so on. The last is the current goal. */
  readonly #goals: (Branch & { since: number })[];
  readonly #tried = new Set<Script>();
  /** While the letterbox is on: the scripts that wait for something done since it came on. */
  #cinematic?: { readonly since: number; readonly waiting: Set<Script> };

  constructor(target: Branch, context: LeadInContext) {
    const { firstFrames, openingFrames } = context.survey;
    const ownFrame = firstFrames.get(target.script);
    this.#context = context;
    this.#firstFrame = ownFrame === undefined ? openingFrames : ownFrame + SLACK_FRAMES;
    this.#goals = [{ ...target, since: this.#firstFrame }];
    this.#tried.add(target.script);
  }

  /** Called just before any branch runs. */
  note(branch: Branch, frame: number): void {
    const { script, outcome } = branch;
    const reached = this.#goals.findIndex((it) => it.script === script && it.outcome === outcome);
    if (reached > 0) {
      this.#goals.length = reached;
      this.#goals[reached - 1].since = frame;
    }
    const actions = actionsOf(branch);
    for (const { kind } of actions) {
      if (kind === "CAMERA_LETTERBOX_END") this.#cinematic = undefined;
      if (kind === "CAMERA_LETTERBOX_BEGIN") {
        this.#cinematic ??= { since: frame, waiting: new Set() };
      }
    }
    if (!this.#cinematic) return;
    this.#cinematic.waiting.delete(script);
    for (const next of this.#context.survey.links.waitingFor(actions)) {
      this.#cinematic.waiting.add(next);
    }
  }

  /** Forces the current goal to run, unless it will soon run by itself. */
  advance(frame: number): void {
    if (frame < this.#firstFrame) return;
    const { simulation } = this.#context;
    if (frame >= MAX_FRAMES) this.#goals.length = 1;
    else {
      for (let cause; (cause = this.#untriedCause(this.#goals.at(-1)!.script));) {
        this.#tried.add(cause.script);
        this.#goals.push({ script: cause.script, outcome: cause.outcome, since: frame });
      }
    }
    const goal = this.#goals.at(-1)!;
    if (frame < MAX_FRAMES && this.#waits(goal, frame)) return;
    if (this.#cinematic && !this.#cinematic.waiting.has(goal.script)) {
      this.#cinematic = undefined;
      this.#context.leaveCinematic();
    }
    this.assumed = true;
    if (goal.outcome) {
      unmetConditions(goal.script, simulation).forEach((it) => assume(it, simulation));
    }
    simulation.engine.force(goal);
  }

  #waits(goal: Branch & { since: number }, frame: number): boolean {
    const { simulation, survey, inFade } = this.#context;
    const willRun = (script: Script) => willRunWithin(script, LONGEST_WAIT_FRAMES, simulation);
    const mayWait = frame - goal.since <= LONGEST_WAIT_FRAMES;
    if (mayWait && (inFade() || goal.outcome && willRun(goal.script))) return true;
    const cinematic = this.#cinematic;
    if (!cinematic || frame - cinematic.since > CINEMATIC_FRAMES) return false;
    return simulation.stage.camera.busy ||
      cinematic.waiting.values().some((script) =>
        survey.leadingToShow.has(script) && willRun(script)
      );
  }

  /** A script that would enable this one, or make one of its unmet conditions true. */
  #untriedCause(script: Script): Branch | undefined {
    const { simulation, survey: { links, unreachable } } = this.#context;
    const unmet = unmetConditions(script, simulation).filter((condition) =>
      this.#needsCause(condition)
    );
    const choices = [
      simulation.engine.isOn(script) ? [] : links.startersOf(script),
      ...unmet.map((condition) => links.causesOf(condition)),
    ];
    const neverRuns = unreachable.has(script);
    // One cause of each thing is enough. If it did not help, the thing is assumed.
    return choices.map((causes) => causes.find((cause) => cause.script !== script))
      .find((cause) =>
        cause && !this.#tried.has(cause.script) && (neverRuns || !unreachable.has(cause.script))
      );
  }

  #needsCause(condition: Condition): boolean {
    const { simulation } = this.#context;
    if (condition.part !== "units") return !willHoldWithin(condition, Infinity, simulation);
    const actor = simulation.stage.units.find(condition);
    return !actor || "existed" in actor && !actor.existed;
  }
}
