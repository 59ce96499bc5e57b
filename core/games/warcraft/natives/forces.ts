import { holds } from "./conditions.ts";
import { CONSTANTS } from "./constants.ts";
import { Handle } from "./handles.ts";
import { type Native, native, type Natives, response } from "./native.ts";
import { Player, players } from "./players.ts";
import type { NativeContext } from "./context.ts";

class Force extends Handle {
  readonly members: Set<Player> = new Set();
}

/** Adds the players in the game who pass both tests. */
function gather(
  context: NativeContext,
  force: Force,
  filter: number,
  wanted = (_: Player) => true,
): void {
  for (const player of players(context).all) {
    if (player.state === CONSTANTS.PLAYER_SLOT_STATE_EMPTY || !wanted(player)) continue;
    if (holds(context, filter, { filterPlayer: player.id })) force.members.add(player);
  }
}

function gatherSide(allied: boolean): Native {
  return native([Force, Player, "handle"], "nothing", (context, force, { allies }, filter) => {
    gather(context, force, filter, (other) => allies.has(other) === allied);
  });
}

export const FORCE_NATIVES: Natives = {
  CreateForce: native([], "handle", ({ handles }) => handles.add(new Force())),
  DestroyForce: native([Force], "nothing", ({ handles }, force) => handles.remove(force)),
  ForceAddPlayer: native([Force, Player], "nothing", (_, { members }, one) => members.add(one)),
  ForceRemovePlayer: native(
    [Force, Player],
    "nothing",
    (_, { members }, one) => members.delete(one),
  ),
  ForceClear: native([Force], "nothing", (_, { members }) => members.clear()),
  IsPlayerInForce: native([Player, Force], "boolean", (_, one, { members }) => members.has(one)),
  ForceEnumPlayers: native([Force, "handle"], "nothing", (context, force, filter) => {
    gather(context, force, filter);
  }),
  ForceEnumAllies: gatherSide(true),
  ForceEnumEnemies: gatherSide(false),
  ForForce: native([Force, "code"], "nothing", (context, { members }, code) => {
    for (const { id } of players(context).all.filter((player) => members.has(player))) {
      context.threads.call(code, { responses: { enumPlayer: id } });
    }
  }),
  GetFilterPlayer: response("filterPlayer"),
  GetEnumPlayer: response("enumPlayer"),
};
