import assert from "node:assert/strict";
import { parsePlayerSlots } from "../../../../core/games/warcraft/map_info.ts";
import { parseGameUnits, unitTypes } from "../../../../core/games/warcraft/unit_types.ts";
import { parseUnitChanges } from "../../../../core/games/warcraft/w3u.ts";
import { mutationTest } from "../../../support/mutate.ts";

/** Texts as they are, and numbers as 32-bit integers. */
const bytesOf = (...parts: (string | number)[]) =>
  Uint8Array.from(parts.flatMap((part) => [
    ...typeof part === "string"
      ? new TextEncoder().encode(part)
      : new Uint8Array(Int32Array.of(part).buffer),
  ]));

/** Makes the game's `hgua` slower, and adds `H000`, which starts from `Hmir`. */
function w3u(version: number): Uint8Array {
  const set = version === 3 ? [1, 0] : [];
  const changed = [1, "hgua", 0, ...set, 1, "umvs", 0, 100, 0];
  const added = [1, "Hmir", "H000", ...set, 2, "upro", 3, "Zoë,Ann\0", 0, "umdl", 3, ".mdl\0", 0];
  return bytesOf(version, ...changed, ...added);
}

const BALANCE = `ID;PWXL;N;E
B;X3;Y4;D0
C;X1;Y1;K"unitBalanceID"
C;X2;K"spd"
C;X3;K"isbldg"
C;Y2;X1;K"Hmir"
C;X2;K320
C;X3;K0
F;Y3;X1
C;K"hhut"
C;X2;K"-"
C;X3;K1
E`;
const NAMES = "[Hmir]\nName=Ranger\nPropernames=Mira,Tess";

Deno.test("a map's changes, in every version, go over the game's own unit types", () => {
  for (const [version, lineEnd] of [[1, "\n"], [2, "\r\n"], [3, "\r\n"]] as const) {
    const game = parseGameUnits([BALANCE.replaceAll("\n", lineEnd)], [NAMES]);
    const typeOf = unitTypes(game, parseUnitChanges(w3u(version), "war3map.w3u"));
    const facts = (id: string) => {
      const { name, properName, speed, isBuilding, isInvisible } = typeOf(id);
      return [name, properName, speed, isBuilding, isInvisible];
    };
    assert.deepEqual(facts("Hmir"), ["Ranger", "Mira", 320, false, false]);
    assert.deepEqual(facts("H000"), ["Ranger", "Zoë", 320, false, true]);
    assert.deepEqual(facts("hhut"), [undefined, undefined, 0, true, false]);
    assert.deepEqual(facts("hgua"), [undefined, undefined, 100, undefined, false]);
  }
});

Deno.test("a building's size comes from its pathing too, and a narrow one is a tower", () => {
  const rows = [
    ["id", "collision", "pathTex", "fmade"],
    ["shop", 50, "PathTextures\\12x12Simple.tga", "-"],
    ["gate", 50, "PathTextures\\Waygate.tga", "-"],
    ["post", 50, "PathTextures\\4x4SimpleSolid.tga", "-"],
    ["farm", 72, "PathTextures\\4x4SimpleSolid.tga", 6],
  ];
  const cells = rows.flatMap((row, y) => row.map((cell, x) => `C;X${x + 1};Y${y + 1};K"${cell}"`));
  const typeOf = unitTypes(parseGameUnits([cells.join("\n")], []), []);
  assert.deepEqual(
    ["shop", "gate", "post", "farm"].map(typeOf).map(({ radius, isTower }) => [radius, isTower]),
    [[144, false], [50, false], [50, true], [72, false]],
  );
});

mutationTest("war3map.w3u", () => w3u(3), (bytes) => {
  unitTypes(parseGameUnits([], []), parseUnitChanges(bytes, "a.w3u"))("H000");
});
mutationTest("war3map.w3i", () => bytesOf(25, 1, 6060), (bytes) => parsePlayerSlots(bytes, "a"));
mutationTest(
  "a unit table",
  () => BALANCE,
  (text) => unitTypes(parseGameUnits([text], []), [])("Hmir"),
);
