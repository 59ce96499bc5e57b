import { InputError } from "../errors.ts";

/** Corners along one side of the grid. */
const MAX_GRID_SIDE = 2049;
/** Props and roads in one set. */
const MAX_OBJECTS = 200_000;
/** Figures drawn in one frame. Beyond it, those farthest from the camera are left out. */
export const MAX_FIGURES = 2000;

/** Refuses a grid that is too small or too large. A reader calls it before it allocates. */
export function checkGridSize(columns: number, rows: number, file: string): void {
  if ([columns, rows].every((side) => side >= 2 && side <= MAX_GRID_SIDE)) return;
  throw new InputError(
    `The terrain has ${columns}x${rows} corners, and each side must have 2 to ${MAX_GRID_SIDE}`,
    { at: { file } },
  );
}

/** Refuses more objects than a set may hold. A reader calls it before it allocates. */
export function checkObjectCount(count: number, file: string): void {
  if (count <= MAX_OBJECTS) return;
  throw new InputError(`The map has ${count} objects, and the limit is ${MAX_OBJECTS}`, {
    at: { file },
  });
}
