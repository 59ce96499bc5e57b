// Plays one cutscene of a map: skips the opening, starts the cutscene, and runs until it ends.
import type { CutsceneSignals } from "../../../cutscenes/outline.ts";
import type { Routine } from "../jass/program.ts";
import type { Expression } from "../jass/syntax.ts";
import { CONSTANTS } from "../natives/constants.ts";
import { isSceneRunning } from "../natives/controls.ts";
import type { Cause, Trigger } from "../natives/triggers.ts";
import type { Value } from "../runtime/values.ts";
import { guardsOf } from "./guards.ts";
import { MessagesForOthers } from "./other_players.ts";
import { handleOf, isSkip, type RunningMap } from "./running_map.ts";
import { type Frames, SceneRunner } from "./scene_runner.ts";
import { SpeakerCamera } from "./speaker_camera.ts";
import { type ScriptTrigger, sourcesOf } from "./trigger_graph.ts";

/** How many triggers are run, unseen, to lead up to a cutscene. */
const MAX_LEAD_IN = 3;

export interface CutsceneRequest {
  readonly name: string;
  readonly signals: CutsceneSignals;
  /** The functions in which the map's opening starts threads. */
  readonly opening: ReadonlySet<string>;
}

export class CutscenePlayer extends SceneRunner {
  readonly #target: ScriptTrigger;
  readonly #request: CutsceneRequest;
  readonly #camera: SpeakerCamera;
  readonly #forOthers: MessagesForOthers;
  /** From its start until its first line, or until it is skipped. */
  #guards?: ReadonlyMap<Expression, boolean>;
  #held: readonly Trigger[] = [];
  #hasStarted = false;

  constructor(map: RunningMap, request: CutsceneRequest) {
    super(map);
    this.#target = map.graph.triggers.find(({ name }) => name === request.name)!;
    this.#request = request;
    this.#camera = new SpeakerCamera(map.context);
    this.#forOthers = new MessagesForOthers(map);
  }

  override step(): void {
    if (this.isOver) return;
    super.step();
    if (!this.#hasStarted) return;
    this.#camera.step();
    this.#forOthers.step();
  }

  override finish(): void {
    super.finish();
    this.#request.signals.finished();
  }

  override threadStarts(routine: Routine): void {
    super.threadStarts(routine);
    if (this.#hasStarted || routine.name !== this.#target.action) return;
    this.#hasStarted = true;
    for (const trigger of this.#held) trigger.isHeld = false;
    this.#guards = guardsOf(this.map.graph, this.#target);
    this.#camera.restart();
    this.progress.restart();
    this.#request.signals.started();
  }

  override decide(condition: Expression, holds: boolean): boolean {
    return this.#guards?.get(condition) ?? super.decide(condition, holds);
  }

  override noteCall(name: string, args: readonly Value[]): void {
    super.noteCall(name, args);
    this.#camera.noteCall(name);
    if (!this.#hasStarted) return;
    const { context, machine } = this.map;
    const isOwn = this.#target.functions.has(machine.running?.origin.name ?? "");
    if (isOwn) this.#forOthers.noteCall(name, args);
    if (!this.#guards) return;
    const isSkipped = context.threads.responses.event === CONSTANTS.EVENT_PLAYER_END_CINEMATIC;
    if (isOwn ? this.progress.hasShownText : isSkipped) this.#guards = undefined;
  }

  protected override *play(): Frames {
    const hasStarted = () => this.#hasStarted;
    const isInOpening = this.#request.opening.has(this.#target.action);
    if (!isInOpening && !hasStarted()) this.#holdRepeatingTriggers();
    yield* isInOpening ? this.playOpening(hasStarted) : this.skipOpening(hasStarted);

    const leadIn = hasStarted() ? [] : this.#leadIn();
    for (const [index, trigger] of leadIn.entries()) {
      const later = leadIn.slice(index + 1);
      const isOvertaken = () => hasStarted() || later.some((each) => this.hasBegun(each));
      if (isOvertaken()) continue;
      if (!this.hasBegun(trigger) || later.length === 0) this.setOff(trigger);
      yield;
      yield* this.playOut(() => isOvertaken() || this.#awaitsPlay(later[0]));
    }
    yield* this.playOut(() => false);
  }

  /** Triggers that repeat on a timer are most of a large map's work, and are not needed on the way. */
  #holdRepeatingTriggers(): void {
    const repeats = ({ native, args }: Cause) => native === "TriggerRegisterTimerEvent" && args[1];
    this.#held = this.map.graph.triggers
      .filter((trigger) => trigger.variable && !this.progress.matters(trigger))
      .flatMap((trigger) => handleOf(this.map, trigger) ?? [])
      .filter(({ causes }) => causes.some(repeats));
    for (const trigger of this.#held) trigger.isHeld = true;
  }

  /** Whether the player has control, and a trigger lacks only its event. */
  #awaitsPlay(trigger: ScriptTrigger | undefined): boolean {
    const handle = trigger && !isSceneRunning(this.map.context) && handleOf(this.map, trigger);
    return handle ? handle.enabled && handle.causes.length > 0 : false;
  }

  /** The triggers that lead to the cutscene, each running or enabling the next. It is the last. */
  #leadIn(): ScriptTrigger[] {
    const chain = [this.#target];
    while (chain.length <= MAX_LEAD_IN) {
      const [first] = chain;
      const handle = handleOf(this.map, first);
      const next = [
        ...handle?.causes.length
          ? []
          : [...sourcesOf(first, "runs"), ...sourcesOf(first, "registers")],
        ...handle?.enabled ? [] : sourcesOf(first, "enables"),
      ].find((each) =>
        !chain.includes(each) && !this.hasBegun(each) && !isSkip(handleOf(this.map, each))
      );
      if (!next) break;
      chain.unshift(next);
    }
    return chain;
  }
}
