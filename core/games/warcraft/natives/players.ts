import type { Position } from "../../../frame/stage_set.ts";
import { CONSTANTS } from "./constants.ts";
import { Handle } from "./handles.ts";
import { type Native, native, type Natives } from "./native.ts";
import { centerOf, newLocation, worldBounds } from "./places.ts";
import { type NativeContext, type Race, topicState } from "./context.ts";

/** 24 players and 4 neutral ones, as in the later patches. */
const SLOTS = 28;
/** The slots that have a colour without being given one. The later ones may be neutral. */
const COLORED_SLOTS = 12;
const NO_COLOR = -1;
const PLAYER_STATES = 32;

const RACES: readonly { name: Race; preference: number; race: number }[] = [
  { name: "Human", preference: CONSTANTS.RACE_PREF_HUMAN, race: CONSTANTS.RACE_HUMAN },
  { name: "Orc", preference: CONSTANTS.RACE_PREF_ORC, race: CONSTANTS.RACE_ORC },
  { name: "Undead", preference: CONSTANTS.RACE_PREF_UNDEAD, race: CONSTANTS.RACE_UNDEAD },
  { name: "NightElf", preference: CONSTANTS.RACE_PREF_NIGHTELF, race: CONSTANTS.RACE_NIGHTELF },
];

/** One of a map's slots. Everyone in the session shares the user's. */
export class Player extends Handle {
  readonly slot: number;
  readonly allies: Set<Player> = new Set([this]);
  name: string;
  controller: number = CONSTANTS.MAP_CONTROL_NONE;
  state: number = CONSTANTS.PLAYER_SLOT_STATE_EMPTY;
  /** The number of its `playercolor`. */
  color: number;
  startLocation = -1;
  /** Gold, lumber and the like, by the number of the `playerstate`. Only the script changes them. */
  readonly values: Int32Array = new Int32Array(PLAYER_STATES);
  race?: (typeof RACES)[number];

  constructor(slot: number) {
    super();
    this.slot = slot;
    this.color = slot < COLORED_SLOTS ? slot : NO_COLOR;
    this.name = `Player ${slot + 1}`;
  }
}

export const players = topicState(({ handles }) => {
  const all = Array.from({ length: SLOTS }, (_, slot) => handles.add(new Player(slot)));
  return { all, user: all[0], startLocations: [] as Position[] };
});

function startLocation(context: NativeContext, index: number): Position {
  return players(context).startLocations[index] ?? centerOf(worldBounds(context));
}

export function startLocationOf(context: NativeContext, player: Player): Position {
  return startLocation(context, player.startLocation);
}

/**
 * After `config`: the user takes the first slot that is open to one. Every other slot that the
 * map gives out counts as playing, or the user would win for lack of opponents.
 */
export function seatPlayers(context: NativeContext): void {
  const seats = players(context);
  const { MAP_CONTROL_USER, MAP_CONTROL_NONE, PLAYER_SLOT_STATE_PLAYING } = CONSTANTS;
  seats.user = seats.all.find(({ controller }) => controller === MAP_CONTROL_USER) ?? seats.user;
  seats.user.controller = MAP_CONTROL_USER;
  const passive = neutralPlayer(context, "PASSIVE");
  for (const player of seats.all) {
    if (player.controller !== MAP_CONTROL_NONE) player.state = PLAYER_SLOT_STATE_PLAYING;
    if (passive) player.allies.add(passive);
    passive?.allies.add(player);
  }
}

/** The player of the creeps, or of shops and villagers. A script with no `common.j` has neither. */
export function neutralPlayer(
  context: NativeContext,
  kind: "AGGRESSIVE" | "PASSIVE",
): Player | undefined {
  return players(context).all[Number(context.names.global(`PLAYER_NEUTRAL_${kind}`))];
}

/** From patch 1.29, the game's scripts ask for these numbers. Older maps keep their own. */
function afterPlayers(offset: number): Native {
  return native([], "integer", ({ map }) => (map.playerSlots ?? 24) + offset);
}

