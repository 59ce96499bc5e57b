// Parses the values that commands take. The command line uses some of these for its options.
import { InputError } from "../errors.ts";
import { LARGEST_SIZE, type Size, SMALLEST_SIZE } from "../frame/geometry.ts";
import { extensionOf, pathParts } from "../paths.ts";
import { ticksToMs } from "../time.ts";

const MAX_WAIT_HOURS = 24;
export const DAY_MS = MAX_WAIT_HOURS * 3_600_000;
const UNIT_MS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, f: ticksToMs(1) };

/** The milliseconds in a time such as `2s` or `30f`. */
export function parseDuration(text: string): number {
  const [, amount, unit] = /^(\d+\.?\d*|\.\d+)(ms|s|m|f)$/.exec(text.toLowerCase()) ?? [];
  if (!unit) {
    throw new InputError(`"${text}" is not a time`, {
      cure: "Write a number and its unit with no blank between: 2s, 0.5s, 500ms, 30f or 3m",
    });
  }
  const ms = Number(amount) * UNIT_MS[unit];
  if (ms <= DAY_MS) return ms;
  throw new InputError(`A wait is at most ${MAX_WAIT_HOURS} hours`, {
    cure: "Wait for an event",
  });
}

/** `1280x720` as a size. */
export function parseSize(text: string): Size {
  const [width, height] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  const [least, most] = [SMALLEST_SIZE, LARGEST_SIZE];
  if (
    width >= least.width && width <= most.width && height >= least.height && height <= most.height
  ) {
    return { width, height };
  }
  throw new InputError(`"${text}" is not a display size`, {
    cure: `Write WIDTHxHEIGHT, from ${least.width}x${least.height} to ${most.width}x${most.height}`,
  });
}

/** A screenshot's path, with forward slashes and `.png`. It must stay under the output folder. */
export function parseScreenshotFile(text: string): string {
  const parts = pathParts(text);
  if (parts.length === 0 || parts.includes("..") || /^([\\/]|\w:)/.test(text)) {
    throw new InputError(`"${text}" is not inside the output folder`, {
      cure: "Give a name such as menu.png, and choose the folder with --out",
    });
  }
  const extension = extensionOf(text);
  if (extension === "" || extension === ".png") return parts.join("/") + (extension ? "" : ".png");
  throw new InputError("A screenshot is a PNG", { cure: "End its name in .png" });
}
