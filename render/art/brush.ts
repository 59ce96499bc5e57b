// The colours of the menu's art, and a wrapper that makes canvas drawing short to write.
import type { CanvasGradient, CanvasRenderingContext2D } from "skia-canvas";

type Paint = string | CanvasGradient;

/** Draws one shape, in its pixels at 640x480. */
export type Drawing = (brush: Brush, lit: boolean) => void;

export const INK = "#06080c";
export const GLEAM = "#ffffff70";
export const STEEL = ["#e3e9f2", "#8c97a8", "#4c5565", "#272c37"];
export const GUNMETAL = ["#737e91", "#3c4452", "#20252f", "#13161d"];
export const RECESS = ["#030406", "#11151c", "#242a35"];
/** A gradient across a cylinder: dark, bright left of the middle, and dark again. */
export const BARREL = ["#1c2029", "#8a95a8", "#454e5e", "#252a35", "#101319"];

/** The colours of a lamp, from its brightest. */
export function amber(lit: boolean): string[] {
  return lit ? ["#fffbe8", "#ffd066", "#ff921f"] : ["#ffa845", "#e0690c", "#7d3003"];
}

/** A current path, and the ways to shape and paint it. Each call returns the brush. */
export class Brush {
  readonly #context: CanvasRenderingContext2D;
  readonly #scale: number;

  constructor(context: CanvasRenderingContext2D, scale: number) {
    this.#context = context;
    this.#scale = scale;
    context.lineJoin = "round";
    context.lineCap = "round";
  }

  box(x: number, y: number, width: number, height: number, radius = 0): this {
    this.#context.beginPath();
    this.#context.roundRect(x, y, width, height, radius);
    return this;
  }

  oval(x: number, y: number, radiusX: number, radiusY = radiusX): this {
    this.#context.beginPath();
    this.#context.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
    return this;
  }

  /** Takes SVG's absolute M, L, Q, C and Z, with blanks between the numbers. */
  path(outline: string): this {
    const context = this.#context;
    context.beginPath();
    for (const [, verb, numbers] of outline.matchAll(/([MLQCZ])([^A-Z]*)/g)) {
      const [a, b, c, d, e, f] = numbers.trim().split(" ").map(Number);
      if (verb === "M") context.moveTo(a, b);
      else if (verb === "L") context.lineTo(a, b);
      else if (verb === "Q") context.quadraticCurveTo(a, b, c, d);
      else if (verb === "C") context.bezierCurveTo(a, b, c, d, e, f);
      else context.closePath();
    }
    return this;
  }

  fill(paint: Paint): this {
    this.#context.fillStyle = paint;
    this.#context.fill();
    return this;
  }

  stroke(paint: Paint, width = 1): this {
    this.#context.strokeStyle = paint;
    this.#context.lineWidth = width;
    this.#context.stroke();
    return this;
  }

  /** Puts a halo round the path. It is layered strokes, which cost far less than a blur. */
  glow(reach: number, color = "#ff9a2a"): this {
    const layers = Math.min(12, Math.ceil(reach * this.#scale));
    for (let layer = layers; layer > 0; layer--) {
      this.#context.globalAlpha = 0.7 / layers;
      this.stroke(color, 2 * reach * (layer / layers) ** 1.6);
    }
    this.#context.globalAlpha = 1;
    return this;
  }

  /** Draws only within the current path. */
  inside(draw: () => void): this {
    this.#context.save();
    this.#context.clip();
    draw();
    this.#context.restore();
    return this;
  }

  /** Draws with the origin at a point, turned clockwise. */
  turned(x: number, y: number, degrees: number, draw: () => void): this {
    this.#context.save();
    this.#context.translate(x, y);
    this.#context.rotate(degrees * Math.PI / 180);
    draw();
    this.#context.restore();
    return this;
  }

  down(top: number, bottom: number, colors: readonly string[]): CanvasGradient {
    return spread(this.#context.createLinearGradient(0, top, 0, bottom), colors);
  }

  across(left: number, right: number, colors: readonly string[]): CanvasGradient {
    return spread(this.#context.createLinearGradient(left, 0, right, 0), colors);
  }

  outward(x: number, y: number, radius: number, colors: readonly string[]): CanvasGradient {
    return spread(this.#context.createRadialGradient(x, y, 0, x, y, radius), colors);
  }

  /** A round lamp in a dark socket. */
  lamp(x: number, y: number, radius: number, lit: boolean): this {
    this.oval(x, y, radius + 0.7).fill(INK);
    if (lit) this.glow(radius * 0.8);
    const glass = this.outward(x - radius / 3, y - radius / 3, radius * 1.5, amber(lit));
    return this.oval(x, y, radius).fill(glass);
  }

  screw(x: number, y: number): this {
    this.oval(x, y, 1.6).fill(this.down(y - 2, y + 2, STEEL)).stroke(INK, 0.5);
    return this.path(`M${x - 0.9} ${y + 0.6} L${x + 0.9} ${y - 0.6}`).stroke(INK, 0.5);
  }
}

function spread(gradient: CanvasGradient, colors: readonly string[]): CanvasGradient {
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}
