import assert from "node:assert/strict";
import { compileMap, jassFunction, main, playJass } from "../../../../support/jass.ts";

Deno.test("a call of an unknown function is refused with its place and the cure", () => {
  assert.throws(() => compileMap(main("  call CustomVictoryBJ(Player(0), true, true)")), {
    name: "InputError",
    message: /^map\.j:2:8: No function is named "CustomVictoryBJ"\n {2}hint: .*--scripts/,
  });
  assert.throws(() => compileMap(main('call PlayCinematik("x")')), /Did you mean "PlayCinematic"/);
});

Deno.test("a wrong name or type is refused before the map starts", () => {
  const faults: [string, RegExp][] = [
    [main("local integer count\nset cuont = 1"), /3:5: No variable is named "cuont"/],
    [main("call Say(1)"), /2:10: Expected a value of type string, but this gives integer\n.*I2S/],
    [main("local integer i = 1.5"), /R2I/],
    [main('call Say("a" + 1)'), /"\+" does not apply to string and integer/],
    [main("local real r = 1. % 2"), /"%" does not apply to real and integer/],
    [main("if 1 then\nendif"), /type boolean/],
    [main("local boolean b = not 1"), /"not" does not apply to integer/],
    [main("call EndGame()"), /EndGame takes 1 argument, but is given 0/],
    [main("local integer array a\nset a = 1"), /"a" is an array/],
    [main("local integer a\nset a[0] = 1"), /"a" is not an array/],
    [main("local code c = function Say"), /"Say" cannot be passed as code/],
    [main("return 1"), /main is declared to return nothing/],
    [main(`call Say("${"é".repeat(5000)}")`), /at most 8192 bytes/],
    [`globals\nconstant integer A = 1\nendglobals\n${main("set A = 2")}`, /"A" is a constant/],
    [main("") + main(""), /4:10: "main" is declared twice/],
    [jassFunction("config", ""), /no function main/],
  ];
  for (const [source, message] of faults) {
    assert.throws(() => compileMap(source), { name: "InputError", message });
  }
});

Deno.test("a lone script may declare our natives, even with other parameters", () => {
  const game = playJass(`native PlayCinematic takes string name returns nothing
    native EndGame takes nothing returns string
    ${main('call PlayCinematic("Ending")\ncall Say(B2S(EndGame() == null))')}`);
  assert.deepEqual(game.said(), ["true"]);
  assert.deepEqual(game.story("movie-start"), ["movie-start Movies\\Ending.mpq"]);
});

Deno.test("only a function's last return is checked, so that old maps can cast a handle", () => {
  const game = playJass(
    `function H2I takes handle h returns integer\nreturn h\nreturn 0\nendfunction
    function AsString takes integer i returns string\nreturn i\nreturn null\nendfunction
    ${jassFunction("Early", 'return false\ncall Say("not reached")')}
    ${
      main(`call Early()
      call Say(B2S(H2I(Player(1)) == GetHandleId(Player(1))) + B2S(AsString(5) == null))`)
    }`,
  );
  assert.deepEqual(game.said(), ["truetrue"]);
});

Deno.test("names that JavaScript objects have are ordinary names", () => {
  assert.throws(() => compileMap(main("call constructor()")), /No function is named/);
  assert.throws(() => compileMap(main("set __proto__ = toString")), /No variable is named/);
  const game = playJass(`native constructor takes string code_ returns string
    ${main('call Say(constructor("Deno.exit(1)") + GetLocalizedString("toString"))')}`);
  assert.deepEqual(game.said(), ["toString"]);
});
