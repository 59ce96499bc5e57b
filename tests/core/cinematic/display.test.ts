import fc from "fast-check";
import assert from "node:assert/strict";
import { CinematicDisplay } from "../../../core/cinematic/display.ts";
import type { CinematicStyle } from "../../../core/cinematic/imports.ts";
import type { Placement } from "../../../core/frame/frame.ts";
import type { Size } from "../../../core/frame/geometry.ts";
import type { MeasureText } from "../../../core/frame/sprite.ts";
import { stringTable } from "../../../core/text/string_table.ts";

const SVGA = { width: 800, height: 600 };
const ARIAL = "Arial - Size:14";
const ENGLISH: CinematicStyle = {};
const KOREAN: CinematicStyle = { captionSpeed: 0, captionDelayMs: 0 };
const STRINGS = stringTable(Object.entries({
  Hello: "Hello",
  Empty: "",
  Long: "word ".repeat(70).trim(),
  Two: "AB\nC",
  Five: "1\n2\n3\n4\n5",
  Mixed: "Go Иди",
}));

/** A display on which every character is 10 pixels wide and a line is 20 high. */
function startDisplay(style = ENGLISH) {
  const log = { frame: 0, events: [] as string[], typedAt: [] as number[], measures: 0 };
  const display = new CinematicDisplay({
    strings: STRINGS,
    style,
    emit: (event, fields) =>
      log.events.push([log.frame, event, ...Object.values(fields ?? {})].join(" ")),
    sound: () => log.typedAt.push(log.frame),
  });
  const measure: MeasureText = (text) => {
    log.measures++;
    return { width: [...text].length * 10, ascent: 16, descent: 4 };
  };
  const draw = (size: Size = SVGA) => display.draw(size, measure);
  return {
    ...display.imports,
    log,
    draw,
    texts: (size?: Size) => textsOf(draw(size).overlay),
    step(frames = 1) {
      for (; frames > 0; frames--) {
        log.frame++;
        display.step();
      }
    },
  };
}

function textsOf(placements: Placement[]) {
  return placements.flatMap((placed) =>
    placed.kind === "sprite" && placed.sprite.kind === "text"
      ? [{
        ...placed.sprite,
        x: placed.x,
        top: placed.y - 16,
        alpha: placed.alpha,
        clip: placed.clip,
      }]
      : []
  );
}

Deno.test("a five-second text lasts 150 frames at any render rate and across a pause", () => {
  for (const hertz of [30, 60, 144, 240]) {
    const display = startDisplay();
    display.cinematicText("Hello", ARIAL, 5);
    display.draw();
    const measuresOfOneLayout = display.log.measures;
    const seenOn = new Set<number>();
    for (let render = 0; render < 8 * hertz; render++) {
      // The second second is a pause, in which the display is drawn but not stepped.
      const playedRenders = render - Math.min(hertz, Math.max(0, render - hertz));
      display.step(Math.floor(playedRenders * 30 / hertz) - display.log.frame);
      if (display.texts().length > 0) seenOn.add(display.log.frame);
    }
    assert.equal(seenOn.size, 150);
    assert.deepEqual(display.log.events, [
      "0 text-show Hello Hello 5000 Arial - Size:14",
      "150 text-hide",
    ]);
    assert.equal(display.log.measures, measuresOfOneLayout);
  }
});

Deno.test("players of different sizes each cost one layout, and a new font costs another", () => {
  const display = startDisplay();
  const drawAll = () => [800, 1024, 1920].forEach((width) => display.draw({ width, height: 600 }));
  display.cinematicText("Long", ARIAL, 5);
  display.caption("Two", 5000);
  display.dialogue("Ana", "Hold on", 5000);
  display.message("Quest", 5000);
  display.step(100);
  drawAll();
  const measures = display.log.measures;
  display.step(10);
  drawAll();
  assert.equal(display.log.measures, measures);
  display.cinematicText("Long", `${ARIAL} [Bold]`, 5);
  drawAll();
  assert(display.log.measures > measures);
});

Deno.test("text is white, shadowed, centred at nine tenths, and drawn over the bars", () => {
  const display = startDisplay();
  display.letterbox(true);
  display.cinematicText("Hello", ARIAL, 5);
  const [{ x, top, color, shadowPx }] = display.texts();
  assert.deepEqual([x, top, color, shadowPx], [375, 540, "#ffffff", 1]);
  assert.deepEqual(
    display.draw().overlay.map((it) => it.kind === "fill" ? [it.y, it.height] : "text"),
    [[0, 75], [525, 75], "text"],
  );
});

Deno.test("long text wraps at the width less 20, each line centred, and stays on screen", () => {
  const display = startDisplay();
  display.cinematicText("Long", ARIAL, 5);
  assert.deepEqual(
    display.texts().map(({ text, x, top }) => [text.length, x, top]),
    [[74, 30, 500], [74, 30, 520], [74, 30, 540], [74, 30, 560], [49, 155, 580]],
  );
});

Deno.test("an unknown label shows as missing, and no text or no time clears the slot", () => {
  for (
    const [label, seconds] of [["Empty", 5], ["Hello", 0], ["Hello", -1], ["Hello", NaN]] as const
  ) {
    const display = startDisplay();
    display.cinematicText("Nope", ARIAL, 5);
    display.caption("Nope", 5000);
    display.cinematicText(label, ARIAL, seconds);
    display.caption(label, seconds * 1000);
    assert.deepEqual(display.draw().overlay, []);
    assert.deepEqual(display.log.events, [
      "0 text-show Nope MISSING: 'Nope' 5000 Arial - Size:14",
      "0 caption-show Nope MISSING: 'Nope' 5000",
      "0 text-hide",
      "0 caption-hide",
    ]);
  }
});