const RESULTS = ["victory", "defeat", "tie", "neutral"];

export const PLAYER_NATIVES: Natives = {
  GetBJMaxPlayers: afterPlayers(0),
  GetPlayerNeutralAggressive: afterPlayers(0),
  GetBJPlayerNeutralVictim: afterPlayers(1),
  GetBJPlayerNeutralExtra: afterPlayers(2),
  GetPlayerNeutralPassive: afterPlayers(3),
  GetBJMaxPlayerSlots: afterPlayers(4),

  Player: native(["integer"], "handle", (context, slot) => players(context).all[slot]),
  GetLocalPlayer: native([], "handle", (context) => players(context).user),
  GetPlayerId: native([Player], "integer", (_, { slot }) => slot),
  GetPlayerSlotState: native([Player], "handle", (_, { state }) => state),
  SetPlayerController: native([Player, "handle"], "nothing", (_, player, controller) => {
    player.controller = controller;
  }),
  GetPlayerController: native([Player], "handle", (_, { controller }) => controller),
  SetPlayerName: native([Player, "text"], "nothing", (_, player, name) => player.name = name),
  GetPlayerName: native([Player], "text", (context, { name }) => context.lookUp(name)),
  SetPlayerRacePreference: native([Player, "handle"], "nothing", (_, player, wanted) => {
    // A melee player who has no race starts with no town hall, and loses.
    const isRandom = wanted & CONSTANTS.RACE_PREF_RANDOM;
    player.race = RACES.find(({ preference }) => preference & wanted) ??
      (isRandom ? RACES[player.slot % RACES.length] : undefined);
  }),
  GetPlayerRace: native([Player], "handle", (_, { race }) => race?.race),

  SetPlayerColor: native([Player, "handle"], "nothing", (_, player, color) => player.color = color),
  GetPlayerColor: native([Player], "handle", (_, { color }) => color),
  SetPlayerState: native(
    [Player, "handle", "integer"],
    "nothing",
    (_, { values }, state, value) => {
      values[state] = value;
    },
  ),
  GetPlayerState: native([Player, "handle"], "integer", (_, { values }, state) => values[state]),

  DefineStartLocation: native(["integer", "real", "real"], "nothing", (context, index, x, y) => {
    if (index >= 0 && index < SLOTS) players(context).startLocations[index] = { x, y };
  }),
  SetPlayerStartLocation: native([Player, "integer"], "nothing", (_, player, index) => {
    player.startLocation = index;
  }),
  GetPlayerStartLocation: native([Player], "integer", (_, player) => player.startLocation),
  GetStartLocationX: native(
    ["integer"],
    "real",
    (context, index) => startLocation(context, index).x,
  ),
  GetStartLocationY: native(
    ["integer"],
    "real",
    (context, index) => startLocation(context, index).y,
  ),
  GetStartLocationLoc: native(["integer"], "handle", (context, index) => {
    return newLocation(context, startLocation(context, index));
  }),

  SetPlayerAlliance: native(
    [Player, Player, "handle", "boolean"],
    "nothing",
    (_, player, other, kind, on) => {
      if (kind !== CONSTANTS.ALLIANCE_PASSIVE || player === other) return;
      player.allies[on ? "add" : "delete"](other);
    },
  ),
  GetPlayerAlliance: native([Player, Player, "handle"], "boolean", (_, { allies }, other, kind) => {
    return kind === CONSTANTS.ALLIANCE_PASSIVE && allies.has(other);
  }),
  IsPlayerAlly: native([Player, Player], "boolean", (_, { allies }, other) => allies.has(other)),
  IsPlayerEnemy: native([Player, Player], "boolean", (_, { allies }, other) => !allies.has(other)),

  RemovePlayer: native([Player, "handle"], "nothing", (context, player, result) => {
    player.state = CONSTANTS.PLAYER_SLOT_STATE_LEFT;
    context.output().trace("game-result", { slot: player.slot, result: RESULTS[result] ?? null });
  }),
};
