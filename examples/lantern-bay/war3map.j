// Lantern Bay, an example map for Intermission. The words of its lines are in war3map.wts.
// It calls only the game's natives, so it runs without common.j and Blizzard.j.

globals
    unit udg_Maren = null
    unit udg_Tobin = null
    unit udg_Pip = null
    unit array udg_Villagers
    unit array udg_Boats
    boolean udg_Skipped = false
    rect gg_rct_Beach = null
    trigger gg_trg_Opening = null
    trigger gg_trg_Skip_Opening = null
    trigger gg_trg_Homecoming = null
    trigger gg_trg_Ending = null
endglobals

// Shows a line, marks its speaker, and waits until it has been said.
function Say takes unit who, string name, string words, real seconds returns nothing
    call SetCinematicScene(GetUnitTypeId(who), GetPlayerColor(GetOwningPlayer(who)), name, words, seconds, seconds)
    call UnitAddIndicator(who, 255, 255, 255, 255)
    call TriggerSleepAction(seconds)
endfunction

// Moves the camera to look at a point, from a compass direction and an angle above the ground.
function Shot takes real x, real y, real height, real distance, real rotation, real angle, real seconds returns nothing
    call PanCameraToTimed(x, y, seconds)
    call SetCameraField(CAMERA_FIELD_ZOFFSET, height, seconds)
    call SetCameraField(CAMERA_FIELD_TARGET_DISTANCE, distance, seconds)
    call SetCameraField(CAMERA_FIELD_ROTATION, rotation, seconds)
    call SetCameraField(CAMERA_FIELD_ANGLE_OF_ATTACK, 360 - angle, seconds)
    call SetCameraField(CAMERA_FIELD_FIELD_OF_VIEW, 90, 0)
    call SetCameraField(CAMERA_FIELD_FARZ, 10000, 0)
endfunction

// Fades the picture. At 255 it is black, and at 0 it is clear.
function Fade takes integer from, integer to, real seconds returns nothing
    call SetCineFilterTexture("ReplaceableTextures\\CameraMasks\\Black_mask.blp")
    call SetCineFilterBlendMode(BLEND_MODE_BLEND)
    call SetCineFilterStartColor(0, 0, 0, from)
    call SetCineFilterEndColor(0, 0, 0, to)
    call SetCineFilterDuration(seconds)
    call DisplayCineFilter(true)
endfunction

function Letterbox takes boolean on returns nothing
    call ShowInterface(not on, 0.5)
    call EnableUserControl(not on)
endfunction

function Place takes unit who, real x, real y, real facing returns nothing
    call SetUnitPosition(who, x, y)
    call SetUnitFacing(who, facing)
endfunction

function Walk takes unit who, real x, real y returns nothing
    call IssuePointOrder(who, "move", x, y)
endfunction

function Trig_Opening_Actions takes nothing returns nothing
    call Letterbox(true)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 16.0)
    call Fade(160, 0, 1.5)

    // Over the bay, towards the village.
    call Shot(300, 0, 380, 3300, 52, 7, 0)
    call Shot(-200, 400, 260, 1900, 78, 9, 9)
    call Walk(udg_Maren, -560, 600)
    call Walk(udg_Villagers[0], -720, 640)
    call Walk(udg_Villagers[1], -690, 790)
    call TriggerSleepAction(3)
    call Say(udg_Maren, "TRIGSTR_001", "TRIGSTR_006", 5.5)
    if udg_Skipped then
        return
    endif

    // The square.
    call Shot(-480, 560, 110, 680, 100, 10, 0)
    call Shot(-480, 560, 110, 560, 76, 9, 11)
    call Walk(udg_Pip, -380, 620)
    call Say(udg_Pip, "TRIGSTR_003", "TRIGSTR_007", 5.5)
    if udg_Skipped then
        return
    endif
    call Say(udg_Maren, "TRIGSTR_001", "TRIGSTR_008", 5.5)
    if udg_Skipped then
        return
    endif

    // From the village to the headland.
    call Shot(-380, 480, 170, 800, 338, 6, 0)
    call Shot(-380, 480, 180, 900, 330, 5, 6)
    call SetUnitFacing(udg_Maren, 320)
    call SetUnitFacing(udg_Pip, 320)
    call Say(udg_Pip, "TRIGSTR_003", "TRIGSTR_009", 6.0)
    if udg_Skipped then
        return
    endif

    // The climb.
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 17.2)
    call Place(udg_Maren, 2300, 50, 265)
    call Place(udg_Pip, 2420, 120, 265)
    call Place(udg_Villagers[0], 2270, 260, 265)
    call Place(udg_Villagers[1], 2260, 400, 275)
    call Walk(udg_Maren, 2130, -1130)
    call Walk(udg_Pip, 2130, -1020)
    call Walk(udg_Villagers[0], 2080, -900)
    call Walk(udg_Villagers[1], 2170, -830)
    call SetUnitMoveSpeed(udg_Pip, 170)
    call Shot(2280, -150, 190, 1100, 246, 5, 0)
    call Shot(2150, -950, 330, 1400, 246, 3, 8)
    call Say(udg_Maren, "TRIGSTR_001", "TRIGSTR_010", 6.0)
    call TriggerSleepAction(2)
    if udg_Skipped then
        return
    endif

    // At the lighthouse, with the bay behind.
    call Shot(2130, -1130, 175, 560, 166, 9, 0)
    call Shot(2130, -1130, 175, 520, 150, 8, 11)
    call Say(udg_Tobin, "TRIGSTR_002", "TRIGSTR_011", 6.0)
    if udg_Skipped then
        return
    endif
    call Say(udg_Maren, "TRIGSTR_001", "TRIGSTR_012", 5.0)
    if udg_Skipped then
        return
    endif

    // From the sea, as the boats turn for home.
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 17.9)
    call Walk(udg_Boats[0], -100, -700)
    call Walk(udg_Boats[1], 400, -850)
    call Walk(udg_Boats[2], -550, -900)
    call Shot(1200, -1500, 430, 2500, 38, 5, 0)
    call Shot(1000, -1300, 450, 2400, 52, 6, 12)
    call Say(udg_Pip, "TRIGSTR_003", "TRIGSTR_013", 5.0)
    if udg_Skipped then
        return
    endif
    call Say(udg_Tobin, "TRIGSTR_002", "TRIGSTR_014", 5.0)
    if udg_Skipped then
        return
    endif
    call DisableTrigger(gg_trg_Skip_Opening)
    call TriggerExecute(gg_trg_Ending)
