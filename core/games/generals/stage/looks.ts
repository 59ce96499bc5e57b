// The colours, shapes and sizes that stand in for the game's art. In each table the first match counts.
import type { Prop, Road } from "../../../frame/stage_set.ts";
import type { Figure } from "../../../frame/stage_shot.ts";
import type { Player } from "../map/teams.ts";
import type { Kind } from "../units/kinds.ts";

type Rules<Look> = readonly (readonly [RegExp, Look])[];
type RoadLook = Pick<Road, "width" | "color">;
type PropLook = Pick<Prop, "shape" | "length" | "width" | "height" | "color">;

/** How tall a soldier is. */
export const PERSON_HEIGHT = 10;

const GROUND_COLORS: Rules<number> = [
  [/snow|ice/i, 0xe6edf2],
  [/asphalt|road|parking/i, 0x74767c],
  [/concrete|cobble/i, 0xa9a8a2],
  [/cliff|^rock/i, 0x968b82],
  [/^grass|crop/i, 0x7fae58],
  [/sand/i, 0xd9bf88],
  [/dirt|wood/i, 0xb8935f],
  [/./, 0xa5a06c],
];

/** Markings are laid like roads. They have no look, and are not drawn. */
const ROADS: Rules<RoadLook | undefined> = [
  [/sidewalk/i, { width: 14, color: 0xbdbab2 }],
  [/line|caution|arrow|crosswalk|parkspace|strip/i, undefined],
  [/rail|train/i, { width: 12, color: 0x5d5048 }],
  [/path|track/i, { width: 10, color: 0xa07c4e }],
  [/gravel|cobble/i, { width: 30, color: 0x999289 }],
  [/dirt|sand|mud/i, { width: 32, color: 0xa07c4e }],
  [/four/i, { width: 60, color: 0x5c5e64 }],
  [/./, { width: 35, color: 0x5c5e64 }],
];

const look = (shape: Prop["shape"], [length, width, height]: number[], color: number): PropLook => (
  { shape, length, width, height, color }
);

const PROPS: Partial<Record<Kind, Rules<PropLook | undefined>>> = {
  tree: [
    [/bush|shrub|vines/i, look("bush", [10, 10, 6], 0x5c8f45)],
    [/palm/i, look("palm", [20, 20, 30], 0x5d9a44)],
    [/dead|burn|stump|bare/i, look("deadTree", [12, 12, 22], 0x6b5745)],
    [/snow/i, look("conifer", [16, 16, 32], 0xb5cfc6)],
    [/pine|spruce|fir|cedar|conifer|cypress/i, look("conifer", [16, 16, 32], 0x3d7d48)],
    [/cherry/i, look("broadleaf", [18, 18, 22], 0xe0a6bb)],
    [/./, look("broadleaf", [20, 20, 26], 0x55923f)],
  ],
  building: [
    [/bib$|bogus|speaker/i, undefined],
    [/pile|well$/i, look("crate", [16, 14, 8], 0xa58a5e)],
    [/tank/i, look("barrel", [28, 28, 20], 0xb9bcbe)],
    [/tower|minaret|silo|derrick/i, look("tower", [16, 16, 44], 0xb59a7c)],
    [/highrise|hotel|office|apartment/i, look("block", [46, 40, 64], 0xa9b0b8)],
    [/tent/i, look("tent", [24, 18, 12], 0xb4a578)],
    [/bunker|patriot|gattling|stinger|tunnel|firebase/i, look("block", [24, 24, 10], 0x9a9a8e)],
    [
      /command|factory|airfield|palace|supplycenter|hang[ae]r/i,
      look("block", [76, 60, 24], 0xa6a69c),
    ],
    [/hut|shack/i, look("house", [22, 18, 14], 0x9a7b52)],
    [/house|chalet|barn|german|asia/i, look("house", [36, 28, 24], 0xa65a44)],
    [/./, look("block", [40, 32, 20], 0xcbb99a)],
  ],
  prop: [
    [/^cin_|confetti|smoke|manhole|drain|decal|railtie|explbox|camera|marker|bogus/i, undefined],
    [/hedge|planter|crop/i, look("bush", [14, 8, 6], 0x4f8442)],
    [/container/i, look("crate", [28, 11, 11], 0x9c5a42)],
    [/dock/i, look("crate", [30, 16, 2], 0x8a7454)],
    [/bench|barr[ai]c|sandbag/i, look("wall", [10, 3, 4], 0x9c8f78)],
    [/tomb|hydrant|cone|tire/i, look("pillar", [3, 3, 4], 0x8f8d88)],
    [/fence|wire/i, look("fence", [24, 1.5, 7], 0x8a7a64)],
    [/wall/i, look("wall", [26, 4, 9], 0xb0a898)],
    [/rock|boulder|chunk/i, look("rock", [14, 11, 8], 0x948b84)],
    [/barrel|drum|trash/i, look("barrel", [4, 4, 5], 0x7a6a58)],
    [/light|lamp|pol[el]|torch/i, look("lamp", [3, 3, 18], 0xffe9a8)],
    [/flag|sign|banner|billboard/i, look("banner", [6, 2, 14], 0xc9c2ae)],
    [/statue|pillar|column/i, look("pillar", [7, 7, 20], 0xbdb8ac)],
    [/tent|stand|vender|shader|busstop/i, look("tent", [14, 12, 9], 0xc4a878)],
    [/mine|trap/i, look("crate", [3, 3, 1], 0x55554c)],
    [/./, look("crate", [7, 6, 5], 0xa58a5e)],
  ],
};

const FACTION_COLORS: Rules<number> = [[/america/i, 0x3566d6], [/china/i, 0xd23a30], [
  /gla/i,
  0x3f9c3c,
]];
const CIVILIAN_COLOR = 0xe8e8e4;

function firstMatch<Look>(rules: Rules<Look> | undefined, name: string): Look | undefined {
  return rules?.find(([pattern]) => pattern.test(name || " "))?.[1];
}

export function groundColorOf(texture: string): number {
  return firstMatch(GROUND_COLORS, texture) ?? 0;
}

export function roadLookOf(template: string): RoadLook | undefined {
  return firstMatch(ROADS, template);
}

/** Nothing for what is invisible or is drawn as a figure. */
export function propLookOf(kind: Kind, template: string): PropLook | undefined {
  return firstMatch(PROPS[kind], template);
}

export function colorOf(player: Player | undefined): number {
  return player?.color || firstMatch(FACTION_COLORS, player?.faction ?? "") || CIVILIAN_COLOR;
}

/** The figure for a unit. A prop that a script moves is most likely a vehicle with an unusual name. */
export function figureKindOf(kind: Kind, template: string): Figure["kind"] {
  if (kind === "infantry") return "person";
  if (kind === "aircraft" || kind === "building") return kind;
  return /boat|ship|carrier/i.test(template)
    ? "boat"
    : /tank(?!er)/i.test(template)
    ? "tank"
    : "vehicle";
}
