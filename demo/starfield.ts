import { type Placement, type Point, seededRandom, type Size, type Sprite } from "../game_api.ts";
import { wrap } from "./space.ts";

const STARS = 300;
/** The stars fill a field of this shape, one high, which is scaled to cover the display. */
const ASPECT = 16 / 9;
/** How many sizes of sprite a star goes through as it comes nearer. */
export const STAR_SIZES = 5;

interface Star {
  x: number;
  y: number;
  /** From 0, far off, to 1, where it passes by. */
  nearness: number;
}

/** The stars as one ship sees them. */
export class Starfield {
  readonly #random = seededRandom(7);
  readonly #stars: Star[] = Array.from(
    { length: STARS },
    () => this.#scatter({ x: 0, y: 0, nearness: this.#random() }),
  );

  /** Flies forward through the stars, while turning and rolling. */
  move(speed: number, turn: Point, roll: number): void {
    const cos = Math.cos(roll);
    const sin = Math.sin(roll);
    for (const star of this.#stars) {
      const { x, y } = star;
      const spread = 1 + speed * star.nearness * star.nearness;
      star.x = wrap((x * cos + y * sin) * spread - turn.x, ASPECT);
      star.y = wrap((y * cos - x * sin) * spread - turn.y, 1);
      star.nearness += speed;
      if (star.nearness < 1) continue;
      star.nearness = 0;
      this.#scatter(star);
    }
  }

  /** `sprites` holds each tint of star in every size. */
  draw({ width, height }: Size, look: Point, sprites: readonly Sprite[][]): Placement[] {
    const scale = Math.max(height, width / ASPECT);
    return this.#stars.map(({ x, y, nearness }, index) => ({
      kind: "sprite",
      sprite: sprites[index % sprites.length][Math.floor(nearness * nearness * STAR_SIZES)],
      x: Math.round(width / 2 + wrap(x - look.x, ASPECT) * scale),
      y: Math.round(height / 2 + wrap(y - look.y, 1) * scale),
      alpha: 255,
    }));
  }

  #scatter(star: Star): Star {
    star.x = (this.#random() - 0.5) * ASPECT;
    star.y = this.#random() - 0.5;
    return star;
  }
}
