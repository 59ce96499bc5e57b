// Plays one cutscene of a map: gets past the opening, sets it off, and sees it to its end.
import type { CutsceneSignals } from "../../../cutscenes/outline.ts";
import type { Routine } from "../jass/program.ts";
import type { Expression } from "../jass/syntax.ts";
import type { Observer } from "../jass/thread.ts";
import { CONSTANTS } from "../natives/constants.ts";
import { isSceneRunning } from "../natives/controls.ts";
import { gameCamera } from "../natives/game_camera.ts";
import { lastSpeaker } from "../natives/speaker.ts";
import { findNative } from "../natives/table.ts";
import { Trigger } from "../natives/triggers.ts";
import type { Value } from "../runtime/values.ts";
import { Activity } from "./activity.ts";
import { assumeEvent } from "./assume.ts";
import { handleOf, type RunningMap } from "./running_map.ts";
import { type ScriptTrigger, sourcesOf } from "./trigger_graph.ts";

/** Many maps begin their opening on a short timer. */
const LEAST_OPENING_SECONDS = 2;
/** How many triggers are run, unseen, to lead up to a cutscene. */
const MAX_LEAD_IN = 4;
const MOVES_CAMERA =
  /^(Blz)?(CameraSetupApply|PanCameraTo|SetCamera(Position|TargetController|RotateMode))/;
const SPEAKER_PAN_SECONDS = 0.5;
/** The camera cuts to a speaker who is further away than this. */
const LONGEST_PAN = 1000;

/** Work that takes frames. It yields at the end of each. */
type Frames = Generator<void, void>;

export class CutscenePlayer implements Observer {
  readonly #map: RunningMap;
  readonly #target: ScriptTrigger;
  readonly #signals: CutsceneSignals;
  readonly #activity: Activity;
  readonly #frames: Frames;
  /** The functions in which threads have started. */
  readonly #begun = new Set<string>();
  /** The triggers that were enabled or given an event during the present scene. */
  readonly #awaited = new Set<Trigger>();
  #phase: "preparing" | "playing" | "over" = "preparing";
  #scriptHasCamera = false;
  #hasNewLine = false;

  constructor(map: RunningMap, name: string, signals: CutsceneSignals) {
    this.#map = map;
    this.#target = map.graph.triggers.find((each) => each.name === name)!;
    this.#signals = signals;
    this.#activity = new Activity(map);
    this.#frames = this.#play();
    map.machine.observe(this);
  }

