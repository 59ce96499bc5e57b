import assert from "node:assert/strict";
import { join } from "node:path";
import { cutscenes, replay } from "../../../../mod.ts";
import { openGenerals } from "../../../../server/games/generals/game.ts";
import { tempFolder } from "../../../support/folder.ts";
import { buildMap } from "../../../support/generals.ts";
import { corpus, systemTest } from "../../../support/needs.ts";

const FILES = {
  "a.map": buildMap([
    { name: "Start", then: [["DISPLAY_COUNTER", "kills", "Kills"]] },
    {
      name: "Ambush",
      if: [["TEAM_DESTROYED", "Scouts"]],
      then: [["DISPLAY_COUNTER", "kills", "Kills"], [
        "INGAME_POPUP_MESSAGE",
        "Run",
        50,
        25,
        200,
        1,
      ]],
    },
  ]),
  "map.str": 'Kills\n"Kills"\nEND\n\nRun\n"Fall back"\nEND\n',
};

systemTest(
  "counters and pop-ups are lines, and each line knows its place in map.str",
  [],
  async () => {
    using folder = tempFolder(FILES);
    const [, ambush] = await cutscenes(folder.path("a.map"));
    assert.deepEqual(ambush.lines.map(({ text, ms }) => [text, ms]), [["Kills", 0], [
      "Fall back",
      0,
    ]]);
    const map = await (await openGenerals({})).loadMap(folder.path("a.map"));
    assert.deepEqual(map.cutscenes!()[1].lines[1].textAt, {
      file: folder.path("map.str"),
      line: 5,
    });
  },
);

systemTest("a pop-up is at its script's place and width, and a click closes it", [], async () => {
  using folder = tempFolder(FILES);
  // At 1280x720 its middle is 640 + 200 / 2 across, and its button is under one line, from 180 down.
  const script = `mission "${
    folder.path("a.map")
  }"\ncutscene Ambush\nwait 1s\nclick 740 215\nwait 1s`;
  const { events } = await replay(script);
  assert.equal(events.find(({ event }) => event === "answer")?.button, "OK");
});

systemTest("every caption of a real mission is listed and reached", ["corpus"], async () => {
  const list = await cutscenes(join(corpus, "generals/maps/USA Africa Mission2"));
  const lines = list.flatMap(({ lines }) => lines);
  assert.equal(lines.filter(({ durationMs }) => durationMs !== null).length, 23);
  assert.deepEqual(lines.filter(({ ms }) => ms === null), []);
});
