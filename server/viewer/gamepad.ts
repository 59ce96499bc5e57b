import { PAD_AXES, PAD_BUTTONS } from "../../core/input.ts";
import type { SendInput } from "./page.ts";

const POLL_MS = 20;

/** Axes are rounded to so many steps each way, so that a stick's jitter is not sent. */
const AXIS_STEPS = 50;

/** Passes on the first gamepad. A browser gives no events for its buttons, so it is polled. */
export class GamepadForwarder {
  readonly #send: SendInput;
  #timer?: ReturnType<typeof setInterval>;
  #sent = { "pad-button": [] as number[], "pad-axis": [] as number[] };

  constructor(send: SendInput) {
    this.#send = send;
    addEventListener("gamepadconnected", () => this.announce());
    addEventListener("gamepaddisconnected", () => this.announce());
  }

  /** Says whether there is a pad. The server then forgets which of its buttons were down. */
  announce(): void {
    const pad = firstPad();
    if (!pad && this.#timer === undefined) return;
    clearInterval(this.#timer);
    this.#timer = pad ? setInterval(() => this.#poll(), POLL_MS) : undefined;
    this.#sent = { "pad-button": [], "pad-axis": [] };
    this.#send({ kind: "pad", connected: Boolean(pad), rumble: Boolean(pad?.vibrationActuator) });
  }

  #poll(): void {
    const pad = firstPad();
    if (!pad) return;
    const buttons = pad.buttons.slice(0, PAD_BUTTONS).map(({ pressed }) => Number(pressed));
    // A hat that is reported as an axis rests beyond the range.
    const axes = pad.axes.slice(0, PAD_AXES)
      .map((value) => Math.abs(value) > 1 ? 0 : Math.round(value * AXIS_STEPS) / AXIS_STEPS);
    this.#sendChanges("pad-button", buttons);
    this.#sendChanges("pad-axis", axes);
  }

  #sendChanges(kind: "pad-button" | "pad-axis", values: number[]): void {
    values.forEach((value, index) => {
      if (value !== (this.#sent[kind][index] ?? 0)) this.#send({ kind, index, value });
    });
    this.#sent[kind] = values;
  }
}

function firstPad(): Gamepad | undefined {
  return navigator.getGamepads?.().find((pad) => pad?.connected) ?? undefined;
}
