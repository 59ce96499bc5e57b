// The ground of Lantern Bay and all that stands on it: a village on a bay, under wooded hills, and a
// lighthouse on a headland to the east. The sea is at height 0.
import { clamp } from "../../core/frame/geometry.ts";
import { seededRandom } from "../../core/random.ts";
import type { Corner, Doodad } from "./formats.ts";

export const CELLS = 72;

type Point = readonly [x: number, y: number];

const SQUARE: Point = [-500, 560];
const LIGHTHOUSE: Point = [2050, -1500];
const FIELD: Point = [-1950, 800];
const HEADLAND: readonly Point[] = [[2350, 500], [2250, -600], LIGHTHOUSE];
const HEADLAND_HEIGHT = 300;
const SEA_STACKS: readonly Point[] = [[1650, -2600], [2750, -2500]];
// deno-fmt-ignore
const ROADS: readonly (readonly Point[])[] = [
  [[-2600, 2600], [-1700, 1650], [-1050, 1050], SQUARE, [400, 720], [1300, 980], [2050, 760],
    [2300, 0], [2200, -800], [2080, -1300]],
  [SQUARE, [-420, 60]],
];
/** Each hill's place, radius and height. */
// deno-fmt-ignore
const HILLS = [
  [-3700, 1500, 1700, 620], [-900, 3500, 1800, 800], [1300, 3100, 1600, 640], [3600, 2500, 2000, 900],
  [2300, 900, 1400, 230], [-3600, -900, 1300, 380], [-3300, 4000, 1700, 900],
] as const;

const distance = ([x, y]: Point, [toX, toY]: Point) => Math.hypot(x - toX, y - toY);

