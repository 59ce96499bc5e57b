import fc from "fast-check";
import assert from "node:assert/strict";
import { CinematicDisplay } from "../../../../../core/cinematic/display.ts";
import { IndexedTable } from "../../../../../core/games/generals/proofread/indexed_table.ts";
import { type MapJob, proofreadMap } from "../../../../../core/games/generals/proofread/map.ts";
import { findingsOf } from "../../../../../core/proofread/report.ts";
import { buildStr, type Call, type ScriptPlan } from "../../../../support/generals.ts";
import { context, scriptsOf, summary, tableOf } from "./support.ts";

const MAIN = new IndexedTable(tableOf(
  buildStr({
    "GUI:Ok": "OK",
    "DIALOGEVENT:HelloSubtitle": "Hello there",
    "DIALOGEVENT:HushSubtitle": `*${"x".repeat(200)}`,
  }),
  "generals.str",
));
const ENGLISH = { language: "English", style: {}, game: MAIN, complete: true };

const caption = (label: string, ms = 60_000): Call => ["SHOW_MILITARY_CAPTION", label, ms];
const text = (
  label: string,
  spec = "Arial - Size:14",
): Call => ["DISPLAY_CINEMATIC_TEXT", label, spec, 5];

/** A script for each action, which nothing ever runs. */
const unreached = (...calls: Call[]): ScriptPlan[] =>
  calls.map((call, index) => ({ name: `S${index}`, if: [["CONDITION_FALSE"]], then: [call] }));

/** One action on frame 0, and another so many frames later. */
const timed = (first: Call, frames: number, second: Call): ScriptPlan[] => [
  { name: "First", then: [first, ["SET_TIMER", "t", frames]] },
  { name: "Second", if: [["TIMER_EXPIRED", "t"]], then: [second] },
];

function fileReport(
  plans: ScriptPlan[],
  texts: Record<string, string> = {},
  job: Partial<MapJob> = {},
) {
  return proofreadMap(scriptsOf(plans), tableOf(buildStr(texts)), {
    ...context,
    languages: [ENGLISH],
    ...job,
  });
}

Deno.test("a clean map has no findings and no notes", () => {
  const plans = [
    ...timed(caption("A", 5000), 150, ["SPEECH_PLAY", "Hello", 1]),
    ...unreached(text("A"), ["DISPLAY_TEXT", "gui:ok"], ["SPEECH_PLAY", "Hush", 1], caption("", 0)),
  ];
  const result = fileReport(plans, { A: "Dawn\nThe harbour", Unused: "x".repeat(500) });
  assert.deepEqual([summary(result), result.notes], [[], []]);
});

Deno.test("a missing label is found in every kind of action, reached or not", () => {
  const plans: ScriptPlan[] = [
    ...unreached(caption("Intro 01"), text("B")),
    { name: "Off", active: false, else: [["DISPLAY_TEXT", "C"]] },
  ];
  const result = fileReport(plans, { "Intro 1": "Dawn" });
  assert.deepEqual(summary(result), [
    "missing-label Intro 01",
    "missing-label B",
    "missing-label C",
  ]);
  assert.match(findingsOf(result)[0].message, /MISSING: 'Intro 01'.*similar "Intro 1"/);
});

Deno.test("without the main table an unknown label is a note, and the rest is still judged", () => {
  const languages = [{ style: {}, complete: false }];
  const result = fileReport(unreached(caption("A"), caption("B")), { A: "x".repeat(80) }, {
    languages,
  });
  assert.deepEqual(summary(result), ["too-wide A"]);
  assert.deepEqual(result.unjudged?.map(({ labels }) => labels), [["B"]]);
});

Deno.test("a caption line holds the game's number of columns at each size", () => {
  const rows = [[800, 600, 79], [1024, 768, 92], [1280, 720, 90], [1920, 1080, 99], [
    3840,
    2160,
    199,
  ]];
  for (const [width, height, columns] of rows) {
    const texts = { Fits: "x".repeat(columns), Over: `\n${"x".repeat(columns + 1)}` };
    const result = fileReport(unreached(caption("Fits"), caption("Over")), texts, {
      sizes: [{ width, height }],
    });
    assert.deepEqual(
      findingsOf(result).map((
        { rule, label, file, line, size },
      ) => [rule, label, file, line, size]),
      [["too-wide", "Over", "map.str", 5, `${width}x${height}`]],
    );
  }
});

Deno.test("a W is one pixel wider", () => {
  assert.deepEqual(summary(fileReport(unreached(caption("A")), { A: `W${"x".repeat(78)}` })), [
    "too-wide A",
  ]);
});

