import assert from "node:assert/strict";
import { concatBytes, latin1Bytes } from "../../../../core/bytes.ts";
import { parseBlp } from "../../../../core/games/warcraft/blp.ts";
import { replay } from "../../../../mod.ts";
import { tempFolder } from "../../../support/folder.ts";
import { mutationTest } from "../../../support/mutate.ts";
import { systemTest } from "../../../support/needs.ts";
import { pixelsOf } from "../../../support/pixels.ts";
import { u32 } from "../../../support/starlancer.ts";

/** Two by two pixels of one colour. */
function buildBlp(rgb: number, bits = 0, alphas: number[] = []) {
  const header = new Uint8Array(156 + 1024);
  header.set(concatBytes([latin1Bytes("BLP1"), u32(1, bits, 2, 2, 4, 0, header.length)]));
  header.set(u32(rgb), 156 + 4);
  return concatBytes([header, Uint8Array.of(1, 1, 1, 1, ...alphas)]);
}

Deno.test("a BLP's palette is blue first, and its alpha has 0, 1, 4 or 8 bits", () => {
  const rgbaOf = (
    bits: number,
    ...alphas: number[]
  ) => [...parseBlp(buildBlp(0x010203, bits, alphas), "a.blp").rgba];
  const withAlphas = (...alphas: number[]) => alphas.flatMap((alpha) => [1, 2, 3, alpha]);
  assert.deepEqual(rgbaOf(0), withAlphas(255, 255, 255, 255));
  assert.deepEqual(rgbaOf(1, 0b0110), withAlphas(0, 255, 255, 0));
  assert.deepEqual(rgbaOf(4, 0xf0, 0x21), withAlphas(0, 255, 17, 34));
  assert.deepEqual(rgbaOf(8, 9, 8, 7, 6), withAlphas(9, 8, 7, 6));
});

mutationTest("BLP", () => buildBlp(1, 8, [1, 2, 3, 4]), (bytes) => parseBlp(bytes, "a.blp"));

systemTest(
  "a mission's button is the game's: plain, lit, and pushed until it is let go",
  [],
  async () => {
    using folder = tempFolder({
      "UI/CampaignStrings.txt":
        "[Index]\nCampaignList=Human\n[Human]\nDefaultOpen=1\nMissionOpen0=1\n" +
        'Title0="One"\nMission0="First"\nFile0="blank"\n',
      "UI/war3skins.txt": '[Default]\nCampaignButtonMission="UI\\Up.blp"\n' +
        'CampaignButtonMissionDown="UI\\Down.blp"\nCampaignButtonHighlight="UI\\Light.blp"\n' +
        'CampaignButtonCinematic="UI\\Damaged.blp"\n',
      "UI/up.blp": buildBlp(0x800000),
      "UI/down.blp": buildBlp(0x008000),
      "UI/light.blp": buildBlp(0x000040),
      "UI/damaged.blp": "BLP2",
    });
    const warnings: string[] = [];
    const script = "size 640x480\nscreenshot a\nmove 400 137\nscreenshot b\npress\nscreenshot c\n" +
      "release\nwait menu-action";
    const { screenshots } = await replay(script, {
      data: folder.root,
      warn: (it) => warnings.push(it),
    });
    const at = (137 * 640 + 132) * 4;
    const colors = screenshots.map(async (
      { png },
    ) => [...(await pixelsOf(png)).rgba.subarray(at, at + 3)]);
    assert.deepEqual(await Promise.all(colors), [[128, 0, 0], [128, 0, 64], [0, 128, 64]]);
    assert.match(warnings.join(), /damaged.blp.*The menu uses our own button/);
  },
);
