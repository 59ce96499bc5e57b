import { fill, place } from "../frame/frame.ts";
import { clamp } from "../frame/geometry.ts";
import { textSprite } from "../frame/sprite.ts";
import { wrapText } from "../frame/wrap.ts";
import { layOut } from "../ui/item.ts";
import { type Menu, type MenuOwner, openMenu } from "./menu.ts";

const LOOK = { font: { family: "Arial", sizePx: 12, wholeAdvances: true }, color: "#ffffff" };
const PADDING_PX = 7;
const MIN_WIDTH_PX = 50;
const OPACITY = 0.7;
/** At 640x480. */
const BUTTON_HEIGHT = 20;

/** A message in a box, with its buttons under it. A box that would leave the screen is moved in. */
export function openPopupMenu(
  owner: MenuOwner,
  { message, buttons }: { readonly message: string; readonly buttons: readonly string[] },
  { left, top, widthPx }: { readonly left: number; readonly top: number; readonly widthPx: number },
): Menu {
  return openMenu(owner, (context) => ({
    name: "choice",
    page(layout) {
      const { size } = layout;
      const measure = (text: string) => owner.measureText(text, LOOK.font);
      const { ascent, descent } = measure("");
      const pitch = Math.ceil(ascent + descent);
      const rowHeight = layout.px(Math.max(BUTTON_HEIGHT, layout.finger));
      const besidesText = 2 * PADDING_PX + buttons.length * rowHeight;
      const width = clamp(widthPx, MIN_WIDTH_PX, size.width);
      const lines = wrapText(message, width - 2 * PADDING_PX, (text) => measure(text).width)
        .slice(0, Math.max(0, (size.height - besidesText) / pitch));
      const height = lines.length * pitch + besidesText;
      const x = Math.round(clamp(left * size.width, 0, size.width - width));
      const y = Math.round(clamp(top * size.height, 0, size.height - height));
      const topOf = (line: number) => y + PADDING_PX + line * pitch;
      return {
        dialog: true,
        background: [
          fill({ x, y, width, height }, 0, { opacity: OPACITY }),
          ...lines.map((text, line) =>
            place(textSprite(text, LOOK), x + PADDING_PX, topOf(line) + ascent)
          ),
        ],
        items: buttons.map((label, button) =>
          layOut(layout, {
            label,
            press: () => context.finish({ kind: "answer", button }),
            at: {
              across: (x + width / 2) / size.width,
              down: (topOf(lines.length) + (button + 0.5) * rowHeight) / size.height,
            },
            texts: [{ text: label, y: -5, align: "center", maxWidth: width / layout.scale }],
          })
        ),
      };
    },
  }));
}
