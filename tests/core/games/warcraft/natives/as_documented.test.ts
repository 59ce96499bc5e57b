// The expected values are those of jassdoc, the community's reference for the natives.
import assert from "node:assert/strict";
import { parseJass } from "../../../../../core/games/warcraft/jass/parser.ts";
import { parsePlayerSlots } from "../../../../../core/games/warcraft/map_info.ts";
import { compileMap as compileScripts } from "../../../../../core/games/warcraft/mission.ts";
import { compileMap, jassFunction, main, playJass } from "../../../../support/jass.ts";

const values = (...expressions: string[]) =>
  playJass(main(expressions.map((each) => `call Say("<" + ${each})`).join("\n"))).said();

const action = (name: string, body = "") => jassFunction(name, `${body}\ncall Say("${name}")`);
const runActions = (...names: string[]) =>
  main(`local trigger t = CreateTrigger()
    ${names.map((name) => `call TriggerAddAction(t, function ${name})`).join("\n")}
    call TriggerExecute(t)`);

Deno.test("strings and numbers give the game's answers at their edges", () => {
  assert.deepEqual(
    values(
      'SubString("abcdef", 2, 0)',
      'SubString("abcdef", -1, 3)',
      "R2SW(1, 5, 0)",
      "R2S(Pow(0, -1))",
      `R2S(S2R("${"9".repeat(50)}"))`,
      "B2S(GetRandomInt(1, -8) >= 1 and GetRandomReal(1, -8) >= 1)",
    ),
    ["<cdef", "<", "<  1.0", "<0.000", "<0.000", "<true"],
  );
});

Deno.test("untimed text shows for 3 s and a tenth of a second for each byte", () => {
  assert.deepEqual(playJass(main('call Say("jäger")')).story("message"), ["message jäger 3600"]);
});

Deno.test("a trigger's actions wait for each other", () => {
  const game = playJass(
    action("Slow", "call TriggerSleepAction(1)") + action("Dies", "call Say(I2S(1 / 0))") +
      action("Quick") + runActions("Slow", "Dies", "Quick", "Slow"),
  );
  game.tick(90);
  assert.deepEqual(game.saidWhen(), ["30 Slow", "30 Quick", "60 Slow"]);
});

Deno.test("an action that dies after a sleep ends its trigger's run", () => {
  const game = playJass(
    action("Dies", "call TriggerSleepAction(1)\ncall Say(I2S(1 / 0))") + action("Next") +
      runActions("Dies", "Next"),
  );
  game.tick(60);
  assert.deepEqual([game.said(), game.warnings().length], [[], 1]);
});

Deno.test("TriggerExecuteWait waits only in a trigger that waits on sleeps", () => {
  for (const [waits, order] of [[true, ["Inner", "Outer"]], [false, ["Outer", "Inner"]]]) {
    const game = playJass(
      "globals\ntrigger inner = CreateTrigger()\nendglobals\n" +
        action("Inner", "call TriggerSleepAction(1)") +
        action("Outer", "call TriggerExecuteWait(inner)") +
        main(`local trigger outer = CreateTrigger()
          call TriggerAddAction(inner, function Inner)
          call TriggerAddAction(outer, function Outer)
          call TriggerWaitOnSleeps(outer, ${waits})
          call TriggerExecute(outer)`),
    );
    game.tick(60);
    assert.deepEqual(game.said(), order);
  }
});

Deno.test("a function's condition outlives DestroyCondition, and an empty string is true", () => {
  const game = playJass(
    jassFunction("No", "return false", "boolean") + jassFunction("Empty", 'return ""', "string") +
      main(`local trigger t = CreateTrigger()
        call TriggerAddCondition(t, Condition(function Empty))
        call Say(B2S(TriggerEvaluate(t)))
        call TriggerAddCondition(t, Condition(function No))
        call DestroyCondition(Condition(function No))
        call Say(B2S(TriggerEvaluate(t)))`),
  );
  assert.deepEqual(game.said(), ["true", "false"]);
});

Deno.test("a periodic timer that is resumed runs one more whole period, and stops", () => {
  const game = playJass(
    action("Rang") + main(`local timer t = CreateTimer()
      call TimerStart(t, 1, true, function Rang)
      call PauseTimer(t)
      call ResumeTimer(t)`),
  );
  game.tick(200);
  assert.deepEqual(game.saidWhen(), ["30 Rang", "60 Rang"]);
});

Deno.test("MODULATE_2X is applied once", () => {
  const game = playJass(main(`call SetCineFilterBlendMode(BLEND_MODE_MODULATE_2X)
    call DisplayCineFilter(true)`));
  const passes = game.frame().placements.filter((each) => "blend" in each);
  assert.deepEqual(passes.map(({ blend }) => blend), ["saturate"]);
});

Deno.test("a map keeps the player numbers of the editor that saved it", () => {
  const script = main('call Say(I2S(GetBJMaxPlayers()) + " " + I2S(GetPlayerNeutralPassive()))');
  for (const [editor, said] of [[6059, "12 15"], [6060, "24 27"]] as const) {
    const playerSlots = parsePlayerSlots(new Uint8Array(Int32Array.of(25, 1, editor).buffer), "");
    assert.deepEqual(playJass(script, { playerSlots }).said(), [said]);
  }
});

Deno.test("a map that needs a newer patch is told so", () => {
  assert.throws(() => compileMap(main("call BlzHideOriginFrames(true)")), /needs patch 1\.29/);
  const scripts = [
    parseJass("", "Scripts/common.j"),
    parseJass("", "Scripts/Blizzard.j"),
    parseJass(main("call SetCinematicAudio(true)"), "map.j"),
  ];
  assert.throws(
    () => compileScripts({ scripts, strings: () => undefined, edition: "tft" }),
    ({ message }) => /newer patch/.test(message) && !/--data/.test(message),
  );
});

Deno.test("the trace says when the thread that died is main", () => {
  const game = playJass(
    jassFunction("Other", "call Say(I2S(1 / 0))") +
      main('call ExecuteFunc("Other")\ncall TriggerSleepAction(0)\ncall Other()'),
  );
  game.tick();
  const deaths = game.events.filter(({ event }) => event === "thread-died");
  assert.deepEqual(deaths.map(({ main }) => main), [false, true]);
});

Deno.test("a second win does not queue the movie again", () => {
  const game = playJass(
    jassFunction("Won", 'call PlayCinematic("End")') + main(`local trigger t = CreateTrigger()
      call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_VICTORY)
      call TriggerAddAction(t, function Won)`),
  );
  game.mission().win!();
  game.mission().win!();
  assert.equal(game.story("movie-queued").length, 1);
});
