import { fill, type Placement } from "../frame/frame.ts";
import type { Size } from "../frame/geometry.ts";
import { seededRandom } from "../random.ts";
import type { Scene } from "./game.ts";

const SKY = [0x0a1230, 0x1c2f5e, 0x41467a, 0x8c5a72, 0xd98a5f];
const SKY_BANDS = 48;
const HORIZON = 0.8;
const SKYLINES = [{ rgb: 0x3a3358, tallest: 0.17 }, { rgb: 0x1d1d38, tallest: 0.1 }];
const GROUND = 0x151830;

/**
 * A town at dusk: the picture of the front end, and of a map that draws none. It has tones from
 * dark to light, so that bars and fades show on it, and is all rectangles, which cost nothing to
 * rasterise or send.
 */
export function stillScene({ width, height }: Size): Scene {
  const random = seededRandom(7);
  const horizon = Math.round(height * HORIZON);
  const placements: Placement[] = [];
  for (let band = 0; band < SKY_BANDS; band++) {
    const [y, next] = [band, band + 1].map((edge) => Math.round(edge * horizon / SKY_BANDS));
    placements.push(fill({ x: 0, y, width, height: next - y }, skyAt(band / SKY_BANDS)));
  }
  const dot = Math.max(1, Math.round(height / 480));
  for (let star = 0; star < 40; star++) {
    const [x, y] = [random() * width, random() ** 2 * horizon * 0.5];
    placements.push(fill({ x, y, width: dot, height: dot }, star % 3 ? 0x66749f : 0xb9c4e6));
  }
  for (const { rgb, tallest } of SKYLINES) {
    for (let x = 0; x < width;) {
      const across = Math.ceil(Math.max(height, width / 3) * (0.025 + 0.05 * random()));
      const up = Math.round(height * tallest * (0.15 + 0.85 * random() ** 2));
      placements.push(fill({ x, y: horizon - up, width: across, height: up }, rgb));
      x += across;
    }
  }
  return { backdrop: { kind: "color", rgb: GROUND }, placements };
}

function skyAt(share: number): number {
  const position = share * (SKY.length - 1);
  const [from, to] = SKY.slice(Math.floor(position));
  const channel = (shift: number) => {
    const [a, b] = [from >> shift & 255, to >> shift & 255];
    return Math.round(a + (b - a) * (position % 1)) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}
