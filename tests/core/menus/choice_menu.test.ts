import assert from "node:assert/strict";
import { openChoiceMenu } from "../../../core/menus/choice_menu.ts";
import { Rig } from "./rig.ts";

const asked = (message: string, buttons: string[]) =>
  new Rig((owner) => openChoiceMenu(owner, { message, buttons }));

Deno.test("a question is answered on release, with its button's number", () => {
  const rig = asked("Victory!", ["Continue", "Quit"]);
  assert.ok(rig.text("Victory!").y < rig.item("Continue").y);
  assert.deepEqual(rig.key("Escape").hover("Quit").press().effects(), []);
  assert.deepEqual(rig.release().effects(), [{ kind: "answer", button: 1 }]);
});

Deno.test("buttons with one label stay apart for the keys", () => {
  const rig = asked("", ["Yes", "Yes"]).key("ArrowDown", "ArrowDown", "Enter");
  assert.deepEqual(rig.effects(), [{ kind: "answer", button: 1 }]);
});

Deno.test("a long question with many buttons fits the screen, and scrolls", () => {
  const rig = asked("word ".repeat(900), Array.from({ length: 40 }, (_, at) => `Answer ${at}`));
  const [, top, , bottom] = rig.fills(0)[0];
  assert.ok(top >= 0 && bottom < 480);
  assert.equal(rig.click("SCROLL DOWN").tick(30).item("Answer 0").state, "hidden");
  assert.deepEqual(rig.click("Answer 39").effects(), [{ kind: "answer", button: 39 }]);
});
