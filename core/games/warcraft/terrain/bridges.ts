// Bridges are destructables. Their sizes were measured from the banks that the stock maps join.
import type { Ground, Position, Road } from "../../../frame/stage_set.ts";
import { groundHeight } from "../../../stage/ground.ts";
import type { Doodad } from "./doo.ts";

const WOOD = 0x9a7448, STONE = 0xa09c98, FORCE = 0x78c8f0, ICE = 0xa8d4ec;

const SHORT = { length: 768, width: 288 };
const LONG = { length: 1024, width: 320 };
const WIDE = { length: 1280, width: 448 };

/** The banks are at least this far above a bridge's own position. */
const BANK_HEIGHT = 160;
/** An end that hangs over the valley is moved out in these steps, to reach the bank. */
const EXTENSIONS = [0, 64, 128, 192, 256];

interface BridgeType {
  readonly length: number;
  readonly width: number;
  readonly color: number;
  /** From the doodad's facing to the direction that the bridge runs in. */
  readonly turnDegrees: number;
}

/** The bridge that a doodad is, if it is one and has not been destroyed. */
export function bridgeOf(doodad: Doodad, ground: Ground): Road | undefined {
  const { id, x, y, z, facing, scale, life } = doodad;
  const type = life > 0 && bridgeType(id);
  if (!type) return undefined;
  const angle = facing + type.turnDegrees * Math.PI / 180;
  const end = (side: 1 | -1): Position => {
    const places = EXTENSIONS.map((extension) => {
      const distance = side * (type.length / 2 * scale.y + extension);
      return {
        x: Math.round(x + distance * Math.cos(angle)),
        y: Math.round(y + distance * Math.sin(angle)),
      };
    });
    return places.find(({ x, y }) => groundHeight(ground, x, y) >= z + BANK_HEIGHT) ?? places[0];
  };
  const width = Math.round(type.width * scale.x);
  return { from: end(-1), to: end(1), width, color: type.color, bridge: true };
}

function bridgeType(id: string): BridgeType | undefined {
  if (/^DTs[b123]|^ITi[b234]|^LTt[cx]/.test(id)) {
    const color = id[0] === "D" ? FORCE : id[0] === "I" ? ICE : WOOD;
    return { ...LONG, color, turnDegrees: /^DTs[13]|^ITi[24]/.test(id) ? 45 : 90 };
  }
  if (!/^LT(0\d|1[01])|^YT([0-4]\d|5[01])/.test(id)) return undefined;
  // The numbers go in sets of twelve: three sizes, each in four directions.
  const number = Number(id.slice(2));
  const size = number >= 48 ? WIDE : [SHORT, LONG, WIDE][Math.floor(number % 12 / 4)];
  // City bridges have a model for each direction. The others have two, and are turned.
  const isCity = Math.floor(number / 12) % 2 === 1;
  const turnDegrees = [90, 45, 0, 135][number % (isCity ? 4 : 2)];
  return { ...size, color: id[0] === "L" ? WOOD : STONE, turnDegrees };
}
