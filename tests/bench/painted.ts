// A Game that paints its whole backdrop anew for each frame. A peer's page runs the same painter.
import { type Game, type Painter, shapeSprite } from "../../mod.ts";

export const paintStars: Painter = (context, { width, height, args }) => {
  context.fillStyle = "#050814";
  context.fillRect(0, 0, width, height);
  for (let star = 0; star < 300; star++) {
    const depth = 1 + star % 3;
    context.fillStyle = ["#667", "#aab", "#fff"][depth - 1];
    context.beginPath();
    context.arc(
      (star * 7919 + Number(args.frame) * depth * 2) % width,
      star * 104729 % height,
      depth,
      0,
      2 * Math.PI,
    );
    context.fill();
  }
};

export default {
  name: "Painted",
  painters: { stars: paintStars },
  maps: {
    stars() {
      let frame = 0;
      return {
        step: () => void frame++,
        draw: ({ width, height }) => ({
          backdrop: {
            kind: "picture",
            sprite: shapeSprite("stars", { width, height }, { frame }),
            at: { x: 0, y: 0 },
          },
        }),
      };
    },
  },
} satisfies Game;