  /** Call it at the end of each frame. */
  step(): void {
    if (this.#phase === "over") return;
    if (this.#frames.next().done) return this.finish();
    if (this.#hasNewLine && !this.#scriptHasCamera) this.#lookAtSpeaker();
    this.#hasNewLine = false;
  }

  finish(): void {
    this.#phase = "over";
    this.#map.machine.observe(undefined);
    this.#signals.finished();
  }

  threadStarts({ name }: Routine): void {
    this.#begun.add(name);
    if (this.#phase !== "preparing" || !this.#hasBegun(this.#target)) return;
    this.#phase = "playing";
    this.#scriptHasCamera &&= isSceneRunning(this.#map.context);
    this.#hasNewLine = false;
    this.#activity.restart();
    this.#signals.started();
  }

  decide(condition: Expression, holds: boolean): boolean {
    return holds || this.#activity.passesWait(condition);
  }

  /** Call it before each native. */
  noteCall(name: string, args: readonly Value[]): void {
    if (this.#phase === "over") return;
    this.#activity.noteCall(name, args);
    if (name === "SetCinematicScene") this.#hasNewLine = true;
    else if (MOVES_CAMERA.test(name)) this.#scriptHasCamera = true;
    else if (name === "EnableTrigger" || name.startsWith("TriggerRegister")) {
      const { context } = this.#map;
      const trigger = context.handles.find(Number(args[0]), Trigger);
      if (trigger && isSceneRunning(context)) this.#awaited.add(trigger);
    }
  }

  *#play(): Frames {
    const { clock } = this.#map.context;
    const isPlaying = () => this.#phase === "playing";
    while (!isPlaying() && clock.seconds < LEAST_OPENING_SECONDS) yield;
    yield* this.#playOut(isPlaying);
    const leadIn = isPlaying() ? [] : this.#leadIn();
    for (const [index, trigger] of leadIn.entries()) {
      const isOvertaken = () => leadIn.slice(index + 1).some((each) => this.#hasBegun(each));
      if (isPlaying() || isOvertaken()) continue;
      if (!this.#hasBegun(trigger)) this.#setOff(trigger);
      yield;
      yield* this.#playOut(() => isPlaying() || isOvertaken());
    }
    yield* this.#playOut(() => false);
  }

  /** Lets the map run until its scene is over, and passes the scene's waits on play. */
  *#playOut(isInterrupted: () => boolean): Frames {
    while (!isInterrupted()) {
      const state = this.#activity.state();
      if (state === "over" || (state === "waiting" && !this.#passWait())) return;
      yield;
    }
  }

  /** Sets off a trigger that the scene has enabled, and that shows more of it or ends it. */
  #passWait(): boolean {
    const map = this.#map;
    const next = map.graph.triggers.find((trigger) => {
      const handle = !this.#hasBegun(trigger) && trigger.variable && handleOf(map, trigger);
      return handle && handle.enabled && this.#awaited.has(handle) && handle.causes.length > 0 &&
        !isSkip(handle) && this.#activity.matters(trigger);
    });
    if (!next) return false;
    this.#activity.noteProgress();
    assumeEvent(map, next);
    return true;
  }

  /** The triggers that lead to the cutscene, each running or enabling the next. It is the last. */
  #leadIn(): ScriptTrigger[] {
    const chain = [this.#target];
    while (chain.length <= MAX_LEAD_IN) {
      const [first] = chain;
      const handle = handleOf(this.#map, first);
      const hasEvent = handle !== undefined && handle.causes.length > 0;
      const before = [
        ...hasEvent ? [] : [...sourcesOf(first, "runs"), ...sourcesOf(first, "registers")],
        ...handle?.enabled ? [] : sourcesOf(first, "enables"),
      ].filter((each) => !chain.includes(each) && !this.#hasBegun(each));
      const next = before.find((each) => !isSkip(handleOf(this.#map, each)));
      if (!next) break;
      chain.unshift(next);
    }
    return chain;
  }

  /** Sets off a trigger from a plain screen, whatever an earlier scene has left. */
  #setOff(trigger: ScriptTrigger): void {
    const { context } = this.#map;
    const call = (name: string, ...args: Value[]) => findNative(name)!.call(context, args);
    if (isSceneRunning(context)) {
      call("ShowInterface", 1, 0);
      call("EnableUserControl", 1);
      call("ResetToGameCamera", 0);
    }
    call("DisplayCineFilter", 0);
    call("PauseGame", 0);
    this.#awaited.clear();
    this.#activity.restart();
    assumeEvent(this.#map, trigger);
  }

  /** Whether a trigger's actions have run. Its last part is an action, if it has any. */
  #hasBegun({ parts }: ScriptTrigger): boolean {
    return this.#begun.has([...parts].at(-1)!);
  }

  #lookAtSpeaker(): void {
    const { context } = this.#map;
    const speaker = lastSpeaker(context)?.unit;
    if (!speaker || this.#phase !== "playing") return;
    const camera = gameCamera(context);
    const { x, y } = speaker.position;
    const isNear = Math.hypot(x - camera.target.x, y - camera.target.y) < LONGEST_PAN;
    camera.panTo({ x, y }, isNear ? SPEAKER_PAN_SECONDS : 0);
  }
}

function isSkip(trigger: Trigger | undefined): boolean {
  return trigger?.causes.some(({ native, args }) =>
    native === "TriggerRegisterPlayerEvent" && args[1] === CONSTANTS.EVENT_PLAYER_END_CINEMATIC
  ) ?? false;
}
