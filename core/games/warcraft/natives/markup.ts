import type { ColorChange } from "../../../cinematic/state.ts";
import { plainText } from "../../../text/wts.ts";

/** `||` is matched too, so that its second bar begins no code. */
const COLOR_CODE = /\|\||\|c[\da-f]{2}([\da-f]{6})|\|r/gi;

/** A text as it reads on screen, and where its colour codes change its colour. */
export function coloredText(marked: string): { text: string; colors?: ColorChange[] } {
  const colors: ColorChange[] = [];
  let text = "";
  let from = 0;
  for (const { 0: code, 1: rgb, index } of marked.matchAll(COLOR_CODE)) {
    if (code === "||") continue;
    text += plainText(marked.slice(from, index));
    from = index + code.length;
    colors.push(rgb ? { at: text.length, rgb: parseInt(rgb, 16) } : { at: text.length });
  }
  text += plainText(marked.slice(from));
  return colors.length > 0 ? { text, colors } : { text };
}
