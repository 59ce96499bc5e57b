// Tells whether a running map is still showing a scene, waits for play in one, or has finished.
import type { Expression } from "../jass/syntax.ts";
import type { Thread } from "../jass/thread.ts";
import { CONSTANTS } from "../natives/constants.ts";
import { isSceneRunning } from "../natives/controls.ts";
import { listeners } from "../natives/events.ts";
import { isLineShowing } from "../natives/speaker.ts";
import { Timer } from "../natives/timers.ts";
import { units } from "../natives/unit.ts";
import type { Value } from "../runtime/values.ts";
import { type Node, SLEEPS } from "../script_walk.ts";
import type { RunningMap } from "./running_map.ts";
import { runBy, type ScriptTrigger, type TriggerGraph } from "./trigger_graph.ts";

/** After this long with no dialogue, a wait for play is skipped. Walks in a scene take about this long. */
const QUIET_SECONDS = { scene: 8, play: 3 };
/** Units that walk and threads that sleep are given this long to move a scene on. */
const LONGEST_PAUSE_SECONDS = 30;
/** A script that shows nothing new for this long is taken to be in an endless loop. */
const LONGEST_SILENCE_SECONDS = 180;
/** A longer timer belongs to the game, not to the scene that starts it. */
const LONGEST_TIMER_SECONDS = 30;

const CHANGES_SCENE =
  /^(CinematicMode(Ex)?BJ|ShowInterface|EnableUserControl|ChangeLevel|EndGame|CustomVictoryBJ)/;

/** Cached for each map, since every run needs the same. */
const FACTS = new WeakMap<TriggerGraph, ReturnType<typeof factsOf>>();

export class SceneProgress {
  readonly #map: RunningMap;
  readonly #facts: ReturnType<typeof factsOf>;
  readonly #timers = new Set<Timer>();
  readonly #textsShown = new Set<Value>();
  /** The threads that were asleep before the present scene. */
  #earlier = new Set<Thread>();
  #lastNewTextSeconds = 0;
  #progressSeconds = 0;
  #hasLeftMap = false;

