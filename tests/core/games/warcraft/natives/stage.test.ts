import assert from "node:assert/strict";
import { dialogueRows } from "../../../../../core/cinematic/draw_dialogue.ts";
import type { WarcraftMap } from "../../../../../core/games/warcraft/mission.ts";
import { soundLabels } from "../../../../../core/games/warcraft/sound_labels.ts";
import type { Scenery } from "../../../../../core/games/warcraft/terrain/scenery.ts";
import { jassFunction, main, playJass } from "../../../../support/jass.ts";

const GLOBALS = "globals\nunit mira\nunit guard\nendglobals\n";
const CAST = `set mira = CreateUnit(Player(0), 'Hmir', 0, 0, 0)
  set guard = CreateUnit(Player(1), 'hgua', 0, 300, 0)`;

/** Flat ground with two trees. It counts how often its set is made. */
function meadow() {
  const terrain = {
    columns: 2,
    rows: 2,
    origin: { x: -2000, y: -2000 },
    cellSize: 4000,
    heights: new Float32Array(4),
    interpolation: "bilinear",
    colors: new Uint32Array(4),
  };
  const tree = (x: number, prop: number) => ({
    id: "LTlt",
    x,
    y: 0,
    life: 100,
    scripted: prop === 1,
    prop,
  });
  const scenery = {
    sets: 0,
    terrain,
    destructables: [tree(100, 0), tree(900, 1)],
    set() {
      scenery.sets++;
      return { terrain, roads: [], props: [], personHeight: 115, colors: {} };
    },
  };
  return scenery as typeof scenery & Scenery;
}

function stage(body: string, functions = "", map: Partial<WarcraftMap> = {}) {
  const scenery = meadow();
  const config = jassFunction(
    "config",
    "call SetPlayerController(Player(1), MAP_CONTROL_COMPUTER)",
  );
  const locals =
    "local trigger t = CreateTrigger()\nlocal region r = CreateRegion()\nlocal group g = CreateGroup()";
  const game = playJass(GLOBALS + functions + config + main(`${locals}\n${CAST}\n${body}`), {
    scenery,
    ...map,
  });
  function shot() {
    const { backdrop } = game.frame();
    assert(backdrop.kind === "stage");
    return backdrop.shot;
  }
  return { ...game, scenery, shot };
}

const REPORT = jassFunction("Report", "call Say(I2S(R2I(GetUnitX(GetTriggerUnit()))))");
const WATCH_BRIDGE = `call RegionAddRect(r, Rect(540, -500, 640, 500))
  call TriggerRegisterEnterRegion(t, r, null)
  call TriggerRegisterLeaveRegion(t, r, null)
  call TriggerAddAction(t, function Report)`;

Deno.test("a unit walks straight at its speed, into and out of a region's cells", () => {
  const game = stage(`${WATCH_BRIDGE}\ncall IssuePointOrder(mira, "move", 900, 0)`, REPORT);
  game.tick(150);
  assert.deepEqual(game.saidWhen(), ["56 513", "74 675"]);
  assert.equal(game.scenery.sets, 0, "nobody has looked, so no set is made");
});

Deno.test("an enemy's walk sets a region off only in a scene", () => {
  for (const [userControl, events] of [[false, 2], [true, 0]]) {
    const game = stage(
      `${WATCH_BRIDGE}\ncall EnableUserControl(${userControl})
      call IssuePointOrder(guard, "attack", 900, 300)`,
      REPORT,
    );
    game.tick(150);
    assert.equal(game.said().length, events);
  }
});

Deno.test("a paused unit keeps its order, and units sent to one point stand apart", () => {
  const game = stage(`call PauseUnit(mira, true)
    call GroupEnumUnitsInRange(g, 0, 0, 400, null)
    call GroupPointOrder(g, "move", 200, 0)
    call TriggerSleepAction(2)
    call Say(R2S(GetUnitX(mira)))
    call PauseUnit(mira, false)`);
  game.tick(120);
  const [mira, guard] = game.shot().figures;
  const apart = Math.hypot(guard.x - mira.x, guard.y - mira.y);
  assert.deepEqual([game.said(), mira.x, mira.y, Math.round(apart)], [["0.000"], 200, 0, 62]);
});

