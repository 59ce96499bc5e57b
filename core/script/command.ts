// A command of a script, after parsing.
import type { Point } from "../frame/geometry.ts";
import type { Ending, PlayerMessage } from "../session/ports.ts";
import type { MissionCommand, Session } from "../session/session.ts";
import type { Settings } from "../settings/settings.ts";
import type { Arguments } from "./arguments.ts";
import type { EventPattern } from "./events.ts";

export type Command =
  | { readonly kind: "map"; readonly name: string; readonly ending?: Ending }
  | { readonly kind: "prepare"; readonly prepare: (session: Session) => void }
  | { readonly kind: "wait"; readonly ms: number }
  | { readonly kind: "wait-for"; readonly pattern: EventPattern }
  | { readonly kind: "send"; readonly messages: readonly PlayerMessage[] }
  | { readonly kind: "point"; readonly target: Point | string; readonly click: boolean }
  /** `map` names a map that the command will ask for. */
  | { readonly kind: "in-frame"; readonly run: MissionCommand; readonly map?: string }
  | { readonly kind: "playmovie"; readonly name: string }
  | { readonly kind: "player"; readonly name: string }
  | { readonly kind: "screenshot"; readonly file: string }
  | { readonly kind: "expect"; readonly pattern: EventPattern; readonly present: boolean };

/** What the parser needs to know of the game. */
export interface Dialect {
  /** Whether the Game is the user's, which may trace events of its own. */
  readonly ownEvents?: boolean;
  /** Settings with the game's actions, against which `set` is checked. */
  readonly settings?: Settings;
}

export interface CommandRow {
  readonly usage: string;
  readonly summary: string;
  parse(args: Arguments, dialect: Dialect): Command;
}
