import { clamp, type Point } from "../frame/geometry.ts";
import { roundHalfEven } from "../frame/round.ts";
import { type Item, layOut } from "./item.ts";
import { type Layout, moved } from "./layout.ts";
import { CENTER } from "./panels.ts";
import type { MenuContext } from "./screen.ts";
import { say, type Word } from "./words.ts";

/** The knob's middle runs over `length` pixels, from `start` right of the screen's middle. */
const TRAVEL = { start: 24, length: 171 };

/** A slider for one whole-numbered setting. */
export interface Slider {
  readonly word: Word;
  /** Down from the screen's middle. */
  readonly y: number;
  readonly field: "effects" | "music" | "speech" | "master" | "gamma";
  readonly least: number;
  readonly most: number;
  /** What one press of left or right adds. */
  readonly step: number;
  /** Called when a drag that set the value ends, and after each step by key. */
  readonly settled?: () => void;
}

/** The track, with its label, and then the knob. */
export function sliderItems({ owner }: MenuContext, layout: Layout, slider: Slider): Item[] {
  const { field, least, most } = slider;
  const label = say(owner, slider.word);
  const value = owner.settings[field];
  const middle = moved(CENTER, 0, slider.y);
  const set = (to: number) => {
    const value = clamp(to, least, most);
    if (value !== owner.settings[field]) owner.settings = { ...owner.settings, [field]: value };
  };
  let dragged = false;
  const hold = ({ x }: Point) => {
    const offset = (x - layout.point(middle).x) / layout.scale;
    set(roundHalfEven((offset - TRAVEL.start) / TRAVEL.length * (most - least) + least));
    dragged = true;
  };
  const shared = {
    id: field,
    state: `${value}`,
    hold,
    release: () => dragged && slider.settled?.(),
  };

  const knob = layOut(layout, {
    ...shared,
    label: say(owner, "Knob", label),
    at: moved(middle, (value - least) / (most - least) * TRAVEL.length + TRAVEL.start, 0),
    shape: "knob",
    pointerOnly: true,
  });
  const track = layOut(layout, {
    ...shared,
    label,
    at: moved(middle, 16, 0),
    shape: "track",
    placement: ["start", "center"],
    captions: [{ text: label, x: -32, y: -6, align: "end", maxWidth: 240 }],
    press: (by) => by === "pointer" && hold(owner.input.pointer),
    adjust(way) {
      set(value + way * slider.step);
      slider.settled?.();
    },
  });

  // The track's light shows the value, not the hover: it is lit as far as the knob.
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