Deno.test("a killed unit raises its events and falls, and a removed one leaves its groups", () => {
  const game = stage(
    `call TriggerRegisterUnitEvent(t, guard, EVENT_UNIT_DEATH)
    call TriggerRegisterPlayerUnitEvent(t, Player(1), EVENT_PLAYER_UNIT_DEATH, null)
    call TriggerAddAction(t, function Report)
    call KillUnit(guard)
    call KillUnit(guard)
    call GroupEnumUnitsOfPlayer(g, Player(0), null)
    call RemoveUnit(mira)
    call Say(B2S(FirstOfGroup(g) == null) + I2S(GetPlayerUnitCount(Player(1), true)))`,
    REPORT,
  );
  game.tick(30);
  assert.deepEqual(game.said(), ["0", "0", "true0"]);
  assert.deepEqual(game.shot().figures.map(({ fallen }) => fallen), [1]);
});

Deno.test("a unit that is set upon is wounded only while the scene lasts", () => {
  const life = "call Say(I2S(R2I(GetWidgetLife(mira))))";
  const attack = 'call IssueTargetOrder(guard, "attack", mira)';
  const game = stage(
    [
      attack,
      life,
      "call EnableUserControl(false)",
      attack,
      life,
      "call EnableUserControl(true)",
      life,
    ].join("\n"),
  );
  assert.deepEqual(game.said(), ["1000", "333", "1000"]);
});

Deno.test("without unit data, a building is one that the editor places as such", () => {
  const game = stage(
    `call CreateBuildingsForPlayer0()
    call CreateUnit(Player(0), 'hhut', 300, 0, 0)
    call Say(I2S(GetPlayerStructureCount(Player(0), true)))`,
    jassFunction("CreateBuildingsForPlayer0", "call CreateUnit(Player(0), 'hhut', -300, 0, 0)"),
  );
  assert.deepEqual(game.said(), ["2"]);
  assert.deepEqual(game.shot().figures.map(({ kind }) => kind), [
    "hero",
    "person",
    "building",
    "building",
  ]);
});

Deno.test("the speaker is marked while the line shows, and keeps the name it spoke under", () => {
  const game = stage(
    `call CreateUnit(Player(1), 'hgua', 200, 200, 0)
    call SetCinematicScene('hgua', null, "Gate Guard", "Halt!", 1, 1)
    call UnitAddIndicator(guard, 0, 0, 0, 0)`,
    "",
    { unitType: (id) => id === "Hmir" ? { properName: "Mira" } : {} },
  );
  const tags = () => game.shot().figures.map(({ name, speaking }) => `${name} ${speaking}`);
  assert.deepEqual(tags(), ["Mira false", "Gate Guard true", "undefined false"]);
  game.tick(31);
  assert.equal(tags()[1], "Gate Guard false");
});

Deno.test("the camera moves linearly, turns the short way, and can follow a unit", () => {
  const game = stage(`
    call PanCameraToTimed(600, 0, 2)
    call SetCameraField(CAMERA_FIELD_ROTATION, 350, 0)
    call SetCameraField(CAMERA_FIELD_ROTATION, 10, 2)
    call TriggerSleepAction(3)
    call SetCameraTargetController(guard, 10, 0, false)`);
  const rounded = (point: object) => Object.values(point).map((value) => Math.round(value) + 0);
  game.tick(30);
  const { eye, aim } = game.mission().camera!();
  assert.deepEqual([rounded(aim), rounded(eye)], [[300, 0, 0], [-623, 0, 1368]]);
  game.tick(61);
  assert.deepEqual(rounded(game.mission().camera!().aim), [10, 300, 0]);
});

Deno.test("an hour takes 20 s, fires its events, and stands still when suspended", () => {
  const game = stage(
    `call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 17.5)
    call SetTerrainFogEx(0, 1000, 4000, 0, 1, 0.5, 0)
    call TriggerRegisterGameStateEvent(t, GAME_STATE_TIME_OF_DAY, EQUAL, 18)
    call TriggerAddAction(t, function Dusk)
    call TriggerSleepAction(20)
    call SuspendTimeOfDay(true)`,
    jassFunction("Dusk", "call Say(I2S(R2I(GetFloatGameState(GAME_STATE_TIME_OF_DAY))))"),
  );
  game.tick(900);
  const { hour, fog } = game.shot();
  assert.deepEqual([game.said(), hour, fog], [["18"], 18.5, {
    color: 0xff8000,
    start: 1000,
    end: 4000,
  }]);
});

Deno.test("trees are found once each, and those that are killed are not drawn", () => {
  const game = stage(
    `call CreateDestructable('LTlt', 900, 0, 0, 1, 0)
    call EnumDestructablesInRect(GetWorldBounds(), null, function Fell)`,
    jassFunction(
      "Fell",
      "call Say(R2S(GetDestructableX(GetEnumDestructable())))\ncall KillDestructable(GetEnumDestructable())",
    ),
  );
  assert.deepEqual([game.said(), game.shot().hiddenProps], [["900.000", "100.000"], [1, 0]]);
});

