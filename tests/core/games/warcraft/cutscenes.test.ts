import assert from "node:assert/strict";
import { parseJass } from "../../../../core/games/warcraft/jass/parser.ts";
import { compileMap } from "../../../../core/games/warcraft/mission.ts";
import { jassFunction, main } from "../../../support/jass.ts";
import { testSession } from "../../../support/session.ts";

const STRINGS = ["Hero", "|cffff0000Halt|r there!", "Farewell"];

interface TestTrigger {
  actions: string;
  /** Run in `main`, with `$` for the trigger. */
  setUp?: string;
  condition?: string;
}

const ENTERS = "call TriggerRegisterEnterRegion($, bridge, null)";
const OFF = "call DisableTrigger($)";
const say = (text: string, who = "udg_Hero") => `call Say(${who}, "${text}", 2)`;
const scene = (on: boolean) => `call ShowInterface(${!on}, 0)`;

/** A map with a hero, a far-off guard, a region, and these triggers. It runs `Opening` at once. */
function mapOf(triggers: Record<string, TestTrigger>) {
  const each = (write: (name: string, trigger: TestTrigger) => string) =>
    Object.entries(triggers).map(([name, trigger]) => write(name, trigger)).join("\n");
  const source = `globals
    unit udg_Hero = null
    unit udg_Guard = null
    boolean udg_Flag = false
    timer udg_Clock = CreateTimer()
    rect gg_rct_Old_Bridge = Rect(2000, 2000, 2200, 2200)
    ${each((name) => `trigger gg_trg_${name} = CreateTrigger()`)}
    endglobals
    function Say takes unit who, string words, real seconds returns nothing
      call SetCinematicScene(GetUnitTypeId(who), null, "TRIGSTR_000", words, seconds, seconds)
      call UnitAddIndicator(who, 0, 0, 0, 0)
      call TriggerSleepAction(seconds)
    endfunction
    ${
    each((name, { actions, condition = "true" }) =>
      jassFunction(`${name}_Actions`, actions) +
      jassFunction(`${name}_Conditions`, `return ${condition}`, "boolean")
    )
  }
    ${
    main(`local region bridge = CreateRegion()
      call RegionAddRect(bridge, gg_rct_Old_Bridge)
      set udg_Guard = CreateUnit(Player(0), 'hfoo', -3000, 0, 0)
      set udg_Hero = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
      ${
      each((name, { setUp = "" }) =>
        `call TriggerAddCondition($, Condition(function ${name}_Conditions))
        call TriggerAddAction($, function ${name}_Actions)
        ${setUp}`.replaceAll("$", `gg_trg_${name}`)
      )
    }
      ${triggers.Opening ? "call TriggerExecute(gg_trg_Opening)" : ""}`)
  }`;
  const scripts = [parseJass(source, "map.j")];
  return compileMap({ scripts, strings: (id) => STRINGS[id], edition: "roc" });
}

/** Plays a cutscene to its end. Each line is its second and its words. */
function play(map: ReturnType<typeof mapOf>, name: string, escapeAtTick = -1) {
  const { session, events, tick, key } = testSession();
  session.startMap("map", map);
  session.playCutscene(name);
  while (session.prepareCutscene());
  const aims = [];
  for (let ticks = 0; session.cutscene; ticks++) {
    if (ticks === escapeAtTick) key("Escape");
    tick();
    if (ticks % 60 !== 30) continue;
    session.traceCamera();
    aims.push(events.at(-1)!.aim);
  }
  const lines = events.filter(({ event }) => event === "dialogue" || event === "message")
    .map(({ ms, text }) => `${Math.round(ms / 1000)} ${text}`);
  return { lines, aims, seconds: Math.round(session.ticks / 30) };
}

Deno.test("an outline has the lines of every branch, through the functions that are called", () => {
  const [outline] = mapOf({
    Opening: {
      actions: `if udg_Flag then\n${say("TRIGSTR_001")}\nelse\n${say("Plain")}\nendif
        call DisplayTextToPlayer(Player(0), 0, 0, "Gold: " + I2S(5))
        call PlayCinematic("End")`,
    },
  }).cutscenes();
  assert.deepEqual([outline.name, outline.starts], ["Opening", "the map starts"]);
  assert.deepEqual(outline.movies, ["End"]);
  assert.deepEqual(
    outline.lines.map((it) => [it.kind, it.label, it.speaker, it.text, it.durationMs]),
    [
      ["dialogue", "TRIGSTR_001", "Hero", "Halt there!", 2000],
      ["dialogue", "", "Hero", "Plain", 2000],
      ["message", "", "", "Gold: …", undefined],
    ],
  );
  assert.deepEqual(outline.lines[1].textAt, { file: "map.j", line: 18 });
  assert.equal(outline.lines[1].timedBy, "Opening (map.j:18)");
});