  constructor(map: RunningMap) {
    this.#map = map;
    this.#facts = FACTS.get(map.graph) ?? factsOf(map.graph);
    FACTS.set(map.graph, this.#facts);
  }

  /** Whether a trigger shows text or a movie, or begins or ends a scene, itself or through others. */
  matters(trigger: ScriptTrigger): boolean {
    return this.#facts.mattering.has(trigger);
  }

  /** Forgets what has gone before, unless it is a scene that still runs. */
  restart(): void {
    const { context, machine } = this.#map;
    this.#lastNewTextSeconds = this.#progressSeconds = context.clock.seconds;
    this.#hasLeftMap = false;
    this.#textsShown.clear();
    if (isSceneRunning(context)) return;
    this.#timers.clear();
    this.#earlier = new Set(machine.sleeping);
  }

  /** Whether any text has been shown since the last restart. */
  get hasShownText(): boolean {
    return this.#textsShown.size > 0;
  }

  /** Ends the threads that would go on to show text or to change the scene. */
  abandonScene(): void {
    const { machine } = this.#map;
    for (const thread of [...machine.sleeping]) {
      const { name } = thread.origin;
      if (name !== "main" && this.#facts.functions.has(name)) machine.abandon(thread);
    }
  }

  noteProgress(): void {
    this.#progressSeconds = this.#map.context.clock.seconds;
  }

  noteCall(name: string, args: readonly Value[]): void {
    const { context } = this.#map;
    switch (name) {
      case "SetCinematicScene":
      case "DisplayTimedTextToPlayer":
      case "DisplayTextToPlayer": {
        const text = args.findLast((each) => typeof each === "string") ?? "";
        if (!this.#textsShown.has(text)) this.#lastNewTextSeconds = context.clock.seconds;
        return void this.#textsShown.add(text);
      }
      case "ChangeLevel":
      case "EndGame":
      case "RestartGame":
      case "DialogDisplay":
        return void (this.#hasLeftMap ||= name !== "DialogDisplay" || args[2] === 1);
      case "CameraSetupApplyForceDuration":
        return this.noteProgress();
      case "TimerStart":
        return this.#noteTimer(args.map(Number));
    }
  }

  /** Whether this is the condition of a loop that only waits, and the wait has lasted long enough. */
  passesWait(condition: Expression): boolean {
    const { machine } = this.#map;
    if (!this.#facts.waits.has(condition) || !this.#isQuiet()) return false;
    if (this.#earlier.has(machine.running!)) return false;
    // It may be waiting for another part of the scene.
    if (this.#hasSleeper() && this.#quietSeconds <= LONGEST_PAUSE_SECONDS) return false;
    this.noteProgress();
    return true;
  }

  /** Call it once a frame. */
  state(): "showing" | "waiting" | "over" {
    const { context } = this.#map;
    const silence = context.clock.seconds - this.#lastNewTextSeconds;
    if (this.#hasLeftMap || silence > LONGEST_SILENCE_SECONDS) return "over";
    if (isLineShowing(context)) this.noteProgress();
    if (this.#hasSleeper()) return "showing";
    if (this.#timers.values().some((timer) => this.#willExpire(timer))) return "showing";
    if (!isSceneRunning(context)) return "over";
    return this.#isQuiet() ? "waiting" : "showing";
  }

  /** Whether a scene that waits has no way left to go on by itself. */
  isStuck(): boolean {
    const { context, machine } = this.#map;
    if (this.#quietSeconds > LONGEST_PAUSE_SECONDS) return true;
    return units(context).active.size === 0 &&
      machine.sleeping.every((thread) => this.#earlier.has(thread));
  }

  get #quietSeconds(): number {
    return this.#map.context.clock.seconds - this.#progressSeconds;
  }

  /** Whether a thread of the scene sleeps that will show more of it. */
  #hasSleeper(): boolean {
    return this.#map.machine.sleeping.some((thread) =>
      this.#facts.functions.has(thread.origin.name) && !this.#earlier.has(thread)
    );
  }

  #isQuiet(): boolean {
    const { context } = this.#map;
    const quietSeconds = QUIET_SECONDS[isSceneRunning(context) ? "scene" : "play"];
    return this.#quietSeconds >= quietSeconds;
  }

  #noteTimer([id, seconds, _periodic, callback]: readonly number[]): void {
    const map = this.#map;
    const timer = map.context.handles.find(id, Timer);
    if (!timer) return;
    const awaiting = listeners(map.context, CONSTANTS.EVENT_GAME_TIMER_EXPIRED, id);
    const { functions } = this.#facts;
    const nameOf = (code: number) => map.machine.program.routines[code - 1]?.name;
    const matters = map.graph.showing.has(nameOf(callback)) ||
      awaiting.some(({ actions }) =>
        actions.values().some(({ runs }) => functions.has(nameOf(runs)))
      );
    if (matters && seconds <= LONGEST_TIMER_SECONDS) this.#timers.add(timer);
    else this.#timers.delete(timer);
  }

  #willExpire(timer: Timer): boolean {
    return timer.isRunning && !this.#map.context.gamePaused;
  }
}

function factsOf(graph: TriggerGraph) {
  const changesScene = (node: Node) => node.kind === "call" && CHANGES_SCENE.test(node.name);
  const { bodies } = graph;
  const changing = new Set(bodies.keys().filter((name) => bodies.get(name)!.some(changesScene)));
  const own = new Set(
    graph.triggers.filter((each) => each.isCutscene || !each.functions.isDisjointFrom(changing)),
  );
  const mattering = new Set(graph.triggers.filter((each) => !runBy(each).isDisjointFrom(own)));
  const functions = new Set(mattering.values().flatMap((each) => each.functions));
  const nodes = functions.values().flatMap((name) => bodies.get(name) ?? []);
  return { mattering, functions, waits: new Set(nodes.flatMap(awaitedBy)) };
}

/** The conditions that end a loop, if all else that it does is to sleep. */
function awaitedBy(loop: Node): Expression[] {
  if (loop.kind !== "loop") return [];
  const exits = loop.body.filter((each) => each.kind === "exitwhen");
  const sleeps = loop.body.filter((each) => each.kind === "call" && SLEEPS.test(each.name));
  const onlyWaits = sleeps.length > 0 && exits.length + sleeps.length === loop.body.length;
  return onlyWaits ? exits.map(({ condition }) => condition) : [];
}
