import assert from "node:assert/strict";
import fc from "fast-check";
import { parseScript } from "../../../core/script/parse.ts";
import { quote, splitTokens } from "../../../core/script/tokens.ts";
import { STARLANCER_ACTIONS } from "../../../core/settings/actions.ts";
import { defaultSettings } from "../../../core/settings/settings.ts";
import { mutationTest } from "../../support/mutate.ts";

const dialect = { settings: defaultSettings(STARLANCER_ACTIONS) };
const parse = (text: string) =>
  parseScript(text, "a.replay", dialect).map(({ command }) => command);
const words = (line: string) => splitTokens(line).map(({ text }) => text);

Deno.test("quotes hold blanks, quotes and #, and a backslash is an ordinary character", () => {
  assert.deepEqual(words(String.raw`a "b c" "say ""hi"" #1" d\e x="y z" "" # no`), [
    ...["a", "b c", 'say "hi" #1', "d\\e", "x=y z", ""],
  ]);
});

Deno.test("any one-line text reads back from its quoting", () => {
  fc.assert(fc.property(fc.string(), (text) => assert.deepEqual(words(quote(text)), [text])), {
    seed: 1,
  });
});

Deno.test("case, blank lines, tabs and line ends make no difference", () => {
  assert.deepEqual(
    parse("\r\n\tKEY shift+keye\r\n\r\nWait 2S  \rEXPECT NO Movie-End Reason=eof"),
    parse("key Shift+KeyE\nwait 2000ms\nexpect no movie-end reason=eof"),
  );
});

Deno.test("every fault is reported, with its place, a caret and a suggestion", () => {
  assert.throws(() => parse("key Escpae\nmap blank\n  wiat 2s"), {
    message: [
      'a.replay:1:5: No key is named "Escpae"',
      "  1 | key Escpae",
      "          ^^^^^^",
      '  hint: Did you mean "Escape"?',
      'a.replay:3:3: No command is named "wiat"',
      "  3 |   wiat 2s",
      "        ^^^^",
      '  hint: Did you mean "wait"?',
    ].join("\n"),
  });
});

const FAULTS = {
  "size 10x10": /not a display size/,
  "size 99999x480": /160x120 to 7680x4320/,
  "wait 2": /not a time/,
  "wait -1s": /not a time/,
  "wait 9999999m": /at most 24 hours/,
  "wait": /:1:6: The time or event is missing/,
  'click "AUDIO': /:1:7: This quote is never closed/,
  "click CONTROL DEVICES": /one word too many[^]*quotes/,
  "expect no movie-ned": /Did you mean "movie-end"/,
  "expect movie-end raeson=eof": /Did you mean "reason"/,
  "set Sound Fxvolum 3": /:1:11: [^]*Did you mean "Fxvolume"/,
  "set Sound Fxvolume loud": /:1:20: /,
  "screenshot ../up.png": /not inside the output folder/,
  "screenshot a.jpg": /is a PNG/,
  "\0\x01\x02": /binary file/,
};
for (const [script, message] of Object.entries(FAULTS)) {
  Deno.test(`${JSON.stringify(script)} is refused`, () =>
    assert.throws(() => parse(script), message));
}

Deno.test("a user's Game may have events of its own", () => {
  assert.equal(parseScript("wait Goal side=left", "a", { ownEvents: true }).length, 1);
});

mutationTest("script", () =>
  [
    "size 640x480\nmap blank # still\nseed 3\nset Sound Fxvolume 10\nprogress a b",
    'text "MAP:Intro" "Arial - Size:14 [Bold]" 5\nwait 2s\nkey Shift+KeyE\nclick "AUDIO"',
    "move 1 2\npad axis 0 -0.5\nlayout KeyQ=A\nplayer Bob\nlag 10\nscreenshot a/b.png",
    "queuemovie HumanEd\nchangelevel blank\nwait movie-end\nexpect no movie-end reason=eof",
  ].join("\n"), parse);