endfunction

// Escape ends the opening, and leaves the player in the village.
function Trig_Skip_Opening_Actions takes nothing returns nothing
    call DisableTrigger(gg_trg_Skip_Opening)
    set udg_Skipped = true
    call EndCinematicScene()
    call Letterbox(false)
    call Place(udg_Maren, -500, 560, 270)
    call ResetToGameCamera(0)
    call PanCameraToTimed(-500, 560, 0)
endfunction

function Trig_Homecoming_Conditions takes nothing returns boolean
    return GetEnteringUnit() == udg_Maren
endfunction

// This scene waits for play: it starts when Maren walks down to the beach.
function Trig_Homecoming_Actions takes nothing returns nothing
    call DisableTrigger(gg_trg_Homecoming)
    call Letterbox(true)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 8.0)
    call Fade(255, 0, 1)
    call Place(udg_Maren, -400, 90, 290)
    call Place(udg_Tobin, -280, 110, 230)
    call Place(udg_Pip, -330, 520, 260)
    call Place(udg_Boats[0], 50, -400, 120)
    call Place(udg_Boats[1], 520, -620, 160)
    call Place(udg_Boats[2], -900, -600, 60)
    call Walk(udg_Pip, -510, 70)
    call Shot(-380, 60, 140, 1050, 80, 9, 0)
    call Shot(-380, 60, 130, 700, 90, 8, 6)
    call TriggerSleepAction(1)
    call Say(udg_Tobin, "TRIGSTR_002", "TRIGSTR_015", 5.0)
    call Shot(-380, 40, 140, 560, 312, 5, 0)
    call Shot(-380, 40, 150, 660, 320, 5, 9)
    call Say(udg_Maren, "TRIGSTR_001", "TRIGSTR_016", 5.0)
    call Say(udg_Pip, "TRIGSTR_003", "TRIGSTR_017", 4.0)
    call Letterbox(false)
    call ResetToGameCamera(1)
endfunction

// A queued movie plays when the map ends.
function Trig_Ending_Actions takes nothing returns nothing
    call Fade(0, 255, 1.5)
    call TriggerSleepAction(1.5)
    call PlayCinematic("LanternBay")
    call EndGame(false)
endfunction

function CreateUnits takes nothing returns nothing
    set udg_Maren = CreateUnit(Player(1), 'H000', -1350, 1330, 315)
    set udg_Villagers[0] = CreateUnit(Player(1), 'h003', -1500, 1400, 315)
    set udg_Villagers[1] = CreateUnit(Player(1), 'h003', -1450, 1510, 315)
    set udg_Pip = CreateUnit(Player(4), 'h002', 60, 660, 190)
    set udg_Tobin = CreateUnit(Player(0), 'h001', 2070, -1270, 70)
    set udg_Boats[0] = CreateUnit(Player(0), 'h004', 300, -2050, 105)
    set udg_Boats[1] = CreateUnit(Player(5), 'h004', 800, -2300, 110)
    set udg_Boats[2] = CreateUnit(Player(4), 'h004', -150, -2150, 95)
endfunction

function CreateTriggers takes nothing returns nothing
    local region beach = CreateRegion()

    set gg_trg_Opening = CreateTrigger()
    call TriggerAddAction(gg_trg_Opening, function Trig_Opening_Actions)

    set gg_trg_Skip_Opening = CreateTrigger()
    call TriggerRegisterPlayerEvent(gg_trg_Skip_Opening, Player(1), EVENT_PLAYER_END_CINEMATIC)
    call TriggerAddAction(gg_trg_Skip_Opening, function Trig_Skip_Opening_Actions)

    set gg_rct_Beach = Rect(-640, -32, -160, 160)
    call RegionAddRect(beach, gg_rct_Beach)
    set gg_trg_Homecoming = CreateTrigger()
    call TriggerRegisterEnterRegion(gg_trg_Homecoming, beach, null)
    call TriggerAddCondition(gg_trg_Homecoming, Condition(function Trig_Homecoming_Conditions))
    call TriggerAddAction(gg_trg_Homecoming, function Trig_Homecoming_Actions)

    set gg_trg_Ending = CreateTrigger()
    call TriggerRegisterPlayerEvent(gg_trg_Ending, Player(1), EVENT_PLAYER_VICTORY)
    call TriggerAddAction(gg_trg_Ending, function Trig_Ending_Actions)
endfunction

function main takes nothing returns nothing
    call SuspendTimeOfDay(true)
    call CreateUnits()
    call CreateTriggers()
    call TriggerExecute(gg_trg_Opening)
endfunction

function config takes nothing returns nothing
    call SetMapName("TRIGSTR_018")
    call SetPlayers(1)
    call DefineStartLocation(0, -500, 560)
    call SetPlayerStartLocation(Player(1), 0)
    call SetPlayerController(Player(1), MAP_CONTROL_USER)
endfunction
