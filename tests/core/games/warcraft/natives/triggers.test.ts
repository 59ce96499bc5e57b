import assert from "node:assert/strict";
import { jassFunction, main, playJass } from "../../../../support/jass.ts";

const says = (name: string, result?: string) =>
  result
    ? jassFunction(name, `call Say("${name}")\nreturn ${result}`, "boolean")
    : jassFunction(name, `call Say("${name}")`);

Deno.test("every condition runs, and one that sleeps dies and counts as false", () => {
  const game = playJass(
    says("No", "false") + says("Yes", "true") +
      jassFunction("Sleepy", "call TriggerSleepAction(1)\nreturn true", "boolean") +
      main(`local trigger t = CreateTrigger()
        local triggercondition no = TriggerAddCondition(t, Condition(function No))
        call TriggerAddCondition(t, Or(Not(Filter(function Yes)), Condition(function Yes)))
        call Say(B2S(TriggerEvaluate(t)))
        call TriggerRemoveCondition(t, no)
        call Say(B2S(TriggerEvaluate(t)))
        call TriggerClearConditions(t)
        call TriggerAddCondition(t, Condition(function Sleepy))
        call Say(B2S(TriggerEvaluate(t)) + I2S(GetTriggerEvalCount(t)))`),
  );
  assert.deepEqual(game.said(), ["No", "Yes", "Yes", "false", "Yes", "Yes", "true", "false3"]);
  assert.match(game.warnings()[0], /tried to sleep/);
});

Deno.test("a thread still knows its trigger after a sleep", () => {
  const game = playJass(
    "globals\ntrigger t = CreateTrigger()\nendglobals\n" +
      jassFunction(
        "Act",
        "call TriggerSleepAction(1)\ncall Say(B2S(GetTriggeringTrigger() == t))",
      ) +
      main(`call TriggerAddAction(t, function Act)
        call TriggerExecute(t)
        call Say(B2S(GetTriggeringTrigger() == null))`),
  );
  game.tick(30);
  assert.deepEqual(game.saidWhen(), ["0 true", "30 true"]);
});

Deno.test("a timed trigger is silent while disabled, and for good once destroyed", () => {
  const game = playJass(
    says("Tick") + main(`local trigger t = CreateTrigger()
    call TriggerAddAction(t, function Tick)
    call TriggerRegisterTimerEvent(t, 1, true)
    call TriggerSleepAction(1.5)
    call DisableTrigger(t)
    call TriggerSleepAction(1)
    call EnableTrigger(t)
    call TriggerSleepAction(1)
    call DestroyTrigger(t)
    call EnableTrigger(t)`),
  );
  game.tick(200);
  assert.deepEqual(game.saidWhen(), ["30 Tick", "90 Tick"]);
  assert.deepEqual(game.session.waitingFor(), []);
});

Deno.test("a variable event fires when a real changes to a value within its limit", () => {
  const game = playJass(
    "globals\nreal score = 0\nendglobals\n" + jassFunction("Act", "call Say(R2S(score))") +
      main(`local trigger t = CreateTrigger()
        call TriggerAddAction(t, function Act)
        call TriggerRegisterVariableEvent(t, "score", GREATER_THAN, 1)
        set score = 1\nset score = 2\nset score = 2\nset score = 3`),
  );
  assert.deepEqual(game.said(), ["2.000", "3.000"]);
});

Deno.test("a timer shorter than a frame keeps exact time, and finds its data in a hashtable", () => {
  const game = playJass(
    "globals\nhashtable table = InitHashtable()\nendglobals\n" +
      jassFunction(
        "Count",
        `local integer id = GetHandleId(GetExpiredTimer())
        call SaveInteger(table, id, 0, LoadInteger(table, id, 0) + 1)
        if LoadInteger(table, id, 0) == 100 then
          call DestroyTimer(LoadTimerHandle(table, id, 0))
          call FlushChildHashtable(table, id)
          call Say(B2S(HaveSavedInteger(table, id, 0)))
        endif`,
      ) +
      main(`local timer t = CreateTimer()
        call SaveTimerHandle(table, GetHandleId(t), 0, t)
        call TimerStart(t, 0.01, true, function Count)`),
  );
  game.tick(90);
  assert.deepEqual(game.saidWhen(), ["30 false"]);
});

Deno.test("PauseGame and PauseTimer hold a timer, but not a sleep", () => {
  const game = playJass(
    says("Rang") + main(`local timer t = CreateTimer()
    call TimerStart(t, 3, false, function Rang)
    call TriggerSleepAction(1)
    call PauseGame(true)
    call TriggerSleepAction(1)
    call PauseGame(false)
    call PauseTimer(t)
    call TriggerSleepAction(1)
    call Say(R2S(TimerGetElapsed(t)) + " " + R2S(TimerGetRemaining(t)))
    call ResumeTimer(t)`),
  );
  game.tick(200);
  assert.deepEqual(game.saidWhen(), ["90 1.000 2.000", "150 Rang"]);
});

Deno.test("a wait for a sound counts from that sound's end", () => {
  const game = playJass(main(`local sound line = CreateSound("a.mp3", false, false, false, 0, 0, "")
    call SetSoundDuration(line, 5000)
    call StartSound(line)
    call TriggerWaitForSound(line, 2)
    call Say(B2S(GetSoundIsPlaying(line)))
    call TriggerWaitForSound(line, 0)
    call Say(B2S(GetSoundIsPlaying(line)))`));
  game.tick(200);
  assert.deepEqual(game.saidWhen(), ["90 true", "150 false"]);
});

Deno.test("the user has the slot that config gives, and forces hold every slot that is given out", () => {
  const game = playJass(
    jassFunction(
      "config",
      `call SetPlayerController(Player(0), MAP_CONTROL_COMPUTER)
      call SetPlayerController(Player(3), ConvertMapControl(0))
      call SetPlayerController(Player(4), MAP_CONTROL_USER)`,
    ) + jassFunction("Name", "call Say(GetPlayerName(GetEnumPlayer()))") +
      main(`local force all = CreateForce()
        local force allies = CreateForce()
        call ForceEnumPlayers(all, null)
        call ForForce(all, function Name)
        call ForceEnumAllies(allies, Player(3), null)
        call Say(B2S(IsPlayerInForce(GetLocalPlayer(), allies)) + B2S(IsPlayerInForce(Player(0), allies)))
        call DisplayTextToPlayer(Player(0), 0, 0, "for the computer")`),
  );
  assert.deepEqual(game.said(), ["Player 1", "Player 4", "Player 5", "truefalse"]);
});
