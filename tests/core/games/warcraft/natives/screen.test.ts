import assert from "node:assert/strict";
import { jassFunction, main, playJass } from "../../../../support/jass.ts";

Deno.test("a scene's line is dialogue, looked up and without markup, and no movie", () => {
  const strings = new Map([[3, "Mal'Ganis"], [63, "|cffffcc00Come|r,|nprince."]]);
  const game = playJass(
    main(`call SetCinematicScene(0, null, "TRIGSTR_003", "TRIGSTR_063", 2, 1)
      call Say("TRIGSTR_007")
      call EndGame(false)`),
    { strings: (id) => strings.get(id) },
  );
  assert.deepEqual(game.story("dialogue", "message", "movie-queued", "movie-start"), [
    "dialogue Mal'Ganis Come,\nprince. TRIGSTR_063 2000",
    "message TRIGSTR_007 TRIGSTR_007 4100",
  ]);
  assert.match(game.warnings()[0], /no STRING 7/);
});

Deno.test("Escape goes to the map only while it hides the interface or holds control", () => {
  for (const take of ["ShowInterface(%, 0.5)", "EnableUserControl(%)"]) {
    const game = playJass(
      jassFunction("Skip", `call Say("skipped")\ncall ${take.replace("%", "true")}`) +
        main(`local trigger t = CreateTrigger()
          call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_END_CINEMATIC)
          call TriggerAddAction(t, function Skip)
          call ${take.replace("%", "false")}`),
    );
    game.key("Escape");
    game.tick();
    assert.deepEqual([game.said(), game.session.paused], [["skipped"], false]);
    game.key("Escape");
    assert(game.session.paused);
    assert.equal(game.story("letterbox").length, take.startsWith("Show") ? 2 : 0);
  }
});

function fadeTo(texture: string) {
  const game = playJass(main(`call SetCineFilterTexture("Masks\\\\${texture}.blp")
    call SetCineFilterStartColor(255, 0, 0, 0)
    call SetCineFilterEndColor(255, 0, 0, 255)
    call SetCineFilterDuration(2)
    call DisplayCineFilter(true)
    call TriggerSleepAction(3)
    call DisplayCineFilter(false)`));
  const eachSecond = [1, 2, 3].map(() => {
    game.tick(30);
    return game.imports().saveDisplay().fade;
  });
  return { eachSecond, story: game.story("fade") };
}

Deno.test("a fade tints its texture over time, and is traced once", () => {
  const { eachSecond, story } = fadeTo("White_mask");
  assert.deepEqual(eachSecond, [
    { blend: "normal", rgb: 0xff0000, opacity: 0.5, once: true },
    { blend: "normal", rgb: 0xff0000, opacity: 1, once: true },
    undefined,
  ]);
  assert.deepEqual(story, ["fade #ff0000 0 1 2000 White_mask normal 60 0"]);
  assert.equal(fadeTo("Black_mask").eachSecond[1]?.rgb, 0);
  assert.equal(fadeTo("Scope_Mask").eachSecond[1], undefined);
});

Deno.test("music comes from the race's playlist, and returns after a theme or a stop", () => {
  const game = playJass(
    main(`call SetPlayerRacePreference(Player(0), RACE_PREF_ORC)
      call SetMapMusic("Music", false, 1)
      call PlayThematicMusic("theme.mp3")
      call EndThematicMusic()
      call EndThematicMusic()
      call PlayMusic("a.mp3;b.mp3")
      call StopMusic(false)
      call ResumeMusic()`),
    { playlist: (name, race) => name === "Music" ? [`${race}1.mp3`, `${race}2.mp3`] : [] },
  );
  assert.deepEqual(
    game.events.filter(({ event }) => event === "music").map(({ name }) => name),
    ["Orc2.mp3", "theme.mp3", "Orc2.mp3", "a.mp3", null, "a.mp3"],
  );
});

const VICTORY_DIALOG = jassFunction(
  "Next",
  'call Say(B2S(GetClickedButton() != null))\ncall ChangeLevel("Maps\\\\Two.w3m", true)',
) + main(`local dialog d = DialogCreate()
  local trigger t = CreateTrigger()
  call DialogSetMessage(d, GetLocalizedString("GAMEOVER_VICTORY_MSG"))
  call TriggerRegisterDialogButtonEvent(t, DialogAddButton(d, GetLocalizedString("GAMEOVER_CONTINUE"), 0))
  call TriggerAddAction(t, function Next)
  call PauseGame(true)
  call DialogDisplay(Player(0), d, true)
  call DialogAddQuitButton(d, true, "Zurück", 0)`);

Deno.test("a dialog waits for a click, which fires that button's trigger", () => {
  const game = playJass(VICTORY_DIALOG);
  game.tick(100);
  assert.deepEqual(game.story("question", "menu-action"), ["question Victory! Continue, Zurück"]);
  game.click("Continue");
  game.tick();
  assert.deepEqual(game.story("message", "menu-action"), [
    "message true 3400",
    "menu-action changelevel Maps\\Two.w3m true",
  ]);
});

Deno.test("a dialog's quit button ends the game", () => {
  const game = playJass(VICTORY_DIALOG);
  game.click("Zurück");
  game.tick();
  assert.deepEqual(game.story("message", "menu-action"), ["menu-action endgame true"]);
});

const DEFEAT_DIALOG = jassFunction("Load", "call DisplayLoadDialog()") +
  main(`local dialog d = DialogCreate()
  local trigger t = CreateTrigger()
  call Say("Arthas has been slain.")
  call TriggerRegisterDialogButtonEvent(t, DialogAddButton(d, "Load", 0))
  call TriggerAddAction(t, function Load)
  call DialogDisplay(Player(0), d, true)`);

Deno.test("the defeat dialog keeps its reason in view, and comes back after Load", () => {
  const game = playJass(DEFEAT_DIALOG);
  const texts = () =>
    game.frame().placements.flatMap((each) =>
      each.kind === "sprite" && each.sprite.kind === "text" ? [each.sprite.text] : []
    );
  game.tick(1000);
  assert.deepEqual(texts(), ["Arthas has been slain.", "Load"]);
  game.click("Load");
  game.tick();
  assert.deepEqual(texts(), ["Arthas has been slain.", "There is no saved game to load.", "Load"]);
});
