import assert from "node:assert/strict";
import fc from "fast-check";
import { parseCampaignStrings } from "../../../core/text/campaign_list.ts";
import { splitFields } from "../../../core/text/sections.ts";
import { mutationTest } from "../../support/mutate.ts";

const PATCHED = String.raw`[Index]
// CampaignList="Nothing"
CampaignList="","","Coast","","Hills"

[Hills]
Header="Second Campaign"
Name="Over the Hills"
BackgroundFogColor=255,0,51,77
IntroCinematic=""
EndCinematic="Cinematic","Home Again","HillsEd"
Mission0="Chapter One","Up","Maps\Hills01.w3m"

[Coast]
Header="First Campaign"
Name="Along the Coast"
DefaultOpen=1
IntroCinematic="Introduction","The Tide","CoastIn"
OpenCinematic="Cinematic","The Storm","CoastOp"
Mission0="Chapter One, Part One",Sand, Too!","Maps\Coast01.w3m",1
Mission1="Interlude","Shells","Maps\Coast02.w3m" // A comment.
`;

const FIRST_RELEASE = String.raw`[Label]
InCinematic="Introduction"
EdCinematic="Cinematic"
[Tutorial]
Name="Lessons"
InCinematic="The Tide"
Title0="Chapter One"
Mission0="Sand"
File0="Coast01"
[Human]
EdCinematic="Home Again"
Title0="Chapter One"
Mission0="Up"
File0="Maps\Hills01.w3m"
[Orc]
Mission0="Down"
File0="Dale01.w3x"
`;

function parse(text: string, warnings: string[] = []) {
  const warn = (message: string) => warnings.push(message);
  return parseCampaignStrings(text, { file: "c.txt", edition: "tft", warn });
}

Deno.test("campaigns come in the list's order, and blanks in it take no number", () => {
  const [coast, hills, ...rest] = parse(PATCHED);
  assert.deepEqual(rest, []);
  assert.deepEqual(coast, {
    id: "Coast",
    edition: "tft",
    index: 0,
    header: "First Campaign",
    title: "Along the Coast",
    defaultOpen: true,
    missions: [
      {
        header: "Chapter One, Part One",
        title: "Sand, Too!",
        file: "Maps\\Coast01.w3m",
        open: true,
      },
      { header: "Interlude", title: "Shells", file: "Maps\\Coast02.w3m", open: false },
    ],
    intro: { header: "Introduction", title: "The Tide", file: "CoastIn" },
    opening: { header: "Cinematic", title: "The Storm", file: "CoastOp" },
    ending: undefined,
  });
  assert.deepEqual([hills.index, hills.defaultOpen, hills.intro], [1, false, undefined]);
  assert.equal(hills.ending?.file, "HillsEd");
});

Deno.test("line endings, a byte order mark, blanks and the case of keys change nothing", () => {
  const untidy = PATCHED.replace(/^(\w+)=/gm, (_, key) => ` ${key.toUpperCase()} = `)
    .replace(/","(?=\w)/g, '" , "').replaceAll("\n", " \r\n");
  assert.deepEqual(parse(`\ufeff${untidy}`), parse(PATCHED));
});

Deno.test("the first release's shape gives the same kind of rows", () => {
  const [tutorial, human, orc] = parse(FIRST_RELEASE);
  assert.deepEqual(tutorial.intro, {
    header: "Introduction",
    title: "The Tide",
    file: "TutorialIn",
  });
  assert.deepEqual(tutorial.missions, [
    { header: "Chapter One", title: "Sand", file: "Maps\\Campaign\\Coast01.w3m", open: true },
  ]);
  assert.deepEqual(human.ending, { header: "Cinematic", title: "Home Again", file: "HumanEd" });
  assert.equal(human.missions[0].file, "Maps\\Hills01.w3m");
  assert.equal(orc.missions[0].file, "Maps\\Campaign\\Dale01.w3x");
  assert.deepEqual([tutorial, human, orc].map((each) => each.defaultOpen), [true, true, false]);
});

Deno.test("what has to be left out is told with its line, and renumbers nothing", () => {
  const warnings: string[] = [];
  const text = PATCHED.replace('"","","Coast"', '"Lost","Coast"').replace("Mission1", "Mission2")
    .replace(',"HillsEd"', "");
  const campaigns = parse(text, warnings);
  assert.deepEqual(campaigns.map(({ index, missions }) => [index, missions.length]), [[1, 1], [
    2,
    1,
  ]]);
  assert.deepEqual(warnings, [
    "c.txt:3: there is no section [Lost]",
    "c.txt:20: [Coast] has no Mission1, so those from here on are left out",
    "c.txt:10: EndCinematic needs a header, a title and a file",
  ]);
});

Deno.test("a file with no campaign is refused", () => {
  assert.throws(() => parse("Hello"), /c.txt: It lists no campaign/);
});

Deno.test("a field survives a quote too few or too many", () => {
  assert.deepEqual(splitFields('"One,"Two","Three'), ["One", "Two", "Three"]);
  assert.deepEqual(splitFields('"The "Big" One","x"'), ['The "Big" One', "x"]);
  assert.deepEqual(splitFields("1 // Open."), ["1"]);
});

Deno.test("quoted fields read back as written, whatever commas they hold", () => {
  const field = fc.string({ unit: fc.constantFrom(..."ab, \\/'é=") }).map((text) => text.trim());
  fc.assert(
    fc.property(fc.array(field), (fields) => {
      assert.deepEqual(splitFields(fields.map((each) => `"${each}"`).join(",")), fields);
    }),
    { seed: 1 },
  );
});

mutationTest("CampaignStrings.txt", () => PATCHED + FIRST_RELEASE, (text) => parse(text));
