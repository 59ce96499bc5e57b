// What an object is, guessed from its template's name. The game's own data is not needed.
import { LRUCache } from "lru-cache";

export type Kind = "invisible" | "tree" | "infantry" | "aircraft" | "vehicle" | "prop" | "building";

/** The first match counts. What matches none is a prop. */
const KINDS: readonly (readonly [Kind, RegExp])[] = [
  ["invisible", /^amb|^\*|field(small|medium|large)|sound/i],
  ["tree", /(?<!s)tree|bush|shrub|arbor|vines/i],
  ["infantry", /infantry|male|farmer|unsoldier|guy|cheering|partisan/i],
  ["aircraft", /jet|comanche|chinook|helix|spydrone|airliner/i],
  [
    "vehicle",
    /vehicle|(america|china|gla)tank|^car(?!go|t)|truck|forklift|tractor|traincar|boat(?!d)/i,
  ],
  [
    "prop",
    /fence|wall|rock|barr[ei]|trash|pile(\d|$)|crate|box|sign|light|lamp|mine|trap|statue|stand|cart|pol[el]/i,
  ],
  [
    "building",
    /^(.*_)?(america|china|gla|tech|stan|mogadishu|german|asia|civilian|supply|cb)|house|tower|hut|shack|hang[ae]r|barn|build|station|storage|store|ruin|chalet|highrise|garage|bunker|refinery/i,
  ],
];

const known = new LRUCache<string, Kind>({ max: 4096 });

export function kindOf(template: string): Kind {
  let kind = known.get(template);
  if (!kind) {
    known.set(
      template,
      kind = KINDS.find(([, pattern]) => pattern.test(template))?.[0] ?? "prop",
    );
  }
  return kind;
}

/** Whether objects of this kind are drawn as figures from the start. The others are part of the set. */
export function isMobile(kind: Kind): boolean {
  return kind === "infantry" || kind === "vehicle" || kind === "aircraft";
}

/** An estimate, in units a second. */
export function speedOf(kind: Kind): number {
  return kind === "infantry" ? 20 : kind === "aircraft" ? 125 : 40;
}
