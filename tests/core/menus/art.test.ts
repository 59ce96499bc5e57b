import assert from "node:assert/strict";
import { coverageFont, parseFont } from "../../../core/games/starlancer/fnt.ts";
import { Layout } from "../../../core/ui/layout.ts";
import { CENTER } from "../../../core/ui/panels.ts";
import { buildFnt } from "../../support/starlancer.ts";
import { pauseRig } from "./rig.ts";

/** A layout whose small font has only an A of 7 by 2 pixels, and whose game has the word AAAA. */
function layoutInArt() {
  const font = parseFont(buildFnt(2, { 65: [Array(7).fill(15), Array(7).fill(15)] }), "a.fnt");
  const fonts = { small: coverageFont(font, "windows-1252") };
  const art = { shapes: {}, fonts, words: new Map([["MENU:Ok", "AAAA"]]) };
  return new Layout({ ...pauseRig("main").owner, art });
}

Deno.test("text in the game's font is placed by the top of its cell and its whole width", () => {
  const { box, plain } = layoutInArt().text({ text: "AAA", align: "center", maxWidth: 99 }, CENTER);
  assert.deepEqual(box, { x: 310, y: 240, width: 21, height: 2 });
  assert.deepEqual([plain.sprite.kind, plain.x, plain.y], ["shape", 310, 240]);
});

Deno.test("a line that the game's font cannot write or fit is ours, unless it is the game's word", () => {
  const layout = layoutInArt();
  const kindOf = (text: string) => layout.text({ text, maxWidth: 21 }, CENTER).plain.sprite.kind;
  assert.deepEqual(["AB", "AAAAA", "AAAA"].map(kindOf), ["text", "text", "shape"]);
});