Deno.test("outlines say what starts each, come in play order, and mark what never runs", () => {
  const outlines = mapOf({
    Unused: { actions: say("a"), setUp: `${ENTERS}\n${OFF}` },
    Death: {
      actions: say("b"),
      setUp: `call TriggerRegisterUnitEvent($, udg_Guard, EVENT_UNIT_DEATH)\n${OFF}`,
    },
    Queued: { actions: `${say("c")}\ncall EnableTrigger(gg_trg_Death)` },
    Relay: {
      actions: "call TriggerExecute(gg_trg_Queued)",
      setUp: ENTERS,
      condition: "GetEnteringUnit() == udg_Hero",
    },
    Opening: { actions: say("d") },
  }).cutscenes();
  assert.deepEqual(outlines.map(({ name, starts, neverRuns }) => [name, starts, !!neverRuns]), [
    ["Opening", "the map starts", false],
    ["Queued", "Hero enters Old Bridge", false],
    ["Death", "Guard dies", false],
    ["Unused", "never: nothing enables it (a unit enters Old Bridge)", true],
  ]);
});

Deno.test("a cutscene plays after the opening, once, with its unit there and the camera on speakers", () => {
  const map = mapOf({
    Opening: { actions: `${scene(true)}\n${say("first")}\n${scene(false)}\nset udg_Flag = true` },
    Bridge: {
      actions: `if udg_Flag and GetEnteringUnit() == udg_Hero then\n${say("here")}\nendif
        ${say("far", "udg_Guard")}`,
      setUp: ENTERS,
    },
  });
  const { lines, aims } = play(map, "bridge");
  assert.deepEqual(lines, ["0 here", "2 far"]);
  assert.deepEqual(aims, ["2096,2096,0", "-3000,0,0"]);
});

Deno.test("the camera is left to a script that moves it", () => {
  const map = mapOf({ Shot: { actions: `call SetCameraPosition(500, 0)\n${say("a")}` } });
  assert.deepEqual(play(map, "Shot").aims, ["500,0,0"]);
});

Deno.test("a part of the opening plays in its turn, by the map's own timer", () => {
  const map = mapOf({
    Opening: {
      actions: `${scene(true)}\n${say("one")}\ncall TimerStart(udg_Clock, 20, false, null)`,
    },
    Second: {
      actions: `${say("two")}\n${scene(false)}`,
      setUp: "call TriggerRegisterTimerExpireEvent($, udg_Clock)",
    },
  });
  assert.deepEqual(play(map, "Opening").lines, ["0 one", "22 two"]);
  assert.deepEqual(play(map, "Second").lines, ["0 two"]);
});

Deno.test("a scene's waits on play are passed, and what waits after the scene is left", () => {
  const map = mapOf({
    Start: {
      actions: `${scene(true)}\n${say("one")}
        loop\nexitwhen udg_Flag\ncall TriggerSleepAction(1)\nendloop
        ${say("two")}\ncall EnableTrigger(gg_trg_Next)`,
      setUp: "call TriggerRegisterUnitEvent($, udg_Guard, EVENT_UNIT_DEATH)",
    },
    Next: {
      actions: `${say("three")}\ncall EnableTrigger(gg_trg_Defeat)\n${scene(false)}`,
      setUp: `${ENTERS}\n${OFF}`,
    },
    Defeat: {
      actions: say("lost"),
      setUp: `call TriggerRegisterUnitEvent($, udg_Hero, EVENT_UNIT_DEATH)\n${OFF}`,
    },
  });
  assert.deepEqual(play(map, "Start").lines, ["0 one", "10 two", "20 three"]);
  assert.deepEqual(play(map, "Defeat").lines, ["0 lost"]);
});

