// Buttons, sliders, switches, arrows and the cursor.
import { amber, type Brush, type Drawing, GLEAM, GUNMETAL, INK, RECESS, STEEL } from "./brush.ts";

export function button(brush: Brush, lit: boolean): void {
  brush.path("M4 0.5 L21 0.5 L24.5 4 L24.5 12 L21 15.5 L4 15.5 L0.5 12 L0.5 4 Z")
    .fill(brush.down(-1, 18, STEEL)).stroke(INK);
  brush.box(3.2, 3.2, 18.6, 9.6, 2.4).fill(INK);
  if (lit) brush.glow(2.4);
  brush.box(4, 4, 17, 8, 1.8).fill(brush.down(3, 13, amber(lit)));
  brush.box(5, 4.6, 15, 2.8, 1.4).fill(brush.down(4, 8, ["#fff9", "#fff1"]));
}

/** A slider shows its track lit up to the knob, and unlit beyond it. */
export function track(brush: Brush, lit: boolean): void {
  brush.box(0.5, 0.5, 188, 12, 3).fill(brush.down(-5, 16, STEEL)).stroke(INK);
  brush.box(2.5, 2.5, 184, 8, 1.6).fill(brush.down(2, 12, RECESS));
  const ramp = lit ? brush.across(0, 189, ["#7d2405", "#d4520a", "#fe851a", "#ffd066"]) : "#33241c";
  for (let cell = 0; cell < 30; cell++) brush.box(5 + 6 * cell, 4, 5, 5, 0.5).fill(ramp);
  if (lit) brush.box(4, 4, 181, 2).fill("#ffffff24");
}

export function knob(brush: Brush, lit: boolean): void {
  brush.path("M4 0.5 L14 0.5 L17.5 4 L17.5 27 L14 30.5 L4 30.5 L0.5 27 L0.5 4 Z")
    .fill(brush.down(-3, 38, STEEL)).stroke(INK);
  brush.box(3, 4, 12, 23, 1.5).fill(brush.down(0, 34, GUNMETAL)).stroke("#0009", 0.6);
  for (const y of [9.5, 13.5, 17.5, 21.5]) {
    brush.path(`M4.5 ${y} L13.5 ${y}`).stroke(INK, 0.9);
    brush.path(`M4.5 ${y + 0.9} L13.5 ${y + 0.9}`).stroke("#ffffff38", 0.6);
  }
  brush.box(7.5, 5.5, 3, 20, 1.5).stroke(INK, 1.2);
  if (lit) brush.glow(3.5);
  brush.fill(brush.down(3, 32, amber(lit)));
  brush.path("M4.5 1.7 L13.5 1.7").stroke(GLEAM, 0.7);
}

export function checkBox(on: boolean): Drawing {
  return (brush, lit) => {
    brush.box(0.5, 0.5, 15, 15, 2.5).fill(brush.down(-2, 19, STEEL)).stroke(INK);
    brush.box(2.6, 2.6, 10.8, 10.8, 1.2).fill(brush.down(2, 15, RECESS));
    if (lit) brush.glow(1.5).stroke(amber(lit)[1], 0.7);
    if (on) brush.path("M4.8 8.2 L7.2 10.8 L11.4 5").stroke(brush.down(4, 18, amber(lit)), 2.1);
  };
}

export function radio(on: boolean): Drawing {
  return (brush, lit) => {
    brush.oval(8, 8, 7.5).fill(brush.down(-2, 19, STEEL)).stroke(INK);
    brush.oval(8, 8, 5.4).fill(brush.down(2, 15, RECESS));
    if (lit) brush.glow(1.5).stroke(amber(lit)[1], 0.7);
    if (on) brush.lamp(8, 8, 3.4, lit);
  };
}

/** One key of a pair, with an arrow turned so far clockwise from up. */
function arrowKey(width: number, height: number, degrees: number): Drawing {
  return (brush, lit) => {
    brush.box(0.5, 0.5, width - 1, height - 1, 2.5)
      .fill(brush.down(-3, height + 5, STEEL)).stroke(INK);
    brush.box(2.3, 2.3, width - 4.6, height - 4.6, 1.2).fill(brush.down(0, height * 1.4, RECESS));
    brush.turned(width / 2, height / 2, degrees, () => {
      brush.path("M0 -3.6 L5.4 3.2 L-5.4 3.2 Z");
      if (lit) brush.glow(2.4);
      brush.fill(brush.down(-4, 7, amber(lit)));
    });
  };
}

export const arrowLeft = arrowKey(16, 23, -90);
export const arrowRight = arrowKey(16, 23, 90);
export const arrowUp = arrowKey(23, 16, 0);
export const arrowDown = arrowKey(23, 16, 180);

export function cursor(brush: Brush): void {
  const outline = "M0.7 0.7 L14.6 14 L8.9 14.5 L12.2 21.4 L9 22.9 L5.7 15.9 L0.7 19.6 Z";
  brush.turned(1, 0.8, 0, () => brush.path(outline).fill("#0007"));
  brush.path(outline).fill(brush.across(0, 15, amber(true)));
  brush.path("M0.7 0.7 L14.6 14 L8.9 14.5 L12.2 21.4 L10.6 22.2 Z").fill("#d9620a99");
  brush.path(outline).stroke(INK, 1.1);
}
