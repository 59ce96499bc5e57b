import assert from "node:assert/strict";
import fc from "fast-check";
import { jassFunction, main, playJass } from "../../../../support/jass.ts";

const values = (...expressions: string[]) =>
  playJass(main(expressions.map((each) => `call Say(${each})`).join("\n"))).said();

Deno.test("integers are 32 bits that wrap, and division truncates toward zero", () => {
  const exact = {
    "+": (a: bigint, b: bigint) => a + b,
    "-": (a: bigint, b: bigint) => a - b,
    "*": (a: bigint, b: bigint) => a * b,
    "/": (a: bigint, b: bigint) => a / b,
    "%": (a: bigint, b: bigint) => a % b,
  };
  fc.assert(
    fc.property(fc.integer(), fc.integer().filter(Boolean), (a, b) => {
      assert.deepEqual(
        values(...Object.keys(exact).map((operator) => `I2S(${a} ${operator} ${b})`)),
        Object.values(exact).map((each) => String(BigInt.asIntN(32, each(BigInt(a), BigInt(b))))),
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});

Deno.test("reals are single precision, with a tolerant == and an exact !=", () => {
  assert.deepEqual(
    values("R2S(7 / 2)", "R2S(7 / 2.)", "R2S(16777216. + 1)", "I2S(R2I(-2.9))"),
    ["3.000", "3.500", "16777216.000", "-2"],
  );
  assert.deepEqual(
    values("B2S(1.0005 == 1)", "B2S(1.0005 != 1)", "B2S(1.002 == 1)"),
    ["true", "true", "false"],
  );
});

Deno.test("strings are bytes, and null is not the empty string", () => {
  assert.deepEqual(
    values(
      'I2S(StringLength("jäg한"))',
      'SubString("jäg", 0, 2) + SubString("jäg", 2, 9)',
      'B2S("" == null)',
      'null + StringCase("jäg", true)',
      'I2S(S2I("-12px")) + R2S(S2R("1.5e3")) + R2SW(2, 5, 1)',
      'B2S(StringHash("a/B") == StringHash("A\\\\b")) + B2S(StringHash("a") == StringHash("b"))',
    ),
    ["7", "jäg", "false", "JäG", "-121.500  2.0", "truefalse"],
  );
});

Deno.test("the right side of and and or runs only when it decides", () => {
  const game = playJass(
    jassFunction("Loud", 'call Say("ran")\nreturn true', "boolean") +
      main("call Say(B2S(false and Loud()) + B2S(true or Loud()) + B2S(false or Loud()))"),
  );
  assert.deepEqual(game.said(), ["ran", "falsetruetrue"]);
});

Deno.test("each call has its own locals and arrays, which hide globals", () => {
  const game = playJass(`globals\ninteger n = 100\nstring array names\nendglobals
    function Sum takes integer n returns integer
      local integer array kept
      set kept[n] = n
      if n == 0 then
        return kept[1]
      elseif n < 0 then
        return -1
      endif
      return Sum(n - 1) + kept[n]
    endfunction
    ${
    main(`set names[-1] = "lost"
      call Say(I2S(Sum(10) + n) + B2S(names[3] == null) + B2S(names[-1] == null))`)
  }`);
  assert.deepEqual(game.said(), ["155truetrue"]);
});

Deno.test("a thread sleeps in mid-expression, while the one that started it goes on", () => {
  const game = playJass(
    jassFunction("Slow", "call TriggerSleepAction(1)\nreturn 2", "integer") +
      jassFunction("Scene", 'call Say("begun")\ncall Say(I2S(40 + Slow()))') +
      main('call ExecuteFunc("Scene")\ncall TriggerSleepAction(0)\ncall Say("main")'),
  );
  game.tick(40);
  assert.deepEqual(game.saidWhen(), ["0 begun", "1 main", "30 42"]);
});

/** Runs `Wild` in a thread of its own. */
function playWild(body: string, declarations = "") {
  return playJass(
    `${declarations}\n${jassFunction("Wild", body)}` +
      main('call ExecuteFunc("Wild")\ncall Say("main goes on")'),
  );
}

Deno.test("a thread that fails dies alone, with a warning that says where and why", () => {
  const faults: [string, RegExp][] = [
    ["call Say(I2S(1 / 0))", /^map\.j:3: A thread died, because it divided by zero$/],
    ["local integer i\nset i = i + 1", /^map\.j:4: .* read i, which has no value yet/],
    ["loop\nendloop", /3000000 operations/],
    ["call Wild()", /nested more than 1000 deep/],
    ['call ExecuteFunc("Wild")', /nested more than 200 deep/],
    ['local string s = "ab"\nloop\nset s = s + s\nendloop', /more than 8192 bytes/],
    ["loop\ncall CreateTrigger()\nendloop", /more than 200000 handles/],
    ["loop\ncall TimerStart(CreateTimer(), 9, false, null)\nendloop", /more than 10000 threads or/],
  ];
  for (const [body, message] of faults) {
    const game = playWild(body);
    assert.deepEqual(game.said(), ["main goes on"]);
    assert.match(game.warnings()[0], message);
    assert.equal(game.story("thread-died").length, 1);
  }
});

Deno.test("a sleep gives a thread its operations anew", () => {
  const game = playWild(`local integer i = 0
    loop
      set i = i + 1
      exitwhen i > 400000
      if i == 200000 then
        call TriggerSleepAction(0)
      endif
    endloop
    call Say("done")`);
  game.tick();
  assert.deepEqual(game.said(), ["main goes on", "done"]);
});

Deno.test("a chain of conditions cannot overflow the host's stack", () => {
  const game = playWild(`local boolexpr chain = null
    local integer i = 0
    loop
      set chain = And(chain, null)
      set i = i + 1
      exitwhen i > 50000
    endloop
    call ForceEnumPlayers(CreateForce(), chain)`);
  assert.match(game.warnings()[0], /nested more than 200 deep/);
});

Deno.test("what a script keeps over many frames is bounded", () => {
  const hoards: [string, RegExp][] = [
    ["call SaveInteger(table, n, 0, 0)", /more than 1000000 values/],
    [`set text = "${"x".repeat(8000)}" + I2S(n)`, /strings fill more than/],
  ];
  for (const [statement, message] of hoards) {
    const game = playWild(
      `loop\nset n = n + 1\n${statement}\nif n % 1000 == 0 then\ncall TriggerSleepAction(0)\nendif\nendloop`,
      "globals\ninteger n = 0\nstring text\nhashtable table = InitHashtable()\nendglobals",
    );
    game.tick(200);
    assert.match(game.warnings()[0], message);
  }
});

Deno.test("local arrays give their memory back, on return and on death", () => {
  const fill = `local integer array a\nlocal integer i = 0
    loop\nset a[i] = 1\nset i = i + 1\nexitwhen i == 30000\nendloop`;
  const game = playWild(
    `local integer round = 0
    loop
      call Fill()
      call ExecuteFunc("Die")
      call TriggerSleepAction(0.3)
      set round = round + 1
      exitwhen round == 35
    endloop
    call Say("done")`,
    jassFunction("Fill", fill) + jassFunction("Die", `${fill}\nset i = 1 / 0`),
  );
  game.tick(350);
  assert.deepEqual(game.said(), ["main goes on", "done"]);
  assert.equal(game.warnings().length, 1);
});

Deno.test("a map goes on that starts an endless loop every half second", () => {
  const game = playWild(
    `local integer round = 0
    loop
      call ExecuteFunc("Endless")
      call TriggerSleepAction(0.5)
      set round = round + 1
      exitwhen round == 20
    endloop
    call Say("done")`,
    jassFunction("Endless", "loop\nendloop"),
  );
  game.tick(330);
  assert.deepEqual(game.said(), ["main goes on", "done"]);
});

Deno.test("a script that would never let a frame end is stopped, and the player can pause", () => {
  const floods = [
    'call ExecuteFunc("Wild")\ncall ExecuteFunc("Wild")',
    'loop\ncall Say("x")\nendloop',
  ];
  for (const flood of floods) {
    const game = playWild(`call EnableUserControl(false)\n${flood}`);
    assert.match(game.warnings().at(-1)!, /^map\.j: the script was stopped/);
    assert.match(game.session.waitingFor()[0], /stopped/);
    assert(game.events.length < 5000);
    game.tick(3);
    game.key("Escape");
    assert(game.session.paused);
  }
});
