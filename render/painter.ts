/** Draws a shape on a clear canvas of the shape's size. The same `args` must give the same picture. */
export type Painter = (
  context: import("skia-canvas").CanvasRenderingContext2D,
  // deno-lint-ignore no-explicit-any -- each painter knows its own arguments
  sprite: { readonly width: number; readonly height: number; readonly args: any },
) => void;

/** Painters, by the names that sprites call them. */
export type Painters = Readonly<Record<string, Painter>>;
