import { clamp, type Point } from "../frame/geometry.ts";
import { roundHalfEven } from "../frame/round.ts";
import { type Item, layOut } from "./item.ts";
import { type Layout, moved } from "./layout.ts";
import { CENTER } from "./panels.ts";

/** The knob's middle runs over `length` pixels, from `start` right of the screen's middle. */
const TRAVEL = { start: 24, length: 171 };

/** A slider for a whole number. */
export interface Slider {
  readonly label: string;
  readonly knobLabel: string;
  /** Down from the screen's middle. */
  readonly y: number;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** What one press of left or right adds. */
  readonly step: number;
  change(value: number): void;
  /** Called when a drag that set the value ends, and after each step by key. */
  settled?(): void;
}

/** The track, with its label, and then the knob. */
export function sliderItems(layout: Layout, slider: Slider): Item[] {
  const { label, value, min, max } = slider;
  const middle = moved(CENTER, 0, slider.y);
  const set = (to: number) => slider.change(clamp(to, min, max));
  let dragged = false;
  const hold = ({ x }: Point) => {
    const offset = (x - layout.point(middle).x) / layout.scale;
    set(roundHalfEven((offset - TRAVEL.start) / TRAVEL.length * (max - min) + min));
    dragged = true;
  };
  const shared = {
    id: `slider ${slider.y}`,
    state: `${value}`,
    hold,
    release: () => dragged && slider.settled?.(),
  };

  const knob = layOut(layout, {
    ...shared,
    label: slider.knobLabel,
    at: moved(middle, (value - min) / (max - min) * TRAVEL.length + TRAVEL.start, 0),
    shape: "knob",
    pointerOnly: true,
  });
  const track = layOut(layout, {
    ...shared,
    label,
    at: moved(middle, 16, 0),
    shape: "track",
    placement: ["start", "center"],
    texts: [{ text: label, x: -32, y: -6, align: "end", maxWidth: 240 }],
    press: (by, pointer) => (by === "mouse" || by === "finger") && hold(pointer),
    adjust(way) {
      set(value + way * slider.step);
      slider.settled?.();
    },
  });

  // The track is lit up to the knob, to show the value. A hover does not change that.
  const [[dark, text], [bright, litText]] = [track.plain, track.lit];
  const upToKnob = {
    x: 0,
    y: 0,
    width: knob.box.x + (knob.box.width >> 1),
    height: layout.size.height,
  };
  const level = { ...bright, clip: upToKnob };
  return [{ ...track, plain: [dark, level, text], lit: [dark, level, litText] }, knob];
}