Deno.test("a fifth caption line is one too many, and is not also too wide", () => {
  const texts = { Four: "1\n2\n3\n4", Five: `1\n2\n3\n4\n${"x".repeat(99)}` };
  assert.deepEqual(summary(fileReport(unreached(caption("Four"), caption("Five")), texts)), [
    "too-many-lines Five",
  ]);
});

Deno.test("a caption is cut short exactly when the display would not type all of it", () => {
  const texts = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 4 })
    .map((lengths) => lengths.map((length) => "x".repeat(length)).join("\n"));
  fc.assert(
    fc.property(texts, fc.integer({ min: 2, max: 9000 }), (A, ms) => {
      let typed = 0;
      const display = new CinematicDisplay({
        strings: () => A,
        style: {},
        emit() {},
        sound: () => typed++,
      });
      display.imports.caption("A", ms);
      for (let frame = 0; frame < 400; frame++) display.step();
      const findings = findingsOf(fileReport(unreached(caption("A", ms)), { A }));
      assert.equal(findings.length, typed < A.replaceAll("\n", "").length ? 1 : 0);
      if (findings.length === 0) return;
      const advisedMs = Number(/at least (\d+) ms/.exec(findings[0].message)![1]);
      assert.deepEqual(summary(fileReport(unreached(caption("A", advisedMs)), { A })), []);
    }),
    { seed: 3, numRuns: 60 },
  );
});

Deno.test("the next caption or subtitle cuts a caption short, to the frame", () => {
  const texts = { A: "0123456789", B: "Next" };
  assert.deepEqual(summary(fileReport(timed(caption("A"), 41, caption("B")), texts)), []);
  assert.deepEqual(summary(fileReport(timed(caption("A"), 40, caption("B")), texts)), [
    "cut-short A",
  ]);
  assert.deepEqual(
    summary(fileReport(timed(caption("A"), 40, ["SPEECH_PLAY", "Hello", 1]), texts)),
    [
      "cut-short A",
    ],
  );
  assert.deepEqual(
    summary(fileReport(timed(caption("A"), 40, ["SPEECH_PLAY", "Hush", 1]), texts)),
    [],
  );
});

Deno.test("two captions in one script clash even if it never runs, unless they are the same", () => {
  const script = (...then: Call[]) => [{ name: "S", active: false, then }];
  const texts = { A: "One", B: "Two" };
  assert.deepEqual(summary(fileReport(script(caption("A"), caption("B")), texts)), ["cut-short A"]);
  assert.deepEqual(summary(fileReport(script(caption("A"), caption("A")), texts)), []);
});

Deno.test("a script that shows a caption on every frame is found, and its run ends", () => {
  const result = fileReport([{ name: "Loop", oneShot: false, then: [caption("A")] }], { A: "One" });
  assert.deepEqual(summary(result), ["cut-short A"]);
  assert.equal(result.languages[0].timeline?.length, 1000);
});

Deno.test("runaway subroutines are a finding, and the texts are still judged", () => {
  const plans: ScriptPlan[] = [
    { name: "Start", then: [["CALL_SUBROUTINE", "Again"], caption("Gone")] },
    { name: "Again", subroutine: true, oneShot: false, then: [["CALL_SUBROUTINE", "Again"]] },
  ];
  assert.deepEqual(summary(fileReport(plans)), ["syntax ", "missing-label Gone"]);
});

Deno.test("font specs that the game misreads or refuses are found", () => {
  const faultsOf = (spec: string, width = 800) =>
    findingsOf(
      fileReport(unreached(text("A", spec)), { A: "Hi" }, { sizes: [{ width, height: 4000 }] }),
    )
      .map(({ rule, message }) => `${rule} ${message}`).join();
  assert.equal(faultsOf("Times New Roman - Size:18 [Bold]"), "");
  assert.match(faultsOf("Arial - Size: 14"), /^font-spec .*size of 0. Write "Arial - Size:14"/);
  assert.match(faultsOf("Arial - Size:14 [bold]"), /not bold.*Write "Arial - Size:14 \[Bold\]"/);
  assert.match(faultsOf(""), /reads past its end/);
  assert.equal(faultsOf("Arial - Size:60"), "");
  assert.match(faultsOf("Arial - Size:60", 1920), /comes to 118 points/);
});

Deno.test("cinematic text may wrap, but not past the bottom or inside a word", () => {
  const texts = { Two: "word ".repeat(20), Three: "word ".repeat(30), Word: "x".repeat(71) };
  assert.deepEqual(
    summary(fileReport(unreached(text("Two"), text("Three"), text("Word")), texts)),
    [
      "too-many-lines Three",
      "too-wide Word",
    ],
  );
});

