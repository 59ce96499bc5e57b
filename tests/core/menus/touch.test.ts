import assert from "node:assert/strict";
import { openChoiceMenu } from "../../../core/menus/choice_menu.ts";
import { PAUSE_SCREENS } from "../../../core/menus/pause/pause_menu.ts";
import { pauseRig, Rig } from "./rig.ts";

const FINGER = { kind: "finger", px: 44 } as const;
const PHONES = [{ width: 390, height: 632 }, { width: 844, height: 292 }];
const BUTTONS = /^(CONTINUE|RESTART|LEAVE MISSION|OK|RESET DEFAULTS|CANCEL CHANGES|YES|NO)$/;

const onPhone = (screen: typeof PAUSE_SCREENS[number], size = PHONES[0]) =>
  pauseRig(screen, { size }).send(FINGER);

Deno.test("a finger acts when it lifts", () => {
  const rig = onPhone("main").hover("CONTINUE").press();
  assert.deepEqual(rig.effects(), []);
  assert.deepEqual(rig.release().effects(), [{ kind: "continue" }]);
});

Deno.test("on a phone, every button is on the screen and as tall as a finger", () => {
  for (const size of PHONES) {
    const question = { message: "You have lost", buttons: ["YES", "NO", "OK"] };
    const rigs = [
      ...PAUSE_SCREENS.map((screen) => onPhone(screen, size)),
      new Rig((owner) => openChoiceMenu(owner, question), { size }).send(FINGER),
    ];
    for (const rig of rigs) {
      for (const label of rig.labels().filter((label) => BUTTONS.test(label))) {
        const { x, y } = rig.hover(label).owner.input.pointer;
        const around = [-17, 17].map((dy) =>
          rig.send({ kind: "blur" }).move(x, y + dy).press().highlighted()
        );
        assert.deepEqual(around, [label, label], `${rig.menu.screen} at ${size.width}`);
      }
    }
  }
});

Deno.test("by finger, RESTART and LEAVE MISSION ask first", () => {
  for (const [label, kind] of [["RESTART", "restart"], ["LEAVE MISSION", "leave"]]) {
    const rig = onPhone("main").click(label);
    assert.deepEqual(rig.effects(), [{ kind: "screen", name: "confirm" }]);
    assert.equal(rig.click("NO").menu.screen, "main");
    assert.deepEqual(rig.click(label).click("YES").effects().at(-1), { kind });
  }
});

Deno.test("a swipe scrolls the list, which settles on a whole row, and begins no rebind", () => {
  const rig = onPhone("controls").hover("FLYBY CAMERA").press();
  const [top, { x, y }] = [rig.item("COCKPIT CAMERA").y, rig.owner.input.pointer];
  rig.move(x, y - 30).move(x, y - 85).release().tick(30);
  assert.equal(rig.item("REAR VIEW CAMERA").y, top);
  assert.ok(rig.menu.items().every(({ state }) => !state.includes("waiting")));
});

Deno.test("a finger that nearly hits a slider drags it", () => {
  const rig = onPhone("audio");
  const { x, y } = rig.item("MUSIC VOLUME");
  assert.equal(rig.move(x + 20, y - 12).press().move(390, y).release().settings.music, 127);
});