Deno.test("voices are speech, a file is not started twice at once, and far sounds are silent", () => {
  const start = (file: string) =>
    `call StartSound(CreateSound("${file}", false, false, false, 0, 0, ""))`;
  const game = playJass(main(`local sound far = CreateSound("far.wav", false, true, true, 0, 0, "")
    call SetSoundPosition(far, 5000, 0, 0)
    call StartSound(far)
    ${["Sound\\\\Dialogue\\\\a.mp3", "horn.wav", "horn.wav"].map(start).join("\n")}`));
  assert.deepEqual(game.story("sound", "speech"), [
    "speech Sound\\Dialogue\\a.mp3",
    "sound horn.wav",
  ]);
});

const speak = (text: string) =>
  playJass(main(`call SetCinematicScene(0, null, "", "${text}", 5, 5)`));

Deno.test("dialogue keeps its colours, across rows", () => {
  const long = "word ".repeat(14).trim();
  const sprites = speak(`Go |cffff0000${long} north|r now||r`).frame().placements
    .flatMap((each) => each.kind === "sprite" && each.sprite.kind === "text" ? [each.sprite] : []);
  assert.deepEqual(sprites.map(({ text, color }) => `${color} ${text.slice(-10)}`), [
    "#ffffff Go ",
    "#ff0000  word word",
    "#ff0000 word north",
    "#ffffff  now|r",
  ]);
});

Deno.test("dialogue wraps as in the game's panel, and a sixth row is marked", () => {
  const measure = (text: string, { sizePx }: { sizePx: number }) => ({
    width: text.length * sizePx / 2,
    ascent: sizePx,
    descent: 0,
  });
  for (const [words, rows, fills] of [[70, 5, 2], [71, 6, 3]]) {
    const text = "word ".repeat(words);
    assert.equal(dialogueRows(text, measure).length, rows);
    assert.equal(
      speak(text).frame().placements.filter(({ kind }) => kind === "fill").length,
      fills,
    );
  }
});

Deno.test("a model cinematic and EndGame's argument are traced", () => {
  const game = playJass(main('call PlayModelCinematic("Duel.mdl")\ncall EndGame(false)'));
  assert.deepEqual(game.story("model-cinematic", "menu-action"), [
    "model-cinematic Duel.mdl",
    "menu-action endgame false",
  ]);
});

Deno.test("the passive neutral player is everyone's ally, and a random race is a race", () => {
  const game = playJass(
    "globals\nconstant integer PLAYER_NEUTRAL_PASSIVE = 15\nendglobals\n" +
      main(`call SetPlayerRacePreference(Player(1), RACE_PREF_RANDOM)
        call Say(B2S(IsUnitEnemy(CreateUnit(Player(15), 'nshe', 0, 0, 0), Player(0))))
        call Say(B2S(GetPlayerRace(Player(1)) == null))`),
  );
  assert.deepEqual(game.said(), ["false", "false"]);
});

Deno.test("a destructable that only the script makes is drawn until it is killed", () => {
  const game = playJass(
    main(`local destructable crate = CreateDestructableZ('LTcr', 50, 60, 0, 0, 2, 0)
      call CreateDestructable('LTlt', 900, 0, 0, 1, 0)
      call CreateDestructable('YTpb', 0, 0, 0, 1, 0)
      call TriggerSleepAction(1)
      call KillDestructable(crate)`),
    { scenery: meadow() },
  );
  const added = () => {
    const { backdrop } = game.frame();
    assert(backdrop.kind === "stage");
    return backdrop.shot.addedProps!.map(({ shape, x, y, height }) => [shape, x, y, height]);
  };
  assert.deepEqual(added(), [["crate", 50, 60, 116]]);
  game.tick(31);
  assert.deepEqual(added(), []);
});

Deno.test("a sound made from a label plays the first file that the game's table gives it", () => {
  const table = [
    ["SoundName", "FileNames", "DirectoryBase"],
    ["Bell", "One.wav,Two.wav", "Sound\\Town"],
    ["Horn", "Sound/Horn.flac", "_"],
  ].flatMap((row, y) => row.map((cell, x) => `C;X${x + 1};Y${y + 1};K"${cell}"`)).join("\r\n");
  const starts = ["bell", "Horn", "Unknown"]
    .map((label) => `call StartSound(CreateSoundFromLabel("${label}", false, false, false, 0, 0))`);
  const game = playJass(main(starts.join("\n")), { soundOf: soundLabels([table]) });
  assert.deepEqual(game.story("sound"), ["sound Sound\\Town\\One.wav", "sound Sound/Horn.flac"]);
});
