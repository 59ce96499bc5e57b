// On a small touch screen, buttons and switches become large cells in a grid.
import { fill } from "../frame/frame.ts";
import { ROW_GLOW } from "./estimated_metrics.ts";
import { type Item, type ItemRow, layOut } from "./item.ts";
import { type Layout, moved, type Spot } from "./layout.ts";

const CELL_WIDTH = { min: 190, max: 240 };
const GAP = 8;
const SHAPE_X = 24;
const TEXT_X = 22;

export type GridRow = Omit<ItemRow, "at" | "placement" | "texts">;

/** The height of a grid of so many cells, at 640x480. */
export function gridHeight(layout: Layout, count: number): number {
  return Math.ceil(count / columnsIn(layout)) * layout.finger;
}

/** Cells one finger high, in centred rows. `bottom` is the middle of the grid's bottom edge. */
export function touchGrid(layout: Layout, rows: readonly GridRow[], bottom: Spot): Item[] {
  const columns = columnsIn(layout);
  const pitch = Math.min(CELL_WIDTH.max, layout.size.width / layout.scale / columns);
  const [width, height] = [pitch - GAP, layout.finger - GAP];
  return rows.map((row, index) => {
    const line = Math.floor(index / columns);
    const cellsInLine = Math.min(columns, rows.length - line * columns);
    const corner = moved(
      bottom,
      (index % columns - cellsInLine / 2) * pitch + GAP / 2,
      line * layout.finger - gridHeight(layout, rows.length) + GAP / 2,
    );
    const cell = layout.rect(corner, width, height);
    const maxWidth = width - SHAPE_X - TEXT_X - GAP;
    const item = layOut(layout, {
      ...row,
      at: moved(corner, SHAPE_X, height / 2),
      texts: [{ text: row.label, font: "large", x: TEXT_X, y: -9, maxWidth }],
    });
    const glow = (share: number) => fill(cell, ROW_GLOW.rgb, { opacity: ROW_GLOW.opacity * share });
    const [plain, lit] = [[glow(0.5), ...item.plain], [glow(1), ...item.lit]];
    return { ...item, extent: cell, targets: [cell], plain, lit };
  });
}

function columnsIn({ size, scale }: Layout): number {
  return Math.max(1, Math.floor(size.width / scale / CELL_WIDTH.min));
}
