import { TAG_POINTER } from "../../core/stage/tags.ts";
import type { Painter } from "../painter.ts";

/** The plate of a figure's name tag: round at both ends, with a pointer under it. */
export const tagPlate: Painter = (context, { width, height, args: color }) => {
  const plateHeight = Math.round(height * (1 - TAG_POINTER));
  const pointer = height - plateHeight;
  context.roundRect(0, 0, width, plateHeight, plateHeight / 2);
  context.moveTo(width / 2 + pointer, plateHeight);
  context.lineTo(width / 2, height);
  context.lineTo(width / 2 - pointer, plateHeight);
  context.fillStyle = color;
  context.fill();
};