Deno.test("garbling is reported as what the game would show", () => {
  const messages = (call: Call, A: string) =>
    findingsOf(fileReport(unreached(call), { A })).map(({ message }) => message).join();
  assert.match(messages(caption("A"), "Zurück"), /"Zurück" as "ZurÃ¼ck". Save it as Western/);
  assert.match(messages(text("A"), "Привет"), /"Привет" as "\\x1f@825B"/);
  assert.match(messages(text("A"), "é"), /"é" as "\uffe9"/);
});

Deno.test("a map cannot override the game's label, but may repeat it", () => {
  assert.deepEqual(summary(fileReport(unreached(caption("GUI:Ok")), { "GUI:Ok": "Fine" })), [
    "duplicate-label GUI:Ok",
  ]);
  assert.deepEqual(summary(fileReport(unreached(caption("GUI:Ok")), { "GUI:Ok": "OK" })), []);
});

Deno.test("each language is judged with its own typing speed, and a stand-in font is noted", () => {
  const style = {
    captionSpeed: 0,
    captionDelayMs: 0,
    captionFont: { face: "Gulim", points: 12, bold: false },
  };
  const languages = [ENGLISH, { ...ENGLISH, language: "Korean", style }];
  const result = fileReport(unreached(caption("A", 1000)), { A: "x".repeat(30) }, { languages });
  assert.deepEqual(findingsOf(result).map(({ rule, language }) => [rule, language]), [[
    "cut-short",
    "English",
  ]]);
  assert.match(result.notes.join(), /"Gulim" is not installed/);
});

Deno.test("a caption of 0 or 1 ms only writes to the log, so it need not fit or be typed", () => {
  const plans = [{
    name: "S",
    then: [caption("Log", 0), caption("Log", 1), caption("Gone", 1), caption("A")],
  }];
  assert.deepEqual(summary(fileReport(plans, { Log: "x".repeat(200), A: "One" })), [
    "missing-label Gone",
  ]);
});

Deno.test("a caption that another script takes away too soon is cut short", () => {
  const [{ message }] = findingsOf(
    fileReport(timed(caption("A"), 10, caption("", 0)), { A: "One" }),
  );
  assert.match(message, /a script takes it away after 10/);
});

Deno.test("the labels of timers, counters and pop-ups are looked up, and so are scripts", () => {
  const then: Call[] = [
    ["DISPLAY_COUNTDOWN_TIMER", "t", "Timer"],
    ["DISPLAY_COUNTER", "n", "Counter"],
    ["INGAME_POPUP_MESSAGE", "Popup", 10, 10, 200, 1],
    ["ENABLE_SCRIPT", "Intor"],
    ["DISABLE_SCRIPT", "Harmless"],
  ];
  const result = fileReport([{ name: "Intro", then }]);
  assert.deepEqual(summary(result), [
    "missing-script Intor",
    "missing-label Timer",
    "missing-label Counter",
    "missing-label Popup",
  ]);
  assert.match(findingsOf(result)[0].message, /Did you mean "Intro"\? \(script "Intro"\)$/);
});

Deno.test("a finding names a script that can run, or says why none can", () => {
  const off = { name: "Off", active: false, then: [caption("A")] };
  const messageOf = (...plans: ScriptPlan[]) =>
    findingsOf(fileReport(plans, { A: "x".repeat(80) }))[0].message;
  assert.match(messageOf(off), /\(script "Off", which can never run: nothing enables it\)$/);
  assert.match(messageOf(off, { name: "On", then: [caption("A")] }), /\(script "On"\)$/);
});

Deno.test("a label with a blank at its end must be mended in the script", () => {
  const [{ message }] = findingsOf(fileReport(unreached(caption("A ")), { A: "One" }));
  assert.match(message, /remove the blank in the script \(/);
});

Deno.test("when most labels are missing, the main table may be the other game's", () => {
  const plans = unreached(...["A", "B", "C", "D"].map((label) => caption(label)));
  assert.match(
    fileReport(plans, { A: "One" }).notes.join(),
    /3 of its 4 labels are missing.*other game's/,
  );
  assert.deepEqual(fileReport(plans, { A: "One", B: "Two" }).notes, []);
});

Deno.test("fonts are scaled by the method that Language.ini chooses", () => {
  const sizes = [{ width: 3840, height: 2160 }];
  const rulesWith = (style: MapJob["languages"][0]["style"]) =>
    summary(
      fileReport(unreached(caption("A")), { A: "x".repeat(150) }, {
        sizes,
        languages: [{ ...ENGLISH, style }],
      }),
    );
  assert.deepEqual([rulesWith({}), rulesWith({ fontSizeMethod: "CLASSIC_NO_CEILING" })], [[], [
    "too-wide A",
  ]]);
});
