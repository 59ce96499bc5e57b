import type { Alarm } from "../jass/clock.ts";
import { NULL } from "../jass/values.ts";
import { CONSTANTS } from "./constants.ts";
import { raise, register } from "./events.ts";
import { Handle } from "./handles.ts";
import { native, type Natives, response } from "./native.ts";
import { Trigger } from "./triggers.ts";
import type { World } from "./world.ts";

const EXPIRED = CONSTANTS.EVENT_GAME_TIMER_EXPIRED;

/** A timer of 0 s would otherwise ring a thousand times in a frame. */
const SHORTEST_SECONDS = 0.001;

class Timer extends Handle {
  readonly #world: World;
  timeoutSeconds = 0;
  #periodic = false;
  #callback: number = NULL;
  #alarm?: Alarm;
  /** What is left while it is not running. */
  #heldSeconds = 0;

  constructor(world: World) {
    super();
    this.#world = world;
  }

  get remainingSeconds(): number {
    if (!this.#alarm) return this.#heldSeconds;
    return Math.min(this.timeoutSeconds, this.#world.gameClock.secondsUntil(this.#alarm));
  }

  start(seconds: number, periodic: boolean, callback: number = NULL): void {
    this.pause();
    this.timeoutSeconds = Math.max(0, seconds);
    this.#periodic = periodic;
    this.#callback = callback;
    this.#run(seconds);
  }

  pause(): void {
    this.#heldSeconds = this.remainingSeconds;
    if (this.#alarm) this.#world.gameClock.cancel(this.#alarm);
    this.#alarm = undefined;
  }

  resume(): void {
    if (!this.#alarm && this.#heldSeconds > 0) this.#run(this.#heldSeconds);
  }

  destroy(): void {
    this.pause();
    this.#world.handles.remove(this);
  }

  #run(seconds: number): void {
    this.#alarm = this.#world.gameClock.after(Math.max(SHORTEST_SECONDS, seconds), this.#expire);
  }

  readonly #expire = (): void => {
    this.#alarm = undefined;
    this.#heldSeconds = 0;
    if (this.#periodic) this.#run(this.timeoutSeconds);
    const context = { timer: this.id };
    this.#world.machine.start(this.#callback, { context });
    raise(this.#world, EXPIRED, this.id, context);
  };
}

export const TIMER_NATIVES: Natives = {
  CreateTimer: native([], "handle", (world) => world.handles.add(new Timer(world))),
  DestroyTimer: native([Timer], "nothing", (_, timer) => timer.destroy()),
  TimerStart: native([Timer, "real", "boolean", "code"], "nothing", (_, timer, ...how) => {
    timer.start(...how);
  }),
  PauseTimer: native([Timer], "nothing", (_, timer) => timer.pause()),
  ResumeTimer: native([Timer], "nothing", (_, timer) => timer.resume()),
  TimerGetTimeout: native([Timer], "real", (_, timer) => timer.timeoutSeconds),
  TimerGetRemaining: native([Timer], "real", (_, timer) => timer.remainingSeconds),
  TimerGetElapsed: native([Timer], "real", (_, timer) => {
    return timer.timeoutSeconds - timer.remainingSeconds;
  }),
  GetExpiredTimer: response("timer"),
  PauseGame: native(["boolean"], "nothing", (world, paused) => world.gamePaused = paused),

  TriggerRegisterTimerExpireEvent: native([Trigger, Timer], "handle", (world, trigger, { id }) => {
    return register(world, trigger, { event: EXPIRED, source: id });
  }),
  TriggerRegisterTimerEvent: native(
    [Trigger, "real", "boolean"],
    "handle",
    (world, trigger, seconds, periodic) => {
      const timer = world.handles.add(new Timer(world));
      trigger.unregister.push(() => timer.destroy());
      timer.start(seconds, periodic);
      return register(world, trigger, { event: EXPIRED, source: timer.id });
    },
  ),
};
