// The part of a map's stage that never changes: its terrain, roads and props.
import { fillWater } from "../../../stage/ground.ts";
import type { Prop, StageSet, Terrain } from "../../../frame/stage_set.ts";
import type { Layout } from "../map/layout.ts";
import type { MapScripts } from "../map/scripts.ts";
import { groundOf, type HeightMap, type Textures } from "../map/terrain.ts";
import { kindOf } from "../units/kinds.ts";
import { colorOf, groundColorOf, PERSON_HEIGHT, propLookOf, roadLookOf } from "./looks.ts";

const COLORS = { sky: 0xa9cbe8, water: 0x3b78a8, cliff: 0x968b82 };
const BRIDGE = { width: 36, color: 0x8d8a84 };
/** A tile's number has 16 bits, of which the lowest two choose a quarter of its picture. */
const TILE_PICTURES = 2 ** 14;

export interface MapSet extends StageSet {
  /** For each of the layout's objects, its index among the props, if it is one. */
  readonly propIndexes: readonly (number | undefined)[];
}

/** Nothing for a map with no terrain. */
export function setOf(map: MapScripts): MapSet | undefined {
  const layout = map.layout();
  const { heights, placed, teams, light } = layout;
  if (!heights) return undefined;
  const props: Prop[] = [];
  const propIndexes = (placed?.objects ?? []).map(({ template, x, y, altitude, facing, team }) => {
    const kind = kindOf(template);
    const look = propLookOf(kind, template);
    if (!look) return undefined;
    const owner = teams?.byName.get(team)?.owner;
    const inArmy = kind === "building" && /america|china|gla/i.test(owner?.faction ?? "");
    return props.push({
      ...look,
      color: inArmy ? colorOf(owner) : look.color,
      x,
      y,
      altitude,
      facing,
    }) - 1;
  });
  props.push(...basesOf(layout));
  const roads = (placed?.roads ?? []).flatMap(({ template, ...piece }) => {
    const look = piece.bridge ? BRIDGE : roadLookOf(template);
    return look ? [{ ...piece, ...look }] : [];
  });
  return {
    terrain: terrainOf(heights, layout),
    roads,
    props,
    propIndexes,
    personHeight: PERSON_HEIGHT,
    colors: COLORS,
    sunlight: light && light.direction.z < 0 ? light.direction : undefined,
  };
}

/** On a map for several players, the game builds each a command centre on the bare ground. */
function basesOf({ placed }: Layout): Prop[] {
  const waypoints = [...placed?.waypoints.values() ?? []];
  if (waypoints.some(({ name }) => name === "InitialCameraPosition")) return [];
  const look = propLookOf("building", "CommandCenter")!;
  return waypoints.filter(({ name }) => /^Player_[1-8]_Start$/.test(name))
    .map(({ x, y }) => ({ ...look, x, y, altitude: 0, facing: -Math.PI / 4 }));
}

function terrainOf(heightMap: HeightMap, { textures, areas = [] }: Layout): Terrain {
  const ground = groundOf(heightMap);
  const lakes = areas.filter(({ water, outline }) => water && outline.length > 2)
    .map(({ outline }) => ({ outline, level: outline[0].z }));
  const water = lakes.length > 0 ? fillWater(ground, lakes) : undefined;
  return { ...ground, colors: colorsOf(textures, ground.heights.length), water };
}

function colorsOf(textures: Textures | undefined, count: number): Uint32Array {
  const colors = new Uint32Array(count).fill(groundColorOf(""));
  if (!textures) return colors;
  const { tiles, classes } = textures;
  const palette = new Uint32Array(TILE_PICTURES).fill(groundColorOf(""));
  for (const { name, first, count } of classes) {
    palette.fill(groundColorOf(name), first, first + count);
  }
  for (let at = 0; at < count; at++) {
    colors[at] = palette[(tiles[2 * at] | tiles[2 * at + 1] << 8) >> 2];
  }
  return colors;
}
