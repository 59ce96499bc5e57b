import assert from "node:assert/strict";
import { jassFunction, main, playJass } from "../../../support/jass.ts";

const MAP = `globals
  rect gg_rct_Old_Bridge = Rect(0, 0, 100, 100)
  trigger gg_trg_Exit_Cinematic = CreateTrigger()
  trigger gg_trg_Victory = CreateTrigger()
endglobals
native AddWeatherEffect takes nothing returns handle
function Never takes nothing returns boolean
  return false
endfunction
function Exit takes nothing returns nothing
  call Say("exit")
  call TriggerSleepAction(10)
endfunction
function Won takes nothing returns nothing
  call Say(GetPlayerName(GetTriggerPlayer()))
  call EndGame(true)
endfunction
function config takes nothing returns nothing
  call SetPlayerController(Player(1), MAP_CONTROL_USER)
endfunction
function main takes nothing returns nothing
  local region bridge = CreateRegion()
  call RegionAddRect(bridge, gg_rct_Old_Bridge)
  call TriggerRegisterEnterRegion(gg_trg_Exit_Cinematic, bridge, null)
  call TriggerRegisterUnitEvent(gg_trg_Exit_Cinematic, CreateUnit(Player(1), 'Hero', 500, 0, 0), EVENT_UNIT_DEATH)
  call TriggerAddCondition(gg_trg_Exit_Cinematic, Condition(function Never))
  call TriggerAddAction(gg_trg_Exit_Cinematic, function Exit)
  call TriggerRegisterPlayerEvent(gg_trg_Victory, Player(1), EVENT_PLAYER_VICTORY)
  call TriggerAddAction(gg_trg_Victory, function Won)
  call AddWeatherEffect()
endfunction`;

Deno.test("win raises the user's victory, and the map's end traces its inert calls", () => {
  const game = playJass(MAP);
  game.session.inNextFrame(() => game.mission().win!());
  game.tick();
  assert.deepEqual(game.story("message", "inert-natives", "menu-action"), [
    "message Player 2 3800",
    "inert-natives 1 1 AddWeatherEffect 1",
    "menu-action endgame true",
  ]);
});

Deno.test("win falls back on CustomVictoryBJ, and without it says what to do", () => {
  const game = playJass(
    `function CustomVictoryBJ takes player p, boolean ask, boolean scores returns nothing
    call Say(GetPlayerName(p) + B2S(ask))\nendfunction\n${main("")}`,
  );
  game.mission().win!();
  assert.deepEqual(game.said(), ["Player 1true"]);
  assert.throws(() => playJass(main("")).mission().win!(), /no trigger for EVENT_PLAYER_VICTORY/);
});

Deno.test("trigger runs actions by any spelling of the name, and suggests for a slip", () => {
  const game = playJass(MAP);
  for (const name of ["gg_trg_Exit_Cinematic", "Exit_Cinematic", "exit cinematic"]) {
    game.mission().trigger!(name);
  }
  assert.deepEqual(game.said(), ["exit", "exit", "exit"]);
  assert.throws(() => game.mission().trigger!("gg_trg_Victroy"), {
    name: "InputError",
    message: /Did you mean "Victory"/,
  });
});

Deno.test("a waiting map says for what", () => {
  const game = playJass(MAP, { unitType: () => ({ properName: "Mira" }) });
  game.mission().trigger!("Exit_Cinematic");
  game.tick(31);
  assert.deepEqual(game.session.waitingFor(), [
    'it waits until a unit enters Old Bridge, or Mira dies ("trigger Exit_Cinematic")',
    'the map waits for a victory, which "win" gives',
    "threads sleep: Exit (map.j:12) for 9.0 s",
  ]);
});

Deno.test("globals are set, then config runs, then main, and all anew on a restart", () => {
  const game = playJass(
    'globals\nstring story = "globals"\nendglobals\n' +
      jassFunction("config", 'set story = story + " config"') +
      main('call Say(story + " main")\ncall RestartGame(false)'),
  );
  game.tick();
  assert.deepEqual(game.saidWhen(), ["0 globals config main", "0 globals config main"]);
});
