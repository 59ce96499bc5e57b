// The players and teams at the start of the SidesList chunk.
import { type Chunk, type ChunkReader, type Dictionary, numberIn, textIn } from "./chunks.ts";

export interface Player {
  readonly faction: string;
  /** As `0xRRGGBB`. Few maps choose one. */
  readonly color?: number;
}

/** A team as the map defines it. */
export interface TeamPlan {
  readonly owner?: Player;
  /** What a reinforcement brings. */
  readonly members: readonly { readonly template: string; readonly count: number }[];
  /** The waypoint at which a reinforcement appears. May be empty. */
  readonly origin: string;
  /** The subroutine to call when it appears. May be empty. */
  readonly onCreate: string;
}

export interface Teams {
  readonly byName: ReadonlyMap<string, TeamPlan>;
  /** The scripts that the game calls by itself, for a team or a planned building. */
  readonly hooks: ReadonlySet<string>;
}

const MEMBER_SLOTS = [1, 2, 3, 4, 5, 6, 7];
const HOOK_KEY = /Script|ProductionCondition/;

/** Reads up to the chunk's scripts. Each dictionary keeps the keys that are `wanted`. */
export function readPlayersAndTeams(
  reader: ChunkReader,
  { version }: Chunk,
  wanted: (key: string) => boolean,
): { players: Dictionary[]; teams: Dictionary[]; buildingScripts: string[] } {
  const buildingScripts: string[] = [];
  const readBuilding = () => {
    reader.skipString();
    reader.skipString();
    reader.skip(21);
    if (version < 3) return;
    buildingScripts.push(reader.string());
    reader.skip(7);
  };
  const players = reader.list(() => {
    const player = reader.dictionary(wanted);
    reader.list(readBuilding);
    return player;
  });
  const teams = version >= 2 ? reader.list(() => reader.dictionary(wanted)) : [];
  return { players, teams, buildingScripts };
}

export function readTeams(reader: ChunkReader, chunk: Chunk): Teams {
  const { players, teams, buildingScripts } = readPlayersAndTeams(reader, chunk, () => true);
  const owners = new Map(players.map((player) => [textIn(player, "playerName"), playerOf(player)]));
  const byName = new Map<string, TeamPlan>();
  const hooks = new Set(buildingScripts);
  for (const team of teams) {
    byName.set(textIn(team, "teamName"), {
      owner: owners.get(textIn(team, "teamOwner")),
      members: MEMBER_SLOTS.map((slot) => ({
        template: textIn(team, `teamUnitType${slot}`),
        count: numberIn(team, `teamUnitMaxCount${slot}`) ?? 0,
      })).filter(({ template }) => template !== "" && template !== "<none>"),
      origin: textIn(team, "teamReinforcementOrigin"),
      onCreate: textIn(team, "teamOnCreateScript"),
    });
    for (const [key, value] of team) {
      if (typeof value === "string" && HOOK_KEY.test(key)) hooks.add(value);
    }
  }
  return { byName, hooks };
}

function playerOf(player: Dictionary): Player {
  const argb = numberIn(player, "playerColor");
  return { faction: textIn(player, "playerFaction"), color: argb && argb & 0xffffff };
}
