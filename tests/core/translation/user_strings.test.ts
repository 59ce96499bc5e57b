import assert from "node:assert/strict";
import { userStringsOf } from "../../../core/translation/user_strings.ts";

Deno.test("a campaign map's translation is not shown in a map whose name ends in the same way", () => {
  const strings = userStringsOf([
    { label: "Elf1.w3x|TRIGSTR_1", source: "Hold", translation: "Halt" },
    { label: "NightElf1.w3x|TRIGSTR_1", source: "Hold", translation: "Warte" },
  ]);
  const shownIn = (file: string) => strings("TRIGSTR_1", { text: "Hold", file });

  assert.equal(shownIn("/maps/a.w3n:Elf1.w3x:war3map.wts"), "Halt");
  assert.equal(shownIn("/maps/a/ELF1.w3x/war3map.wts"), "Halt");
  assert.equal(shownIn("/maps/a.w3n:NightElf1.w3x:war3map.wts"), "Warte");
  assert.equal(shownIn("/maps/a.w3n:HighElf1.w3x:war3map.wts"), undefined);
});
