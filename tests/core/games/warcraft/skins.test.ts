import assert from "node:assert/strict";
import { parseSections } from "../../../../core/text/sections.ts";
import { playlist } from "../../../../core/games/warcraft/skins.ts";

const game = parseSections(String.raw`
[Orc]
Music_V0=M\Orc1.mp3;M\Orc2.mp3
Music_V1=M\OrcX.mp3
[Default]
Music_V0=M\Any.mp3
Fanfare=M\Fanfare.mp3
`);

Deno.test("a music name is looked up for the map, then the race, then everyone", () => {
  const skins = { game, expansion: false };
  assert.deepEqual(playlist(skins, "music", "Orc"), ["M\\Orc1.mp3", "M\\Orc2.mp3"]);
  assert.deepEqual(playlist({ game, expansion: true }, "Music", "Orc"), ["M\\OrcX.mp3"]);
  assert.deepEqual(playlist(skins, "Music", "Undead"), ["M\\Any.mp3"]);
  assert.deepEqual(playlist(skins, "Fanfare"), ["M\\Fanfare.mp3"]);
  assert.deepEqual(playlist(skins, "Silence"), []);
  const map = parseSections("[CustomSkin]\nMusic_V0=Own.mp3");
  assert.deepEqual(playlist({ ...skins, map }, "Music", "Orc"), ["Own.mp3"]);
});

Deno.test("a path, or a list of them, needs no skin", () => {
  assert.deepEqual(playlist({ expansion: false }, "M\\a.mp3; b.mp3;"), ["M\\a.mp3", "b.mp3"]);
});
