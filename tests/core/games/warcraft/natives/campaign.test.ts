import assert from "node:assert/strict";
import { main, playJass } from "../../../../support/jass.ts";

Deno.test("a movie queued minutes ahead plays before EndGame", () => {
  const game = playJass(
    main('call PlayCinematic("HumanEd")\ncall TriggerSleepAction(116)\ncall EndGame(true)'),
  );
  game.tick(115 * 30);
  assert.deepEqual(game.story("movie-start"), []);
  game.tick(3 * 30);
  assert.deepEqual(game.story("movie-end", "menu-action", "frontend"), [
    "movie-end Movies\\HumanEd.mpq eof",
    "menu-action endgame true",
    "frontend",
  ]);
});

Deno.test("availability is stored for the map's edition, within a campaign's bounds", () => {
  const game = playJass(
    main(`call SetCampaignAvailable(2, true)
      call SetMissionAvailable(2, 0, true)
      call SetOpCinematicAvailable(2, false)
      call SetEdCinematicAvailable(1, true)
      call SetCustomCampaignButtonVisible(4, true)
      call SetMissionAvailable(2, 5000, true)
      call SetCampaignAvailable(-1, true)
      call ForceCampaignSelectScreen()`),
    { edition: "tft" },
  );
  assert.deepEqual(Object.fromEntries(game.session.progress), {
    "tft.campaign.2": "true",
    "tft.mission.2.0": "true",
    "tft.opening.2": "false",
    "tft.ending.1": "true",
    "tft.mission.0.4": "true",
  });
});

const VISITS = main(`local gamecache cache = InitGameCache("Campaigns.w3v")
  local integer visits = GetStoredInteger(cache, "hero", "VISITS")
  call Say(I2S(visits) + GetStoredString(cache, "Hero", "visits") + B2S(HaveStoredReal(cache, "Hero", "life")))
  call StoreInteger(cache, "Hero", "Visits", visits + 1)
  call StoreString(cache, "Hero", "Visits", " jäger ")
  call SaveGameCache(cache)
  call StoreReal(cache, "Hero", "life", 1)
  call TriggerSleepAction(1)
  call RestartGame(false)`);

Deno.test("what a game cache saved, and only that, is there when the map starts again", () => {
  const game = playJass(VISITS);
  game.tick(65);
  assert.deepEqual(game.said(), ["0false", "1 jäger false", "2 jäger false"]);
});

Deno.test("a damaged game cache reads as empty, with a warning", () => {
  const game = playJass(VISITS);
  game.session.presetProgress("roc.cache.campaigns.w3v", '[["hero", 1]]');
  game.tick(32);
  assert.deepEqual(game.said(), ["0false", "0false"]);
  assert.match(game.warnings()[0], /damaged/);
});

Deno.test("a game cache too large to keep is not saved", () => {
  const game = playJass(main(`local gamecache cache = InitGameCache("big")
    local integer i = 0
    loop
      call StoreString(cache, "m", I2S(i), "${"x".repeat(8000)}")
      set i = i + 1
      exitwhen i == 40
    endloop
    call Say(B2S(SaveGameCache(cache)))`));
  assert.deepEqual([game.said(), game.session.progress.size], [["false"], 0]);
});
