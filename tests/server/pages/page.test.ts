import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { proofread } from "../../../server/proofread/proofread.ts";
import { tempFolder } from "../../support/folder.ts";
import { buildMap, buildStr } from "../../support/generals.ts";
import { systemTest } from "../../support/needs.ts";
import { pixelsOf } from "../../support/pixels.ts";

const TAGGED = "<script>A</script>";

async function pageOf(options: Parameters<typeof proofread>[1] = {}): Promise<string> {
  using folder = tempFolder({
    "a.map": buildMap([
      { name: "<b>", then: [["SHOW_MILITARY_CAPTION", TAGGED, 5000], ["SET_TIMER", "t", 300]] },
      {
        name: "Next",
        if: [["TIMER_EXPIRED", "t"]],
        then: [["SHOW_MILITARY_CAPTION", "Wide", 9000]],
      },
    ]),
    "map.str": buildStr({ [TAGGED]: 'A "<i>" & B', Wide: "x".repeat(90) }),
  });
  await proofread([folder.root], { ...options, html: folder.path("out/page.html") });
  return folder.read("out/page.html");
}

/** The rightmost column that holds some of the white text. */
async function rightmostInk(source: string): Promise<number> {
  const { rgba: data, width } = await pixelsOf(Buffer.from(source, "base64"));
  const inked = data.keys().filter((at) => at % 4 === 0 && data[at] > 128);
  return inked.reduce((most, at) => Math.max(most, at / 4 % width), 0);
}

systemTest(
  "the page has the faults first, a picture of each caption, and the timeline",
  [],
  async () => {
    const page = await pageOf();
    const pictures = [...page.matchAll(/src="data:image\/png;base64,(.*?)"/g)].map(([, data]) =>
      data
    );
    const [wide, fine] = await Promise.all(pictures.map(rightmostInk));
    assert(wide >= 795 && fine > 100 && fine < 150, `${wide} ${fine}`);
    assert(page.indexOf("too-wide") < page.indexOf("<table>"));
    assert.match(page, /<td>0:10\.0<\/td><td>300<\/td>.*?<a href="#text-1">Wide</s);
    assert.doesNotMatch(page, /(src|href)="(?!data:|#)/);
  },
);

systemTest("a map's text stays text on the page", [], async () => {
  const page = await pageOf();
  assert.doesNotMatch(page, /<(script|i|b)>/);
  assert(page.includes("&lt;script&gt;A"));
});

systemTest("the page follows the sizes asked for and the rules ignored", [], async () => {
  const sizes = [{ width: 800, height: 600 }, { width: 1920, height: 1080 }];
  const page = await pageOf({ sizes, ignore: ["too-wide"] });
  assert.deepEqual(
    page.match(/ width="\d+"/g),
    [800, 1920, 800, 1920].map((it) => ` width="${it}"`),
  );
  assert.match(page, /<h1>No findings in 1 file/);
});