Deno.test("a caption is typed at the language's speed, with a rest before each line", () => {
  for (
    const [style, frames] of [[ENGLISH, [23, 25, 50]], [KOREAN, [1, 2, 4]]] as const
  ) {
    const display = startDisplay(style);
    display.caption("Two", 5000);
    display.step(100);
    assert.deepEqual(display.log.typedAt, frames);
  }
});

Deno.test("typing uncovers a line whose title is bold, with the cursor after it", () => {
  const display = startDisplay();
  display.caption("Two", 5000);
  display.step(23);
  const [{ text, x, top, clip, font }] = display.texts();
  assert.deepEqual([text, x, top, clip?.width, font.bold], ["AB", 10, 340, 20, true]);
  const cursor = () => display.draw().overlay.find((it) => it.kind === "fill");
  assert.deepEqual([cursor()?.x, cursor()?.y, cursor()?.width, cursor()?.height], [
    20,
    340,
    16,
    20,
  ]);
  display.step(7);
  assert.equal(cursor(), undefined);
  display.step(20);
  assert.deepEqual(display.texts().map((it) => [it.top, it.clip, it.font.bold]), [
    [340, undefined, true],
    [360, undefined, false],
  ]);
});

Deno.test("typing stops with the lifetime, and the caption is gone 76 frames later", () => {
  const display = startDisplay();
  display.caption("Long", 1000);
  display.step(30 + 20);
  assert.deepEqual(display.log.typedAt, [23, 25, 27, 29]);
  assert.equal(display.texts()[0].alpha, 255 - 10 - 2);
  display.step(100);
  assert.equal(display.log.events.at(-1), "106 caption-hide");
});

Deno.test("a caption has at most four lines, and does not wrap", () => {
  const display = startDisplay(KOREAN);
  display.caption("Five", 60_000);
  display.step(500);
  assert.deepEqual(display.texts().map(({ text }) => text), ["1", "2", "3", "4"]);
  display.caption("Long", 60_000);
  display.step(500);
  assert.deepEqual(display.texts().map(({ text }) => text.length), [79]);
});

Deno.test("a caption takes what is beyond Latin-1 from the language's Unicode face", () => {
  const display = startDisplay({ unicodeFace: "Arial" });
  display.caption("Mixed", 5000);
  display.step(100);
  assert.deepEqual(display.texts().map(({ text, x, font }) => [text, x, font.family]), [
    ["Go ", 10, "Courier New"],
    ["Иди", 40, "Arial"],
  ]);
});

Deno.test("repeating a letterbox action does nothing", () => {
  const display = startDisplay();
  [false, true, true, false].forEach(display.letterbox);
  assert.deepEqual(display.log.events, ["0 letterbox true", "0 letterbox false"]);
});

Deno.test("a fade is a layer of its own, and saturating is applied twice", () => {
  const display = startDisplay();
  for (const [blend, passes] of [["add", 1], ["saturate", 2]] as const) {
    display.fade({ blend, rgb: 0x808080, opacity: 1 });
    assert.deepEqual([display.draw().fade.length, display.draw().overlay], [passes, []]);
  }
  display.fade(undefined);
  assert.deepEqual(display.draw().fade, []);
});

Deno.test("dialogue and messages show for their time, the newest message lowest", () => {
  const display = startDisplay();
  const shown = () => display.texts().sort((a, b) => a.top - b.top).map(({ text }) => text);
  display.dialogue("Ana", "Hold on", 2000);
  display.message("First", 1000);
  display.message("Second", 3000);
  assert.deepEqual(shown(), ["First", "Second", "Ana", "Hold on"]);
  display.step(30);
  assert.deepEqual(shown(), ["Second", "Ana", "Hold on"]);
  display.step(30);
  assert.deepEqual(shown(), ["Second"]);
  display.clearMessages();
  assert.deepEqual(shown(), []);
});

Deno.test("a display restored from JSON goes on exactly as the one that was saved", () => {
  type Display = ReturnType<typeof startDisplay>;
  const label = fc.constantFrom("Hello", "Long", "Two", "Five", "Empty", "Nope");
  const ms = fc.oneof(fc.integer({ min: -100, max: 6000 }), fc.constant(Infinity));
  const action = fc.tuple(fc.nat(5), label, ms).map(([kind, label, ms]) => (it: Display) =>
    [
      () => it.cinematicText(label, ARIAL, ms / 1000),
      () => it.caption(label, ms),
      () => it.dialogue("Ana", label, ms),
      () => it.message(label, ms),
      () => it.letterbox(ms > 3000),
      () => it.step(Math.min(ms, 6000) / 50),
    ][kind]()
  );
  fc.assert(
    fc.property(fc.array(action), (actions) => {
      const [saved, restored] = [startDisplay(), startDisplay()];
      actions.forEach((act) => act(saved));
      restored.restoreDisplay(JSON.parse(JSON.stringify(saved.saveDisplay())));
      for (let round = 0; round < 12; round++) {
        assert.deepEqual(restored.draw(), saved.draw());
        [saved, restored].forEach((display) => display.step(23));
      }
    }),
    { seed: 5, numRuns: 60 },
  );
});

Deno.test("a saved text comes back for the frames that it had left", () => {
  const display = startDisplay();
  display.cinematicText("Hello", ARIAL, 5);
  display.step(60);
  const saved = display.saveDisplay();
  display.step(140);
  display.restoreDisplay(saved);
  display.step(200);
  assert.deepEqual(display.log.events.slice(1), ["150 text-hide", "290 text-hide"]);
});
