import { parseJass } from "../../core/games/warcraft/jass/parser.ts";
import {
  compileMap as compileScripts,
  type WarcraftMap,
} from "../../core/games/warcraft/mission.ts";
import { testSession } from "./session.ts";

/** `call Say(text)` puts a message in the trace. It is in a file of its own, as Blizzard.j is. */
const LIBRARY = `
function Say takes string text returns nothing
  call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, text)
endfunction
function B2S takes boolean value returns string
  if value then
    return "true"
  endif
  return "false"
endfunction`;

/** A function that takes nothing. */
export function jassFunction(name: string, body: string, returns = "nothing"): string {
  return `function ${name} takes nothing returns ${returns}\n${body}\nendfunction\n`;
}

export const main = (body: string) => jassFunction("main", body);

/** Compiles `map.j`, with no `common.j`. */
export function compileMap(source: string, map: Partial<WarcraftMap> = {}) {
  const scripts = [parseJass(LIBRARY, "library.j"), parseJass(source, "map.j")];
  return compileScripts({ scripts, strings: () => undefined, edition: "roc", ...map }).start;
}

/** A session in which the script has run its first frame. */
export function playJass(source: string, map: Partial<WarcraftMap> = {}) {
  const game = testSession({ first: compileMap(source, map) });
  const messages = () => game.events.filter(({ event }) => event === "message");
  game.tick();
  return {
    ...game,
    said: () => messages().map(({ text }) => text),
    saidWhen: () => messages().map(({ frame, text }) => `${frame} ${text}`),
    warnings: () =>
      game.effects.flatMap((effect) => effect.kind === "warn" ? [effect.message] : []),
  };
}
