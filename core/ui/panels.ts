// The backgrounds that screens share: the title, frames and dialogs.
import { fill, type Placement } from "../frame/frame.ts";
import { type Rect, wholeOf } from "../frame/geometry.ts";
import { VERSION } from "../version.ts";
import { DIMMING_OPACITY, PANE_MARGIN, PANEL } from "./estimated_metrics.ts";
import { COLORS, type Layout, moved, type Spot } from "./layout.ts";

export const CENTER: Spot = { across: 0.5, down: 0.5 };
/** The middle of the rule under a screen's title. */
export const UNDER_TITLE: Spot = { across: 0.5, down: 0.2 };
export const BOTTOM: Spot = { across: 0.5, down: 1 };

export const RED = 0xff0000;
const FRAME = { light: 0xcd0000, shade: 0x660000, inner: 0xa40000 };

export const DIALOG = { width: 480, height: 120, textTop: 20, textWidth: 400, linePitch: 14 };
const MAX_DIALOG_LINES = 10;

/** Dims the scene, and draws the title with its underline, and the version. */
export function titled(layout: Layout, title: string): Placement[] {
  const left = layout.point({ across: 0.1, down: 0.2 });
  const width = layout.point({ across: 0.9, down: 0.2 }).x - left.x + 1;
  const heading = { text: title, y: -32, font: "large", align: "center", maxWidth: 512 } as const;
  const version = { text: VERSION, x: -6, y: -17, align: "end", maxWidth: 100 } as const;
  const bandHeight = layout.px(45);
  return [
    fill(wholeOf(layout.size), 0, { opacity: DIMMING_OPACITY }),
    fill({ x: left.x, y: left.y - bandHeight, width, height: bandHeight }, PANEL.rgb, PANEL),
    layout.rule({ x: left.x, y: left.y - bandHeight }, width, FRAME.shade),
    layout.rule(left, width, RED),
    layout.text(heading, UNDER_TITLE).plain,
    layout.text(version, { across: 1, down: 1 }).dimmed,
  ];
}

/** A list's background, with a frame just outside it. */
export function pane(layout: Layout, inside: Rect): Placement[] {
  const outside = grown(inside, layout.px(PANE_MARGIN) + layout.hairline);
  return [fill(outside, PANEL.rgb, PANEL), ...frame(layout, outside)];
}

export function dialogLines(layout: Layout, text: string): string[] {
  return layout.wrap(text, DIALOG.textWidth, MAX_DIALOG_LINES);
}

/** A black, framed box with lines of text from its top. It is centred unless `top` is given. */
export function dialog(
  layout: Layout,
  lines: readonly string[],
  height: number,
  top: Spot = moved(CENTER, 0, -height / 2),
): Placement[] {
  // The game's corners are inclusive.
  const box = layout.rect(moved(top, -DIALOG.width / 2, 0), DIALOG.width + 1, height + 1);
  const texts = lines.map((text, line) => {
    const y = DIALOG.textTop + line * DIALOG.linePitch;
    const look = { align: "center", color: COLORS.blue, maxWidth: DIALOG.width } as const;
    return layout.text({ text, y, ...look }, top).plain;
  });
  return [fill(box, 0), ...frame(layout, box), ...texts];
}

/** The height of a dialog that holds only these lines. */
export function heightOfLines(lines: readonly string[]): number {
  return 2 * DIALOG.textTop + lines.length * DIALOG.linePitch;
}

/** A dialog with text and no buttons. */
export function notice(layout: Layout, text: string): Placement[] {
  const lines = dialogLines(layout, text);
  return dialog(layout, lines, heightOfLines(lines));
}

/** A border inside the rectangle: a bevelled outer line, and a plain red inner line. */
function frame({ hairline }: Layout, outside: Rect): Placement[] {
  const edges = ({ x, y, width, height }: Rect, near: number, far: number) => [
    fill({ x, y, width: width - hairline, height: hairline }, near),
    fill({ x, y, width: hairline, height: height - hairline }, near),
    fill({ x, y: y + height - hairline, width, height: hairline }, far),
    fill({ x: x + width - hairline, y, width: hairline, height }, far),
  ];
  return [
    ...edges(outside, FRAME.light, FRAME.shade),
    ...edges(grown(outside, -hairline), FRAME.inner, FRAME.inner),
  ];
}

function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}
