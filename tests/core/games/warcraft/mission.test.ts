import assert from "node:assert/strict";
import { jassFunction, main, playJass } from "../../../support/jass.ts";

const MAP = `globals
  trigger gg_trg_Exit_Cinematic = CreateTrigger()
  trigger gg_trg_Victory = CreateTrigger()
endglobals
native CreateUnit takes player owner returns unit
native GetWidgetLife takes widget which returns real
native ForGroup takes group which, code callback returns nothing
native TriggerRegisterDeathEvent takes trigger which, widget dying returns event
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
function Member takes nothing returns nothing
  call Say(R2S(GetWidgetLife(CreateUnit(null))))
endfunction
function config takes nothing returns nothing
  call SetPlayerController(Player(1), MAP_CONTROL_USER)
endfunction
function main takes nothing returns nothing
  call TriggerRegisterDeathEvent(gg_trg_Exit_Cinematic, CreateUnit(Player(1)))
  call TriggerAddCondition(gg_trg_Exit_Cinematic, Condition(function Never))
  call TriggerAddAction(gg_trg_Exit_Cinematic, function Exit)
  call TriggerRegisterPlayerEvent(gg_trg_Victory, Player(1), EVENT_PLAYER_VICTORY)
  call TriggerAddAction(gg_trg_Victory, function Won)
  call ForGroup(null, function Member)
endfunction`;

Deno.test("win raises the user's victory, and the map's end traces its inert calls", () => {
  const game = playJass(MAP);
  game.session.inNextFrame(() => game.mission().win!());
  game.tick();
  assert.deepEqual(game.story("message", "inert-natives", "menu-action"), [
    "message 100.000 3700",
    "message Player 2 3800",
    "inert-natives 5 4 CreateUnit 2, TriggerRegisterDeathEvent 1, ForGroup 1, GetWidgetLife 1",
    "menu-action endgame",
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
  assert.deepEqual(game.said().slice(1), ["exit", "exit", "exit"]);
  assert.throws(() => game.mission().trigger!("gg_trg_Victroy"), {
    name: "InputError",
    message: /Did you mean "Victory"/,
  });
});

Deno.test("a waiting map says for what", () => {
  const game = playJass(MAP);
  game.mission().trigger!("Exit_Cinematic");
  game.tick(31);
  assert.deepEqual(game.session.waitingFor().map((line) => line.replace(/ \(Create.*/, "")), [
    "threads sleep: Exit (map.j:14) for 9.0 s",
    'the map waits for a victory, which "win" gives',
    'triggers wait for play, or "trigger NAME": Exit_Cinematic',
    "inert natives called: 4, with 5 calls in all",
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
