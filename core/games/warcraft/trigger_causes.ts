// Says in plain words what starts a trigger, such as "Arthas enters Bridge".
import type { Machine } from "./jass/machine.ts";
import { CONSTANTS } from "./natives/constants.ts";
import type { NativeContext } from "./natives/context.ts";
import { Destructable } from "./natives/destructables.ts";
import { Player, players } from "./natives/players.ts";
import { Region } from "./natives/regions.ts";
import type { Cause } from "./natives/triggers.ts";
import { Unit } from "./natives/unit.ts";
import { rawcodeText } from "./natives/unit_type.ts";
import { toText, type Value } from "./runtime/values.ts";
import { typeNameOf } from "./shot.ts";

/** What the editor puts before a name to make its variable. */
const EDITOR_PREFIX = /^(gg_[a-z]+|udg)_/;

/** By the end of the event's name in `common.j`. Other events are named as they are there. */
const UNIT_EVENTS: Readonly<Partial<Record<string, string>>> = {
  DEATH: "dies",
  ATTACKED: "is attacked",
  DAMAGED: "takes damage",
  RESCUED: "is rescued",
  SELECTED: "is selected",
  CHANGE_OWNER: "changes owner",
  ACQUIRED_TARGET: "finds a target",
  TARGET_IN_RANGE: "has a target in range",
  PICKUP_ITEM: "picks up an item",
  DROP_ITEM: "drops an item",
  USE_ITEM: "uses an item",
  CONSTRUCT_START: "starts to be built",
  CONSTRUCT_FINISH: "is built",
  TRAIN_FINISH: "finishes training a unit",
  RESEARCH_FINISH: "finishes research",
  UPGRADE_FINISH: "is upgraded",
  SUMMON: "summons a unit",
  SPELL_CAST: "casts a spell",
  SPELL_EFFECT: "casts a spell",
  HERO_LEVEL: "gains a level",
  HERO_SKILL: "learns a skill",
};
const OPERATORS = ["is below", "is at most", "is", "is at least", "is above", "is not"];

export interface CauseInWords {
  readonly words: string;
  /** False for what comes by itself or by a command: a timer, the victory, a skipped scene. */
  readonly needsPlay: boolean;
}

/**
 * Makes the function that puts a trigger's registrations into words, by the map's present names.
 * `subject` is the unit that the trigger asks for, if its event is about any unit.
 */
