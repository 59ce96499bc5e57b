import type { Alarm } from "../runtime/clock.ts";
import { NULL } from "../runtime/values.ts";
import { CONSTANTS } from "./constants.ts";
import { raise, register } from "./events.ts";
import { Handle } from "./handles.ts";
import { native, type Natives, response } from "./native.ts";
import { Trigger } from "./triggers.ts";
import type { NativeContext } from "./context.ts";

const EXPIRED = CONSTANTS.EVENT_GAME_TIMER_EXPIRED;

/** A timer of 0 s would otherwise expire a thousand times in a frame. */
const SHORTEST_SECONDS = 0.001;
/** The game fires a periodic timer event at most 100 times a second. */
const SHORTEST_EVENT_PERIOD_SECONDS = 0.01;

export class Timer extends Handle {
  readonly #context: NativeContext;
  timeoutSeconds = 0;
  /** How many more times it starts again by itself. */
  #repeats = 0;
  #callback: number = NULL;
  #alarm?: Alarm;
  /** What is left while it is not running. */
  #heldSeconds = 0;

  constructor(context: NativeContext) {
    super();
    this.#context = context;
  }

  get isRunning(): boolean {
    return this.#alarm !== undefined;
  }

  get remainingSeconds(): number {
    if (!this.#alarm) return this.#heldSeconds;
    return Math.min(this.timeoutSeconds, this.#context.gameClock.secondsUntil(this.#alarm));
  }

  start(seconds: number, periodic: boolean, callback: number = NULL): void {
    this.pause();
    this.timeoutSeconds = Math.max(0, seconds);
    this.#repeats = periodic ? Infinity : 0;
    this.#callback = callback;
    this.#run(seconds);
  }

  pause(): void {
    this.#heldSeconds = this.remainingSeconds;
    if (this.#alarm) this.#context.gameClock.cancel(this.#alarm);
    this.#alarm = undefined;
  }

  /** As in the game, a periodic timer then runs only one more whole period. */
  resume(): void {
    if (this.#alarm || this.#heldSeconds === 0) return;
    this.#repeats = Math.min(1, this.#repeats);
    this.#run(this.#heldSeconds);
  }

  destroy(): void {
    this.pause();
    this.#context.handles.remove(this);
  }

  #run(seconds: number): void {
    this.#alarm = this.#context.gameClock.after(Math.max(SHORTEST_SECONDS, seconds), this.#expire);
  }

  readonly #expire = (): void => {
    this.#alarm = undefined;
    this.#heldSeconds = 0;
    if (this.#repeats-- > 0) this.#run(this.timeoutSeconds);
    const responses = { timer: this.id };
    this.#context.threads.call(this.#callback, { responses });
    raise(this.#context, EXPIRED, this.id, responses);
  };
}

export const TIMER_NATIVES: Natives = {
  CreateTimer: native([], "handle", (context) => context.handles.add(new Timer(context))),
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
  PauseGame: native(["boolean"], "nothing", (context, paused) => context.gamePaused = paused),

  TriggerRegisterTimerExpireEvent: native(
    [Trigger, Timer],
    "handle",
    (context, trigger, { id }) => {
      return register(context, trigger, { event: EXPIRED, source: id });
    },
  ),
  TriggerRegisterTimerEvent: native(
    [Trigger, "real", "boolean"],
    "handle",
    (context, trigger, seconds, periodic) => {
      const timer = context.handles.add(new Timer(context));
      trigger.unregister.push(() => timer.destroy());
      timer.start(periodic ? Math.max(SHORTEST_EVENT_PERIOD_SECONDS, seconds) : seconds, periodic);
      return register(context, trigger, { event: EXPIRED, source: timer.id });
    },
  ),
};