Deno.test("a wait for another part of the scene is not cut short", () => {
  const map = mapOf({
    Start: {
      actions: `call TriggerExecute(gg_trg_Score)
        loop\nexitwhen udg_Flag\ncall TriggerSleepAction(1)\nendloop\n${say("after")}`,
    },
    Score: { actions: `${say("score")}\ncall TriggerSleepAction(12)\nset udg_Flag = true` },
  });
  assert.deepEqual(play(map, "Start").lines, ["0 score", "14 after"]);
});

Deno.test("only the conditions that would keep a cutscene from showing anything are assumed", () => {
  const map = mapOf({
    Guarded: {
      actions: `if not udg_Flag then\nreturn\nendif\n${say("shown")}
        if udg_Flag then\n${say("not shown")}\nendif`,
    },
  });
  assert.deepEqual(play(map, "Guarded").lines, ["0 shown"]);
});

Deno.test("the way to the first line may lead through an elseif, a loop and a called function", () => {
  const map = mapOf({
    Chain: { actions: `if not udg_Flag then\nelseif udg_Flag then\n${say("a")}\nendif` },
    Loop: { actions: `loop\nif udg_Flag then\n${say("b")}\nendif\nexitwhen true\nendloop` },
    Caller: { actions: "call Chain_Actions()" },
  });
  const linesOf = (name: string) => play(map, name).lines;
  assert.deepEqual(["Chain", "Loop", "Caller"].map(linesOf), [["0 a"], ["0 b"], ["0 a"]]);
});

Deno.test("messages for other players show once, unless the player has one of their own", () => {
  const tell = (player: number, text: string) =>
    `call DisplayTextToPlayer(Player(${player}), 0, 0, "${text}")`;
  const map = mapOf({
    Theirs: { actions: [tell(1, "a"), tell(2, "a"), tell(2, "b")].join("\n") },
    Both: { actions: [tell(1, "theirs"), tell(0, "ours")].join("\n") },
  });
  assert.deepEqual(play(map, "Theirs").lines, ["0 a", "0 b"]);
  assert.deepEqual(play(map, "Both").lines, ["0 ours"]);
});

Deno.test("Escape skips a cutscene, even before its first line", () => {
  const map = mapOf({
    Long: {
      actions: `${scene(true)}\ncall TriggerSleepAction(2)
        if udg_Flag then\nreturn\nendif\n${say("a")}\n${scene(false)}`,
    },
    Skip: {
      actions: `set udg_Flag = true\n${scene(false)}`,
      setUp: "call TriggerRegisterPlayerEvent($, Player(0), EVENT_PLAYER_END_CINEMATIC)",
    },
  });
  assert.deepEqual(play(map, "Long").lines, ["2 a"]);
  assert.deepEqual(play(map, "Long", 10).lines, []);
});

Deno.test("what is left of the opening does not talk over a cutscene", () => {
  const map = mapOf({
    Opening: { actions: `call TriggerSleepAction(3)\n${say("hint")}` },
    Talk: { actions: `${say("a")}\n${say("b")}`, setUp: ENTERS },
  });
  assert.deepEqual(play(map, "Talk").lines, ["0 a", "2 b"]);
});

Deno.test("a cutscene that goes round for ever ends", () => {
  const { seconds } = play(mapOf({ Loop: { actions: `loop\n${say("a")}\nendloop` } }), "Loop");
  assert(seconds < 200, `${seconds} s`);
});

Deno.test("main and a trigger in a local are cutscenes too, and recursion is read once", () => {
  const show = (text: string) => `call SetCinematicScene(0, null, "", "${text}", 1, 1)`;
  const source = jassFunction("Again", `${show("local")}\nif false then\ncall Again()\nendif`) +
    main(`local trigger t = CreateTrigger()
      call TriggerRegisterPlayerChatEvent(t, Player(0), "-go", true)
      call TriggerAddAction(t, function Again)\n${show("start")}`);
  const chat =
    `native TriggerRegisterPlayerChatEvent takes trigger t, player p, string s, boolean b returns event\n`;
  const scripts = [parseJass(chat + source, "map.j")];
  const map = compileMap({ scripts, strings: () => undefined, edition: "roc" });
  assert.deepEqual(map.cutscenes().map(({ name, starts, lines }) => [name, starts, lines.length]), [
    ["main", "the map starts", 1],
    ["Again", 'the player types "-go"', 1],
  ]);
  assert.deepEqual(play(map, "main").lines, ["0 start"]);
  assert.deepEqual(play(map, "Again").lines, ["0 local"]);
});
