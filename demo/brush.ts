// The drawing helpers that all the demo's art uses.
import type { Painter } from "../game_api.ts";

export type Context = Parameters<Painter>[0];
type Paint = Context["fillStyle"];
type Gradient = ReturnType<Context["createLinearGradient"]>;

/** A painter that draws from -1 to 1 each way, whatever the sprite's size. */
export function painter<Args>(paint: (context: Context, args: Args) => void): Painter {
  return (context, { width, height, args }) => {
    context.translate(width / 2, height / 2);
    context.scale(width / 2, height / 2);
    context.lineJoin = context.lineCap = "round";
    paint(context, args);
  };
}

export function disc(context: Context, x: number, y: number, radius: number, paint: Paint): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = paint;
  context.fill();
}

export function ring(context: Context, radius: number, width: number, paint: Paint): void {
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.lineWidth = width;
  context.strokeStyle = paint;
  context.stroke();
}

/** A light that fades from the middle through these `#rrggbb` colours, and then to nothing. */
export function glow(context: Context, x: number, y: number, radius: number, ...colors: string[]) {
  const clear = `${colors.at(-1)!.slice(0, 7)}00`;
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  disc(context, x, y, radius, withColors(gradient, ...colors, clear));
}

/** Spaces colours evenly along a gradient. */
export function withColors(gradient: Gradient, ...colors: string[]): Gradient {
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

/** `points` is x, y, x, y and so on. */
export function polygon(context: Context, points: number[], paint: Paint): void {
  makePath(context, points);
  context.fillStyle = paint;
  context.fill();
}

export function line(context: Context, points: number[], width: number, paint: Paint): void {
  makePath(context, points);
  context.lineWidth = width;
  context.strokeStyle = paint;
  context.stroke();
}

function makePath(context: Context, points: number[]): void {
  context.beginPath();
  for (let at = 0; at < points.length; at += 2) context.lineTo(points[at], points[at + 1]);
}

/** Draws the right half of something, and then its mirror image. */
export function mirrored(context: Context, drawHalf: () => void): void {
  for (let half = 0; half < 2; half++) {
    drawHalf();
    context.scale(-1, 1);
  }
}
