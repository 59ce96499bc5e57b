/**
 * skia-canvas documents its own context.
 *
 * @internal
 */
type CanvasRenderingContext2D = import("skia-canvas").CanvasRenderingContext2D;

/** Draws a shape on a clear canvas of the shape's size. The same `args` must give the same picture. */
export type Painter = (
  context: CanvasRenderingContext2D,
  // deno-lint-ignore no-explicit-any -- each painter knows its own arguments
  sprite: { readonly width: number; readonly height: number; readonly args: any },
) => void;

/** Painters, by the names that sprites call them. */
export type Painters = Readonly<Record<string, Painter>>;
