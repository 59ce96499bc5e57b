// Runs or skips a map's scenes with nobody playing. A scene's waits for play are skipped.
import type { Routine } from "../jass/program.ts";
import type { Expression } from "../jass/syntax.ts";
import type { Observer } from "../jass/thread.ts";
import { CONSTANTS } from "../natives/constants.ts";
import { isSceneRunning } from "../natives/controls.ts";
import { listeners, raise } from "../natives/events.ts";
import { players } from "../natives/players.ts";
import { findNative } from "../natives/table.ts";
import { Trigger } from "../natives/triggers.ts";
import type { Value } from "../runtime/values.ts";
import { SceneProgress } from "./scene_progress.ts";
import { assumeEvent } from "./assume.ts";
import { handleOf, isSkip, type RunningMap } from "./running_map.ts";
import type { ScriptTrigger } from "./trigger_graph.ts";

/** Many maps begin their opening on a short timer. */
const LEAST_OPENING_SECONDS = 2;
/** After a skipped opening, a map has this long to fade in and put its units in place. */
const SETTLE_SECONDS = 2;

/** Work that takes frames. It yields at the end of each. */
export type Frames = Generator<void, void>;

/** By itself, it plays a map's opening. */
export class SceneRunner implements Observer {
  /** The functions in which threads have started, in that order. */
  readonly begun: Set<string> = new Set();
  isOver = false;
  protected readonly map: RunningMap;
  protected readonly progress: SceneProgress;
  /** The triggers that were enabled or given an event during the present scene. */
  readonly #awaited = new Set<Trigger>();
  #frames?: Frames;

  constructor(map: RunningMap) {
    this.map = map;
    this.progress = new SceneProgress(map);
    map.machine.observe(this);
  }

  /** Call it at the end of each frame. */
  step(): void {
    if (!this.isOver && (this.#frames ??= this.play()).next().done) this.finish();
  }

  finish(): void {
    this.isOver = true;
    this.map.machine.observe(undefined);
  }

  threadStarts({ name }: Routine): void {
    this.begun.add(name);
  }

  decide(condition: Expression, holds: boolean): boolean {
    return holds || this.progress.passesWait(condition);
  }

  /** Call it before each native. */
  noteCall(name: string, args: readonly Value[]): void {
    this.progress.noteCall(name, args);
    if (name === "EnableTrigger" || name.startsWith("TriggerRegister")) {
      const { context } = this.map;
      const trigger = context.handles.find(Number(args[0]), Trigger);
      if (trigger && isSceneRunning(context)) this.#awaited.add(trigger);
    }
  }

  protected *play(): Frames {
    yield* this.playOpening(() => false);
  }

  protected *playOpening(until: () => boolean): Frames {
    while (!until() && this.map.context.clock.seconds < LEAST_OPENING_SECONDS) yield;
    yield* this.playOut(until);
  }

  /** Presses Escape as soon as the map listens for it, and goes on until the player has control. */
  protected *skipOpening(until: () => boolean): Frames {
    const { context } = this.map;
    const { id } = players(context).user;
    const event = CONSTANTS.EVENT_PLAYER_END_CINEMATIC;
    let [hasSkipped, sceneSeconds] = [false, 0];
    yield* this.playOpening(() => {
      if (until()) return true;
      if (!isSceneRunning(context)) return context.clock.seconds >= sceneSeconds + SETTLE_SECONDS;
      sceneSeconds = context.clock.seconds;
      if (!hasSkipped && sceneSeconds >= 1 && listeners(context, event, id).length > 0) {
        hasSkipped = true;
        raise(context, event, id, { player: id });
      }
      return false;
    });
  }

  /** Lets the map run until its scene is over, and passes the scene's waits on play. */
  protected *playOut(until: () => boolean): Frames {
    while (!until()) {
      const state = this.progress.state();
      if (state === "over") return;
      if (state === "waiting" && !this.#passWait() && this.progress.isStuck()) return;
      yield;
    }
  }

  /** Ends any earlier scene, resets the screen and the camera, and then runs a trigger. */
  protected setOff(trigger: ScriptTrigger): void {
    const { context, machine } = this.map;
    const call = (name: string, ...args: Value[]) => findNative(name)!.call(context, args);
    if (isSceneRunning(context)) {
      call("ShowInterface", 1, 0);
      call("EnableUserControl", 1);
    }
    call("ResetToGameCamera", 0);
    call("DisplayCineFilter", 0);
    call("EndCinematicScene");
    call("PauseGame", 0);
    this.progress.abandonScene();
    for (const name of ["QueuedTriggerClearBJ", "AbortCinematicFadeBJ"]) {
      machine.call(machine.routineNamed(name));
    }
    this.#awaited.clear();
    this.progress.restart();
    assumeEvent(this.map, trigger);
  }

  protected hasBegun(trigger: ScriptTrigger): boolean {
    return this.begun.has(trigger.action);
  }

  /** Sets off a trigger that the scene has enabled, and that shows more of it or ends it. */
  #passWait(): boolean {
    const { map, progress } = this;
    if (this.#awaited.size === 0) return false;
    const next = map.graph.triggers.find((trigger) => {
      const handle = progress.matters(trigger) && !this.hasBegun(trigger) && handleOf(map, trigger);
      return handle && handle.enabled && this.#awaited.has(handle) && handle.causes.length > 0 &&
        !isSkip(handle);
    });
    if (next) {
      progress.noteProgress();
      assumeEvent(map, next);
    } else this.#awaited.clear();
    return next !== undefined;
  }
}
