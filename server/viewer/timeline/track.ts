// The bar itself: its marks, its playhead, and seeking by click or drag.
import { clamp } from "../../../core/frame/geometry.ts";
import type { TimelineContents } from "../../stream/timeline_protocol.ts";
import { element, textElement } from "../page.ts";
import type { Transport } from "./transport.ts";
import { timeText } from "./words.ts";

export class Track {
  /** The time under the mouse, while it is over the bar. */
  hoverMs?: number;

  readonly #track = element("track");
  readonly #transport: Transport;
  #drag?: { readonly wasHeld: boolean };

  constructor(transport: Transport, hovered: () => void) {
    this.#transport = transport;
    const track = this.#track;
    const hover = (ms?: number) => {
      this.hoverMs = ms;
      hovered();
    };
    track.onpointerdown = (event) => {
      if (event.button !== 0) return;
      track.setPointerCapture(event.pointerId);
      this.#drag = { wasHeld: transport.held };
      this.hoverMs = undefined;
      transport.seek(this.#msAt(event), true);
    };
    track.onpointermove = (event) => {
      if (this.#drag) transport.seek(this.#msAt(event));
      else if (event.pointerType === "mouse") hover(this.#msAt(event));
    };
    track.onpointerleave = () => hover();
    track.onlostpointercapture = () => {
      if (this.#drag?.wasHeld === false) transport.ask({ held: false });
      this.#drag = undefined;
    };
  }

  /** Marks are placed in CSS, as shares of `--duration`, so they stay right when the bar grows. */
  showMarks({ lines, marks }: TimelineContents): void {
    const mark = (kind: string, ms: number, durationMs: number) => {
      const span = textElement("span", "", kind);
      span.style.setProperty("--from", String(ms));
      span.style.setProperty("--length", String(durationMs));
      return span;
    };
    element("marks").replaceChildren(
      ...marks.map(({ kind, ms, durationMs }) => mark(kind, ms, durationMs)),
      ...lines.map(({ ms, durationMs, findings }, index) => {
        const untilNextMs = (lines.at(index + 1)?.ms ?? Infinity) - ms;
        return mark(
          findings.length > 0 ? "line fault" : "line",
          ms,
          Math.min(durationMs, untilNextMs),
        );
      }),
    );
  }

  show(): void {
    const { ms, durationMs, held } = this.#transport;
    const track = this.#track;
    const place = (id: string, ms: number) =>
      element(id).style.setProperty("--share", String(ms / Math.max(1, durationMs)));
    element("marks").style.setProperty("--duration", String(Math.max(1, durationMs)));
    place("playhead", ms);
    place("hover", this.hoverMs ?? 0);
    element("hover").hidden = this.hoverMs === undefined;
    // A screen reader speaks each change, so a running time changes only every few seconds.
    const toldMs = held ? ms : ms - ms % 5000;
    track.ariaValueMax = (durationMs / 1000).toFixed(1);
    track.ariaValueNow = (toldMs / 1000).toFixed(1);
    track.ariaValueText = `${timeText(toldMs)} of ${timeText(durationMs)}`;
  }

  #msAt({ clientX }: PointerEvent): number {
    const { left, width } = element("marks").getBoundingClientRect();
    return clamp((clientX - left) / width, 0, 1) * this.#transport.durationMs;
  }
}
