import { MAX_FINGER_PX } from "../../core/input.ts";
import type { Display } from "./display.ts";
import type { SendInput } from "./page.ts";

/** One notch of a wheel in each `deltaMode`: pixels, lines and pages. */
const NOTCH = [100, 3, 1];

/** A fingertip's width, in CSS pixels. */
const FINGER = 44;

/** Two presses within this time and distance are a double-click. A pointer event has no count. */
const DOUBLE_CLICK = { ms: 500, mouse: 6, finger: FINGER / 2 };

/** Passes on the mouse, or the first finger. */
export class PointerForwarder {
  readonly #canvas: HTMLElement;
  readonly #display: Display;
  readonly #send: SendInput;
  #touching = matchMedia("(pointer: coarse)").matches;
  #sentFingerPx?: number;
  #lastPress?: PointerEvent;
  /** A touchpad scrolls by fractions of a notch. */
  #turned = 0;

  constructor(canvas: HTMLElement, display: Display, send: SendInput) {
    this.#canvas = canvas;
    this.#display = display;
    this.#send = send;
    canvas.onpointermove = (event) => event.isPrimary && this.#move(event);
    canvas.onpointerdown = (event) => event.isPrimary && this.#press(event);
    canvas.onpointerup = canvas.onpointercancel = (event) =>
      event.isPrimary && send({ kind: "release" });
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: true });
  }

  /** Tells a server that has just connected whether the pointer is a finger. */
  announce(): void {
    this.#sentFingerPx = undefined;
    this.#sendFinger();
  }

  #move(event: PointerEvent): void {
    this.#touching = event.pointerType === "touch";
    this.#sendFinger();
    this.#send({ kind: "move", ...this.#display.pixelAt(event) });
  }

  #press(event: PointerEvent): void {
    // A drag goes on outside the window. A finger sends no move before it lands.
    this.#canvas.setPointerCapture(event.pointerId);
    this.#move(event);
    const last = this.#lastPress;
    const near = this.#touching ? DOUBLE_CLICK.finger : DOUBLE_CLICK.mouse;
    const again = last && event.timeStamp - last.timeStamp < DOUBLE_CLICK.ms &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) <= near;
    this.#lastPress = event;
    this.#send(again ? { kind: "press", again } : { kind: "press" });
  }

  #wheel({ ctrlKey, deltaY, deltaMode }: WheelEvent): void {
    if (ctrlKey) return;
    this.#turned += deltaY / NOTCH[deltaMode];
    const notches = Math.trunc(this.#turned);
    this.#turned -= notches;
    if (notches !== 0) this.#send({ kind: "wheel", notches });
  }

  #sendFinger(): void {
    const px = this.#touching ? this.#fingerInFrame() : 0;
    if (px !== this.#sentFingerPx) this.#send({ kind: "finger", px: this.#sentFingerPx = px });
  }

  /** The frame's pixels are the device's, or others with `--size`. */
  #fingerInFrame(): number {
    const xAt = (offset: number) => {
      const clientX = this.#canvas.clientWidth / 2 + offset;
      return this.#display.pixelAt(new MouseEvent("mousemove", { clientX })).x;
    };
    return Math.min(xAt(FINGER) - xAt(0), MAX_FINGER_PX);
  }
}
