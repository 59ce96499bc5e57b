// Conditions in plain words, such as "team Scouts is destroyed".
import { COMPARISONS } from "./map/comparisons.ts";
import type { Condition, Other } from "./map/vocabulary.ts";

/** The common conditions that only play can meet. `$1` is the first name that one mentions. */
const NEEDS_PLAY: readonly (readonly [number: number, name: string, words: string])[] = [
  [5, "PLAYER_ALL_DESTROYED", "player $1 has lost everything"],
  [6, "PLAYER_ALL_BUILDFACILITIES_DESTROYED", "player $1 has lost every factory"],
  [11, "TEAM_STATE_IS", "team $1 is in state $2"],
  [14, "NAMED_OUTSIDE_AREA", "$1 is outside $2"],
  [18, "TEAM_OUTSIDE_AREA_ENTIRELY", "all of team $1 is outside $2"],
  [19, "NAMED_ATTACKED_BY_OBJECTTYPE", "$1 is attacked by $2"],
  [20, "TEAM_ATTACKED_BY_OBJECTTYPE", "team $1 is attacked by $2"],
  [21, "NAMED_ATTACKED_BY_PLAYER", "$1 is attacked by player $2"],
  [22, "TEAM_ATTACKED_BY_PLAYER", "team $1 is attacked by player $2"],
  [23, "BUILT_BY_PLAYER", "player $2 builds $1"],
  [25, "TEAM_CREATED", "team $1 is built"],
  [26, "PLAYER_HAS_CREDITS", "player $1 has the right amount of money"],
  [27, "NAMED_DISCOVERED", "player $2 discovers $1"],
  [28, "TEAM_DISCOVERED", "player $2 discovers team $1"],
  [30, "NAMED_OWNED_BY_PLAYER", "player $2 owns $1"],
  [31, "TEAM_OWNED_BY_PLAYER", "player $2 owns team $1"],
  [32, "PLAYER_HAS_N_OR_FEWER_BUILDINGS", "player $1 has few enough buildings left"],
  [33, "PLAYER_HAS_POWER", "player $1 has power"],
  [36, "NAMED_SELECTED", "$1 is selected"],
  [38, "NAMED_EXITED_AREA", "$1 leaves $2"],
  [42, "TEAM_EXITED_AREA_PARTIALLY", "part of team $1 leaves $2"],
  [43, "MULTIPLAYER_ALLIED_VICTORY", "the player's alliance wins"],
  [44, "MULTIPLAYER_ALLIED_DEFEAT", "the player's alliance loses"],
  [45, "MULTIPLAYER_PLAYER_DEFEAT", "the player is defeated"],
  [46, "PLAYER_HAS_NO_POWER", "player $1 has no power"],
  [50, "BUILDING_ENTERED_BY_PLAYER", "player $1 enters $2"],
  [51, "ENEMY_SIGHTED", "$1 sees a unit of player $2"],
  [52, "UNIT_HEALTH", "$1 has the right health"],
  [55, "NAMED_DYING", "$1 is dying"],
  [57, "PLAYER_HAS_OBJECT_COMPARISON", "player $1 has the right number of $2"],
  [60, "PLAYER_TRIGGERED_SPECIAL_POWER", "player $1 fires $2"],
  [68, "PLAYER_BUILT_UPGRADE", "player $1 has the upgrade $2"],
  [
    73,
    "PLAYER_HAS_COMPARISON_UNIT_TYPE_IN_TRIGGER_AREA",
    "player $1 has the right number of $2 in $3",
  ],
  [
    74,
    "PLAYER_HAS_COMPARISON_UNIT_KIND_IN_TRIGGER_AREA",
    "player $1 has the right number of units in $2",
  ],
  [76, "TYPE_SIGHTED", "$1 sees a $2 of player $3"],
  [77, "NAMED_BUILDING_IS_EMPTY", "$1 is empty"],
  [78, "PLAYER_HAS_N_OR_FEWER_FACTION_BUILDINGS", "player $1 has few enough buildings left"],
  [84, "SKIRMISH_SPECIAL_POWER_READY", "player $1 can fire $2"],
  [85, "SKIRMISH_VALUE_IN_AREA", "player $1 has units of the right value in $2"],
  [86, "SKIRMISH_PLAYER_FACTION", "player $1 plays $2"],
  [96, "SKIRMISH_PLAYER_HAS_UNITS_IN_AREA", "player $1 has units in $2"],
  [97, "SKIRMISH_PLAYER_HAS_BEEN_ATTACKED_BY_PLAYER", "player $1 is attacked by player $2"],
  [98, "SKIRMISH_PLAYER_IS_OUTSIDE_AREA", "player $1 has no units in $2"],
  [100, "PLAYER_ACQUIRED_SCIENCE", "player $1 acquires $2"],
  [104, "PLAYER_LOST_OBJECT_TYPE", "player $1 loses a $2"],
];

/** A clause that can follow "when" or "until". */
export function describeCondition(condition: Condition): string {
  switch (condition.kind) {
    case "CONDITION_TRUE":
      return "its turn comes";
    case "CONDITION_FALSE":
      return "a condition that is always false holds";
    case "FLAG":
      return `flag ${condition.flag} is ${condition.value !== 0}`;
    case "COUNTER":
      return `counter ${condition.counter} ${
        COMPARISONS[condition.comparison]?.sign ?? "?"
      } ${condition.value}`;
    case "TIMER_EXPIRED":
      return `timer ${condition.counter} runs out`;
    case "CAMERA_MOVEMENT_FINISHED":
      return "the camera stops";
    case "HAS_FINISHED_SPEECH":
      return `speech ${condition.sound} ends`;
    case "HAS_FINISHED_AUDIO":
      return `sound ${condition.sound} ends`;
    case "MUSIC_TRACK_HAS_COMPLETED":
      return `music ${condition.sound} ends`;
    case "NAMED_DESTROYED":
    case "NAMED_TOTALLY_DEAD":
      return `${condition.unit} is destroyed`;
    case "NAMED_NOT_DESTROYED":
    case "NAMED_CREATED":
      return `${condition.unit} is alive`;
    case "TEAM_DESTROYED":
      return `team ${condition.team} is destroyed`;
    case "TEAM_HAS_UNITS":
      return `team ${condition.team} has units`;
    case "NAMED_REACHED_WAYPOINTS_END":
      return `${condition.unit} reaches the end of path ${condition.path}`;
    case "TEAM_REACHED_WAYPOINTS_END":
      return `team ${condition.team} reaches the end of path ${condition.path}`;
    case "other":
      return describeOther(condition);
    default: {
      const all = condition.kind.endsWith("_ENTIRELY") ? "all of " : "";
      const who = "unit" in condition ? condition.unit : `${all}team ${condition.team}`;
      return `${who} ${
        condition.kind.includes("_ENTERED_") ? "enters" : "is in"
      } ${condition.area}`;
    }
  }
}

function describeOther({ name, mentions }: Other): string {
  const words = NEEDS_PLAY.find(([number, known]) => name === known || name === `#${number}`)?.[2];
  if (words) return words.replace(/\$(\d)/g, (_, place) => mentions[place - 1] ?? "?");
  return `condition ${name} holds${mentions.length > 0 ? ` for ${mentions.join(", ")}` : ""}`;
}
