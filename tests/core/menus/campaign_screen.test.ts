import assert from "node:assert/strict";
import type { Campaign } from "../../../core/campaign/campaign.ts";
import { openCampaignScreen } from "../../../core/menus/campaign_screen.ts";
import { Rig } from "./rig.ts";

function campaign(id: string, index: number, more: Partial<Campaign> = {}): Campaign {
  const row = (title: string) => ({ header: "Part", title, file: `${id}${title}` });
  return {
    id,
    index,
    edition: "roc",
    header: `${id} Campaign`,
    title: `${id} Story`,
    defaultOpen: index === 0,
    intro: row("In"),
    opening: row("Op"),
    ending: row("Ed"),
    missions: [{ ...row("01"), open: true }, { ...row("02"), open: false }],
    ...more,
  };
}

const TWO = [campaign("Human", 0), campaign("Orc", 1)];

function front(
  { stored = {}, ...options }:
    & Partial<Parameters<typeof openCampaignScreen>[1]>
    & { stored?: Record<string, string> } = {},
): Rig {
  const progress = (key: string) => stored[key];
  const usual = { campaigns: TWO, progress, unlockAll: false, movies: true };
  return new Rig((owner) => openCampaignScreen(owner, { ...usual, ...options }));
}

Deno.test("the front end lists the open campaigns, then one's rows, and goes back", () => {
  const rig = front();
  assert.deepEqual(rig.labels(), ["Human Story"]);
  assert.deepEqual(rig.click("Human Story").labels(), ["In", "Op", "01", "BACK"]);
  assert.deepEqual(rig.click("BACK").labels(), ["Human Story"]);
  assert.deepEqual(rig.click("Human Story").key("Escape").labels(), ["Human Story"]);
});

Deno.test("a double-click on a campaign does not start its first row", () => {
  const rig = front().click("Human Story").send({ kind: "press", again: true }).release();
  assert.deepEqual([rig.highlighted(), rig.effects()], ["In", []]);
});

Deno.test("a camera row plays its movie, and a mission's row starts its map", () => {
  const rig = front({ campaign: "Human" });
  assert.deepEqual([rig.shapes("camera").length, rig.item("Op").state], [2, "movie, Part"]);
  assert.deepEqual(rig.click("Op").click("01").effects(), [
    { kind: "play-movie", movie: "HumanOp" },
    { kind: "start-map", map: "Human01" },
  ]);
});

Deno.test("scripts unlock campaigns, missions and End apart, and the screen follows at once", () => {
  const stored: Record<string, string> = {};
  const rig = front({ stored, campaign: "Human" }).move(1, 1);
  stored["roc.ending.0"] = "true";
  assert.deepEqual(rig.labels(), ["In", "Op", "01", "Ed", "BACK"]);
  Object.assign(stored, { "roc.mission.0.1": "true", "roc.opening.0": "false" });
  assert.deepEqual(rig.labels(), ["In", "01", "02", "Ed", "BACK"]);
  Object.assign(stored, { "roc.campaign.0": "false", "roc.campaign.1": "true" });
  assert.deepEqual(rig.click("BACK").labels(), ["Orc Story"]);
});

Deno.test("progress in one edition opens nothing in another", () => {
  assert.deepEqual(front({ stored: { "tft.campaign.1": "true" } }).labels(), ["Human Story"]);
});

Deno.test("a locked campaign has no rows, and says how to see them", () => {
  const rig = front({ campaign: "Orc" });
  assert.deepEqual(rig.labels(), ["BACK"]);
  assert.ok(rig.texts().some(({ text }) => text.includes("--unlock-all")));
});

Deno.test("unlocking all shows every row in order, but no camera row without movies", () => {
  const all = { campaign: "Orc", unlockAll: true, stored: { "roc.opening.1": "false" } };
  assert.deepEqual(front(all).labels(), ["In", "Op", "01", "02", "Ed", "BACK"]);
  assert.deepEqual(front({ ...all, movies: false }).labels(), ["01", "02", "BACK"]);
});

Deno.test("a game's only campaign opens on its rows, with nowhere to go back to", () => {
  assert.deepEqual(front({ campaigns: [TWO[1]] }).key("Escape").labels(), ["In", "Op", "01"]);
});

Deno.test("with no campaign the screen says what to do", () => {
  const rig = front({ campaigns: [] }).key("Enter", "ArrowDown", "Escape");
  assert.ok(rig.texts().some(({ text }) => text.includes("--mission")));
});

Deno.test("a campaign is named by id, title or edition and id; a slip gets a suggestion", () => {
  const campaigns = [...TWO, campaign("Human", 0, { edition: "tft", title: "Sequel" })];
  const titleOf = (name: string) => front({ campaigns, campaign: name }).texts()[0].text;
  assert.equal(titleOf("human"), "Human Campaign: Human Story");
  assert.equal(titleOf("TFT/Human"), "Human Campaign: Sequel");
  assert.equal(titleOf("sequel"), "Human Campaign: Sequel");
  assert.throws(() => titleOf("Humen"), /no campaign named "Humen"\n.*Did you mean "Human"/);
});

Deno.test("a long list scrolls, and long titles stay inside it", () => {
  const missions = Array.from({ length: 128 }, (_, at) => (
    {
      header: "장".repeat(300),
      title: `${at} ${"로데론 ".repeat(50)}`,
      file: `map${at}`,
      open: true,
    }
  ));
  const rig = front({ campaigns: [campaign("Human", 0, { missions })], movies: false });
  const [, , right] = rig.box(missions[0].title);
  assert.ok(rig.texts().slice(2).every(({ x, width }) => x + width <= right));
  assert.match(rig.item(missions[8].title).state, /hidden/);
  rig.key("ArrowDown", "End", "Enter");
  assert.deepEqual(rig.effects(), [{ kind: "start-map", map: "map127" }]);
});
