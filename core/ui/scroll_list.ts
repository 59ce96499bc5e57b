import { fill, type Placement } from "../frame/frame.ts";
import { clamp, type Rect } from "../frame/geometry.ts";
import { TICKS_PER_SECOND } from "../time.ts";
import { ROW_GLOW, SCROLL_ROWS_PER_SECOND, SCROLLER_PITCH } from "./estimated_metrics.ts";
import { type Behaviour, type Item, type ItemRow, layOut } from "./item.ts";
import { type Layout, moved, type Spot } from "./layout.ts";

const ROWS_PER_TICK = SCROLL_ROWS_PER_SECOND / TICKS_PER_SECOND;

/** How far a list is scrolled, in rows. It always stops on a whole row. */
export class ScrollList {
  #offset = 0;
  #goal = 0;
  #visibleRows = 1;
  #lastOffset = 0;
  #rowPx = 1;

  get offset(): number {
    return this.#offset;
  }

  get visibleRows(): number {
    return this.#visibleRows;
  }

  get moving(): boolean {
    return this.#offset !== this.#goal;
  }

  /** Sets the list's size, which changes with the display. */
  resize(rows: number, visibleRows: number, rowPx: number): void {
    this.#rowPx = rowPx;
    this.#visibleRows = visibleRows;
    this.#lastOffset = Math.max(0, rows - visibleRows);
    this.#offset = this.#within(this.#offset);
    this.#goal = this.#within(this.#goal);
  }

  /** Starts scrolling to the first whole row that is at least one tick away. */
  glide(way: -1 | 1): void {
    this.#goal = this.#within(way * Math.ceil(way * this.#offset + ROWS_PER_TICK - 1e-9));
  }

  /** Moves the goal by one row, so that quick clicks add up. */
  nudge(way: -1 | 1): void {
    this.#goal = this.#within(this.#goal + way);
  }

  tick(): void {
    const gap = this.#goal - this.#offset;
    this.#offset = Math.abs(gap) <= ROWS_PER_TICK + 1e-9
      ? this.#goal
      : this.#offset + Math.sign(gap) * ROWS_PER_TICK;
  }

  scrollBy(rows: number): void {
    this.#offset = this.#goal = this.#within(this.#goal + rows);
  }

  /** Follows a finger that has moved down by so many pixels. Call `settle` when it lifts. */
  drag(px: number): void {
    this.scrollBy(-px / this.#rowPx);
  }

  settle(): void {
    this.#goal = Math.round(this.#goal);
  }

  reveal(row: number): void {
    this.scrollBy(clamp(this.#goal, row - this.#visibleRows + 1, row) - this.#goal);
  }

  #within(offset: number): number {
    return clamp(offset, 0, this.#lastOffset);
  }
}

/** Where a list lies. Lengths are at 640x480. */
export interface ListShape {
  /** The list's top edge. The panes' edges are across from here. */
  readonly top: Spot;
  /** A row runs through each of them. */
  readonly panes: readonly { readonly x: number; readonly width: number }[];
  readonly rowHeight: number;
  /** How far above its row the highlight lies, for rows whose text sits high. */
  readonly glowLift?: number;
  /** It shows as many whole rows as fit in this height, and at least one. */
  readonly room: number;
  readonly rows: number;
}

/** A list on one display: its panes, and the rows that are in view. */
export class ListView {
  readonly panes: readonly Rect[];
  readonly #layout: Layout;
  readonly #list: ScrollList;
  readonly #shape: ListShape;
  readonly #clip: Rect;

  constructor(layout: Layout, list: ScrollList, shape: ListShape) {
    const { top, panes, rowHeight, room, rows } = shape;
    list.resize(rows, Math.max(1, Math.floor(room / rowHeight + 1e-9)), rowHeight * layout.scale);
    const height = list.visibleRows * rowHeight;
    this.panes = panes.map(({ x, width }) => layout.rect(moved(top, x, 0), width, height));
    this.#clip = { ...this.panes[0], x: 0, width: layout.size.width };
    this.#layout = layout;
    this.#list = list;
    this.#shape = shape;
  }

  /** The top of a row, at the list's own x. */
  spotOf(row: number): Spot {
    return moved(this.#shape.top, 0, (row - this.#list.offset) * this.#shape.rowHeight);
  }

  /** The part of this rectangle's height that is within the list, if any is. */
  clipped(rect: Rect): Rect[] {
    const y = Math.max(rect.y, this.#clip.y);
    const height = Math.min(rect.y + rect.height, this.#clip.y + this.#clip.height) - y;
    return height > 0 ? [{ ...rect, y, height }] : [];
  }

  /** A row whose target is its whole width in each pane. `look` is called only for a row in view. */
  row(
    row: number,
    behaviour: Behaviour,
    look: (top: Spot) => Pick<ItemRow, "at" | "shape" | "texts">,
  ): Item {
    const top = this.spotOf(row);
    const boxes = this.#shape.panes.map(({ x, width }) =>
      this.#layout.rect(moved(top, x, 0), width, this.#shape.rowHeight)
    );
    const targets = boxes.flatMap((box) => this.clipped(box));
    const item = { ...behaviour, row, box: boxes[0], extent: boxes[0], targets };
    if (targets.length === 0) return { ...item, plain: [], lit: [] };

    const { plain, lit, pressed } = layOut(this.#layout, { ...behaviour, ...look(top) });
    const lift = this.#layout.px(this.#shape.glowLift ?? 0);
    const over = (opacity: number, placements: readonly Placement[]) => [
      ...targets.map((target) =>
        fill({ ...target, y: target.y - lift }, ROW_GLOW.rgb, { opacity })
      ),
      ...placements.map((placement) => ({ ...placement, clip: this.#clip })),
    ];
    return {
      ...item,
      plain: over(0, plain),
      lit: over(ROW_GLOW.opacity, lit),
      pressed: pressed && over(ROW_GLOW.opacity, pressed),
    };
  }

  /** The two scroll arrows with these labels, centred under a spot. */
  arrows(at: Spot, up: string, down: string): Item[] {
    const halves = [[up, "arrow-up", -1], [down, "arrow-down", 1]] as const;
    return halves.map(([label, shape, way], half) =>
      layOut(this.#layout, {
        label,
        at: moved(at, 0, half * SCROLLER_PITCH),
        shape,
        placement: ["center", "start"],
        pointerOnly: true,
        press: () => this.#list.nudge(way),
        hold: () => this.#list.glide(way),
      })
    );
  }

  /** The box behind the arrows at `at`, and a bar under it that shows what part is in view. */
  scrollBar(at: Spot): Placement[] {
    const { top, rows, rowHeight } = this.#shape;
    const { offset, visibleRows } = this.#list;
    const start = moved(at, -1.5, 2 * SCROLLER_PITCH + 5);
    const length = (top.y ?? 0) + visibleRows * rowHeight - (start.y ?? 0);
    if (rows <= visibleRows) return [];
    const box = this.#layout.arrowBox("box-down", at, "center", "start");
    if (length <= 0) return box;
    const thumb = moved(start, 0, length * offset / rows);
    return [
      ...box,
      fill(this.#layout.rect(start, 3, length), ROW_GLOW.rgb, { opacity: ROW_GLOW.opacity }),
      fill(this.#layout.rect(thumb, 3, Math.max(2, length * visibleRows / rows)), ROW_GLOW.rgb),
    ];
  }
}
