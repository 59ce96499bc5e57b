import type { Position } from "../../../frame/stage_set.ts";
import { crowdOffset } from "../../../stage/positions.ts";

const SPACING = 44;
const MAX_CROWD = 60;

/** Spreads out those who are put at, or sent to, the same point. The first gets the point itself. */
export class Crowds<Who> {
  readonly #crowds = new Map<string, (Who | undefined)[]>();
  readonly #points = new Map<Who, string>();

  take(who: Who, { x, y }: Position): Position {
    this.release(who);
    const point = `${Math.round(x)} ${Math.round(y)}`;
    const crowd = this.#crowds.get(point) ?? [];
    const gap = crowd.indexOf(undefined);
    const index = gap < 0 ? crowd.length : gap;
    if (index >= MAX_CROWD) return { x, y };
    crowd[index] = who;
    this.#crowds.set(point, crowd);
    this.#points.set(who, point);
    const offset = crowdOffset(index, index === 0 ? 0 : SPACING * Math.sqrt(index + 1));
    return { x: x + offset.x, y: y + offset.y };
  }

  release(who: Who): void {
    const point = this.#points.get(who);
    if (point === undefined) return;
    const crowd = this.#crowds.get(point)!;
    crowd[crowd.indexOf(who)] = undefined;
    this.#points.delete(who);
    if (crowd.every((each) => each === undefined)) this.#crowds.delete(point);
  }
}
