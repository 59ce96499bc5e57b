import assert from "node:assert/strict";
import { fieldByBlock, parseIni } from "../../../../core/games/generals/ini.ts";
import { counterStyleOf, styleOf, withMapIni } from "../../../../core/games/generals/style.ts";
import { mutationTest } from "../../../support/mutate.ts";

const UI = `InGameUI
  MilitaryCaptionColor = R:1 G:2 B:255 A:255
  MilitaryCaptionPosition = X:10 Y: 340 ; a comment
  MilitaryCaptionTitleFont = Courier New
  MilitaryCaptionTitlePointSize = 13
  MilitaryCaptionFont = Arial
  MilitaryCaptionDelayMS = 5
End`;

const LANGUAGE = `Language
  UnicodeFontName = "Arial Unicode MS"
  militarycaptionfont = "Times New Roman"14 yes;
  ;MilitaryCaptionSpeed = 9
  ResolutionFontAdjustment 0.5
  ResolutionFontSizeMethod = strict
End`;

const style = (ui: string, language: string) =>
  styleOf(parseIni(ui, "InGameUI.ini"), parseIni(language, "Language.ini"));

Deno.test("Language.ini overrides the fonts of InGameUI.ini, and alone sets the typing", () => {
  assert.deepEqual(style(UI, LANGUAGE), {
    fontAdjustment: 0.5,
    fontSizeMethod: "STRICT",
    unicodeFace: "Arial Unicode MS",
    captionTitleFont: { face: "Courier New", points: 13, bold: true },
    captionFont: { face: "Times New Roman", points: 14, bold: true },
    captionRgb: 0x0102ff,
    captionPosition: { x: 10, y: 340 },
    captionSpeed: 0,
  });
});

Deno.test("map.ini has the last word, and a font keeps what it does not set", () => {
  const mapIni = parseIni(
    `InGameUI
      MilitaryCaptionPointSize = 26
      MilitaryCaptionPosition = X:300 Y:40
      MilitaryCaptionSpeed = 5
      MessagePointSize = 16
      MessageColor2 = R:255 G:0 B:0
      MessagePosition = X:40 Y:90
      NamedTimerCountdownPosition = X:0.05 Y:.7
    End`,
    "map.ini",
  );
  assert.deepEqual(withMapIni(style(UI, LANGUAGE), mapIni), {
    ...style(UI, LANGUAGE),
    captionFont: { face: "Times New Roman", points: 26, bold: true },
    captionPosition: { x: 300, y: 40 },
    messages: {
      font: { face: "Arial", points: 16, bold: true },
      rgbs: [0xffffff, 0xff0000],
      position: { x: 40, y: 90 },
    },
  });
  assert.equal(withMapIni({}, mapIni).captionFont!.face, "Courier New");
  assert.deepEqual(counterStyleOf(mapIni).position, { x: 0.05, y: 0.7 });
});

Deno.test("with neither file, every default stands", () => {
  assert.deepEqual(style("", ""), {});
});

Deno.test("a value that cannot be read is refused with its line and the form to write", () => {
  assert.throws(
    () => style("", "Language\nResolutionFontAdjustment = 0,7"),
    /Language\.ini:2: Cannot read "0,7" as ResolutionFontAdjustment\n {2}hint: Write a number/,
  );
  assert.throws(() => style("MilitaryCaptionColor = white", ""), /InGameUI\.ini:1: .*\n.*R:255/);
  assert.throws(() => style("", "MilitaryCaptionFont = Arial 101 No"), /Language\.ini:1/);
});

Deno.test("block names are case-sensitive, and the later of two blocks wins", () => {
  const video = (name: string, file: string) =>
    `Video ${name}\r\n Filename = ${file} ;x\r\nEND\r\n`;
  const text = `${video("A", "old")}${video("a", "lower")}${video("A", "new")}Filename = outside`;
  const blocks = fieldByBlock(parseIni(text, "Video.ini"), "Video", "Filename");
  assert.deepEqual([...blocks], [["A", "new"], ["a", "lower"]]);
});

mutationTest("Generals INI", () => `${UI}\nVideo A\nFilename = a\nEnd\n${LANGUAGE}`, (text) => {
  fieldByBlock(parseIni(text, "a.ini"), "Video", "Filename");
  style(text, "");
  style("", text.slice(UI.length));
});
