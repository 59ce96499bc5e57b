// The buttons of the campaign screen's rows, each 38 by 28.
import { amber, type Brush, type Drawing, INK, RECESS, STEEL } from "./brush.ts";

/** A metal frame round a dark face, on which `sign` draws a bright symbol. */
function emblem(sign: (brush: Brush, light: ReturnType<Brush["down"]>) => void): Drawing {
  return (brush, lit) => {
    brush.path("M5 0.5 L33 0.5 L37.5 5 L37.5 23 L33 27.5 L5 27.5 L0.5 23 L0.5 5 Z")
      .fill(brush.down(-3, 34, STEEL)).stroke(INK);
    brush.path("M6 2.8 L32 2.8 L35.2 6 L35.2 22 L32 25.2 L6 25.2 L2.8 22 L2.8 6 Z")
      .fill(lit ? brush.outward(19, 14, 19, ["#8a4209", "#1f0e03"]) : brush.down(2, 30, RECESS));
    if (lit) brush.glow(1.6).stroke(amber(lit)[1], 0.7);
    sign(brush, brush.down(4, 32, amber(lit)));
  };
}

export const camera = emblem((brush, light) => {
  for (const [x, y, radius] of [[12.4, 9.4, 3.4], [20, 8.8, 4]]) {
    brush.oval(x, y, radius).fill(light);
    for (const degrees of [0, 120, 240]) {
      brush.turned(x, y, degrees, () => brush.oval(0, -radius / 2, radius / 4).fill(INK));
    }
  }
  brush.box(9, 13.5, 15, 9, 1.5).fill(light);
  brush.path("M24.8 16.4 L30.5 13.6 L30.5 22.4 L24.8 19.6 Z").fill(light);
  brush.box(11.5, 16, 6, 1.4, 0.7).fill(INK);
});

export const mission = emblem((brush, light) => {
  for (const x of [10.5, 18.5]) {
    brush.path(`M${x} 7 L${x + 4.5} 7 L${x + 10} 14 L${x + 4.5} 21 L${x} 21 L${x + 5.5} 14 Z`)
      .fill(light);
  }
});

export const campaign = emblem((brush, light) => {
  brush.path("M19 5 Q23 7.2 26.5 7 Q27.5 18.5 19 23.4 Q10.5 18.5 11.5 7 Q15 7.2 19 5 Z").fill(
    light,
  );
  brush.path("M19 8.8 L20.3 12.3 L23.8 13.6 L20.3 14.9 L19 19 L17.7 14.9 L14.2 13.6 L17.7 12.3 Z")
    .fill(INK);
});