export function causeDescriber(
  context: NativeContext,
  machine: Machine,
): (cause: Cause, subject?: Unit) => CauseInWords {
  const { handles, names } = context;
  const holders = Map.groupBy(
    [...machine.program.variables.values()].filter(({ type }) => type === "handle"),
    ({ name }) => names.global(name),
  );
  const variableOf = (value: Value | undefined, pattern = /^(?!bj_)/) =>
    value === undefined
      ? undefined
      : holders.get(value)?.find(({ name }) => pattern.test(name))?.name;
  const inWords = (name?: string) => name?.replace(EDITOR_PREFIX, "").replaceAll("_", " ").trim();
  const constant = (value: Value, prefix: RegExp) =>
    (variableOf(value, prefix) ??
      Object.entries(CONSTANTS).find(([name, each]) => each === value && prefix.test(name))?.[0])
      ?.replace(prefix, "") ?? String(value);

  function widget(id: Value): string {
    const unit = handles.find(Number(id), Unit);
    const variable = inWords(variableOf(id, /^(?!bj_|gg_)/));
    if (unit) {
      return unit.name ?? typeNameOf(context, unit) ?? variable ??
        `unit ${rawcodeText(unit.typeId)}`;
    }
    const typeId = handles.find(Number(id), Destructable)?.typeId;
    return variable ?? (typeId ? `destructable ${rawcodeText(typeId)}` : "something");
  }
  function player(id: Value): string {
    const found = handles.find(Number(id), Player);
    return !found || found === players(context).user ? "the player" : `player ${found.slot + 1}`;
  }
  function region(id: Value): string {
    return inWords(variableOf(handles.find(Number(id), Region)?.firstRect) ?? variableOf(id)) ??
      "a region";
  }
  function unitEvent(event: Value): string {
    const name = constant(event, /^EVENT_(PLAYER_UNIT_|UNIT_|PLAYER_(?=HERO))/);
    return UNIT_EVENTS[name] ?? `has the event "${inWords(name.toLowerCase())}"`;
  }
  const state = (value: Value, prefix: RegExp) => inWords(constant(value, prefix).toLowerCase());
  const limit = (operator: Value, value: Value) =>
    `${OPERATORS[Number(operator)]} ${+Number(value).toFixed(2)}`;

  function play({ native, args: [a, b, c, d] }: Cause, subject?: Unit): string | undefined {
    const who = subject && widget(subject.id);
    switch (native) {
      case "TriggerRegisterEnterRegion":
        return `${who ?? "a unit"} enters ${region(a)}`;
      case "TriggerRegisterLeaveRegion":
        return `${who ?? "a unit"} leaves ${region(a)}`;
      case "TriggerRegisterUnitInRange":
        return `${who ?? "a unit"} comes near ${widget(a)}`;
      case "TriggerRegisterDeathEvent":
        return `${widget(a)} is destroyed`;
      case "TriggerRegisterUnitEvent":
        return `${widget(a)} ${unitEvent(b)}`;
      case "TriggerRegisterPlayerUnitEvent":
        return `${who ?? `a unit of ${player(a)}`} ${unitEvent(b)}`;
      case "TriggerRegisterUnitStateEvent":
        return `the ${state(b, /^UNIT_STATE_/)} of ${widget(a)} ${limit(c, d)}`;
      case "TriggerRegisterPlayerStateEvent":
        return `the ${state(b, /^PLAYER_STATE_(RESOURCE_)?/)} of ${player(a)} ${limit(c, d)}`;
      case "TriggerRegisterPlayerChatEvent":
        return `${player(a)} types "${toText(String(b || ""))}"`;
    }
  }

  function other({ native, args: [a, b, c] }: Cause): string {
    switch (native) {
      case "TriggerRegisterTimerEvent":
        return `${b ? "every" : "after"} ${+Number(a).toFixed(2)} s`;
      case "TriggerRegisterTimerExpireEvent":
        return `${inWords(variableOf(a)) ?? "a timer"} runs out`;
      case "TriggerRegisterGameStateEvent":
        return `the time of day ${limit(b, c)}`;
      case "TriggerRegisterVariableEvent":
        return `${inWords(toText(String(a)))} ${limit(b, c)}`;
      case "TriggerRegisterDialogEvent":
      case "TriggerRegisterDialogButtonEvent":
        return "a dialog's button is clicked";
      case "TriggerRegisterPlayerEvent":
        if (b === CONSTANTS.EVENT_PLAYER_END_CINEMATIC) return `${player(a)} skips a scene`;
        if (b === CONSTANTS.EVENT_PLAYER_VICTORY) return `${player(a)} wins`;
        if (b === CONSTANTS.EVENT_PLAYER_DEFEAT) return `${player(a)} loses`;
        return `${player(a)} has the event "${state(b, /^EVENT_PLAYER_/)}"`;
      case "TriggerRegisterGameEvent":
        return `the game has the event "${state(a, /^EVENT_GAME_/)}"`;
      default:
        return `${native} fires it`;
    }
  }

  return (cause, subject) => {
    const words = play(cause, subject);
    return { words: words ?? other(cause), needsPlay: words !== undefined };
  };
}

/** The first of some events, and the second or how many more there are. */
export function anyOf(events: Iterable<string>): string | undefined {
  const [first, ...others] = new Set(events);
  if (others.length > 1) return `${first}, or ${others.length} other events`;
  return first && [first, ...others].join(", or ");
}