function distanceToPath(point: Point, path: readonly Point[]): number {
  return Math.min(
    ...path.slice(1).map(([toX, toY], index) => {
      const [x, y] = path[index], [dx, dy] = [toX - x, toY - y];
      const along = clamp(((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy), 0, 1);
      return distance(point, [x + along * dx, y + along * dy]);
    }),
  );
}

const distanceToRoad = (point: Point) => Math.min(...ROADS.map((it) => distanceToPath(point, it)));

/** A smooth unevenness from -1 to 1, with waves of about this length. */
function ripple(x: number, y: number, length: number): number {
  const [u, v] = [x / length * 6, y / length * 6];
  return (Math.sin(u + 1.7 * Math.sin(0.6 * v)) + Math.sin(1.1 * v + 1.3 * Math.cos(0.7 * u))) / 2;
}

/** How far inland a point is. It is negative at sea. */
function inland(x: number, y: number): number {
  const fromBay = (Math.hypot((x - 150) / 2300, (y + 1500) / 1500) - 1) * 1500;
  const fromSea = y + 1500 - Math.max(0, x - 900) * 0.75 + Math.max(0, -x - 2000) * 0.4;
  return Math.min(fromBay, fromSea) + 70 * ripple(x, y, 1900);
}

export function cornerAt(x: number, y: number): Corner {
  const shore = inland(x, y);
  const hills = HILLS.reduce((sum, [atX, atY, radius, height]) => {
    return sum + height * Math.exp(-2.2 * (distance([x, y], [atX, atY]) / radius) ** 2);
  }, 0);
  const rolling = (hills + (8 + hills / 9) * ripple(x, y, 1500)) * clamp(shore / 600, 0, 1);
  const ground = clamp(shore * 0.2, -220, 50) + rolling;
  const edge = distanceToPath([x, y], HEADLAND) + 70 * ripple(x, y, 900);
  const isStack = SEA_STACKS.some((stack) => distance([x, y], stack) < 170);
  const top = edge < 520 ? HEADLAND_HEIGHT : (edge < 700 && y < 0) || isStack ? 130 : -Infinity;
  const height = Math.max(ground, top);
  const cliffs = top - ground < 40 ? 0 : top === HEADLAND_HEIGHT ? 2 : 1;
  const water = ground < 40 ? 0 : undefined;
  return { height, cliffs, water, tile: tileAt([x, y], height) };
}

function tileAt(point: Point, height: number): string {
  if (height < 34) return "Zsan";
  if (distance(point, SQUARE) < 270 || distance(point, LIGHTHOUSE) < 230) return "Vcbp";
  if (distanceToRoad(point) < 100) return "Ldrt";
  if (distance(point, FIELD) < 400) return "Vcrp";
  if (height > 800) return "Lrok";
  return ripple(...point, 2300) > 0.25 ? "Lgrd" : "Lgrs";
}

const [HOUSE, HALL, TOWER, LAMP, BANNER] = ["VSvb", "YS00", "LSgr", "LOlp", "LOh1"];
const [FENCE, WHEAT, BARREL, CRATE, TENT] = ["VOfl", "LPwh", "LTbr", "LTcr", "BOct"];
const [PINE, OAK, MAPLE, BUSH, ROCK] = ["LTlt", "LTct", "FTct", "LPbs", "LRrk"];

type Placed = readonly [id: string, x: number, y: number, degrees?: number, scale?: number];

// deno-fmt-ignore
const VILLAGE: readonly Placed[] = [
  [HALL, -450, 1180, 265, 1.25], [HOUSE, -30, 1060, 255, 1.1], [HOUSE, 380, 1120, 280], [HOUSE, 760, 1260, 290],
  [HOUSE, -1130, 560, 350, 1.1], [HOUSE, -1180, 200, 20], [HOUSE, -1000, 1480, 310], [HOUSE, 230, 380, 100],
  [HOUSE, 680, 480, 110, 0.9], [HOUSE, -1560, 1080, 40], [HOUSE, -1600, -80, 40, 0.9], [TOWER, -1500, 2050, 0, 1.3],
  [TENT, -850, 250, 30, 0.7], [HOUSE, 2540, -640, 170, 0.9],
  [BANNER, -620, 990, 90], [BANNER, -250, 930, 90], [BANNER, 2260, -1560, 20],
  [LAMP, -800, 640], [LAMP, -220, 430], [LAMP, 420, 880], [LAMP, 1300, 1130], [LAMP, 2120, -50], [LAMP, 1960, -700],
  [BARREL, -620, 170], [BARREL, -670, 215], [CRATE, -600, 105, 20], [CRATE, -200, 190, 50], [BARREL, -130, 230],
  [CRATE, 40, 830, 10], [BARREL, 2020, -1180], [MAPLE, -820, 1130, 0, 1.1], [MAPLE, 1050, 640],
  [PINE, 2640, -330, 0, 0.9], [PINE, 2680, -60], [MAPLE, 1950, -480, 0, 0.8],
];

function buildings(): Doodad[] {
  const around = (count: number) => Array.from({ length: count }, (_, at) => at - (count - 1) / 2);
  const [fieldX, fieldY] = FIELD, [x, y] = LIGHTHOUSE;
  const placed: Placed[] = [
    ...VILLAGE,
    ...around(7).flatMap((row) =>
      around(7).map((column): Placed => [WHEAT, fieldX + 75 * column, fieldY + 90 * row])
    ),
    ...around(3).map((at): Placed => [FENCE, fieldX + 340, fieldY + 250 * at - 120, 0]),
    ...around(3).map((at): Placed => [FENCE, fieldX + 250 * at - 40, fieldY - 490, 90]),
  ];
  return [
    ...placed.map(([id, x, y, degrees = 0, scale = 1]) => ({ id, x, y, degrees, scale })),
    { id: TOWER, x, y, degrees: 0, scale: 1.35, height: 2.2 },
    { id: LAMP, x, y, degrees: 0, scale: 3, height: 1.6, z: HEADLAND_HEIGHT + 520 },
  ];
}

/** Woods on the hills, lone trees and bushes on the meadows, and rocks on the shore. */
function growth(built: readonly Doodad[]): Doodad[] {
  const random = seededRandom(7);
  const doodads: Doodad[] = [];
  const [reach, spacing] = [4400, 175];
  for (let row = -reach; row <= reach; row += spacing) {
    for (let column = -reach; column <= reach; column += spacing) {
      const [x, y] = [column, row].map((at) => Math.round(at + (random() - 0.5) * spacing));
      const [luck, kind, size, turn] = [random(), random(), random(), random()];
      const isTaken = distanceToRoad([x, y]) < 200 || distance([x, y], SQUARE) < 480 ||
        built.some((each) => distance([x, y], [each.x, each.y]) < 230);
      const id = isTaken ? undefined : growthAt(x, y, luck, kind);
      const scale = Math.round(80 + 50 * size) / 100;
      if (id) doodads.push({ id, x, y, degrees: Math.round(360 * turn), scale });
    }
  }
  return doodads;
}

function growthAt(x: number, y: number, luck: number, kind: number): string | undefined {
  const { height, cliffs } = cornerAt(x, y);
  if (cliffs > 0) return luck < 0.16 ? (kind < 0.5 ? BUSH : ROCK) : undefined;
  if (height < 40) return height > -40 && luck < 0.1 ? ROCK : undefined;
  const wildness = (distance([x, y], SQUARE) - 1200) / 1500 + 0.5 * ripple(x, y, 2600);
  if (luck > clamp(wildness, 0.14, 0.62) || height > 820) return undefined;
  if (wildness < 0.14) return kind < 0.7 ? BUSH : OAK;
  if (height > 200 + 300 * kind) return PINE;
  return kind > 0.72 ? MAPLE : kind > 0.3 ? OAK : PINE;
}

export function doodads(): Doodad[] {
  const built = buildings();
  return [...built, ...growth(built)];
}
