// The script language: one row a command. Help and the manual's table are made from these rows.
import { LARGEST_SIZE, type Point } from "../frame/geometry.ts";
import { MAX_FINGER_PX, PAD_AXES, PAD_BUTTONS } from "../input.ts";
import type { PlayerMessage } from "../session/ports.ts";
import type { MissionCommand } from "../session/session.ts";
import { withEntry } from "../settings/stored.ts";
import type { Arguments } from "./arguments.ts";
import type { Command, CommandRow, Dialect } from "./command.ts";
import { eventName, type EventPattern, fieldName } from "./events.ts";
import { keyCode, keyCodes } from "./keys.ts";
import { missionCommands } from "./mission_commands.ts";
import { DAY_MS, parseDuration, parseScreenshotFile, parseSize } from "./values.ts";

const row = (usage: string, summary: string, parse: CommandRow["parse"]) => ({
  usage,
  summary,
  parse,
});
const send = (...messages: PlayerMessage[]): Command => ({ kind: "send", messages });
const inFrame = (run: MissionCommand): Command => ({ kind: "in-frame", run });
const down = (code: string) => ({ kind: "keydown", code }) as const;
const up = (code: string) => ({ kind: "keyup", code }) as const;

/** The commands, by group. A command's name is the first word of its usage. */
export const COMMAND_GROUPS: Readonly<Record<string, readonly CommandRow[]>> = {
  "Set-up": [
    row(
      "size WxH",
      "Sets the display's size",
      (args) => send({ kind: "resize", ...args.as("The size", parseSize) }),
    ),
    row("map NAME|FILE", "Starts a map. `blank` is built in", (args) => (
      { kind: "map", name: args.name("The map") }
    )),
    row("mission NAME|FILE [no-pause-menu]", "Starts a map as `serve --mission` does", (args) => (
      {
        kind: "map",
        name: args.name("The map"),
        ending: args.flag("no-pause-menu") ? "again" : "menu",
      }
    )),
    row("seed N", "Seeds the random numbers; 0 unless set", (args) => {
      const seed = args.integer("The seed", 0, 2 ** 32 - 1);
      return { kind: "prepare", prepare: (session) => session.seed(seed) };
    }),
    row("set SECTION KEY VALUE", "Changes a setting, as `starlancer.ini` names it", parseSetting),
    row("progress KEY VALUE", "Sets a value of the campaign's progress", (args) => {
      const [key, value] = [args.name("The key"), args.text("The value")];
      return { kind: "prepare", prepare: (session) => session.presetProgress(key, value) };
    }),
  ],

  "Time": [
    row(
      "wait 2s|500ms|30f|EVENT [FIELD=VALUE ...]",
      "Lets time pass, or waits up to 20 minutes for the earliest such event not yet waited for",
      (args, dialect) =>
        /^[-+.\d]/.test(args.peek()?.text ?? "0")
          ? { kind: "wait", ms: args.as("The time or event", parseDuration) }
          : { kind: "wait-for", pattern: parsePattern(args, dialect) },
    ),
    row("seek 2s|500ms|30f", "Jumps to that time in the running map, or else the movie", (args) => {
      const ms = args.as("The time", parseDuration);
      return { kind: "prepare", prepare: (session) => session.seek(ms) };
    }),
  ],

  "Input": [
    row("key CODE", "Presses and releases a key, such as `Escape` or `Shift+KeyE`", (args) => {
      const codes = args.as("The key", keyCodes);
      return send(...codes.map(down), ...codes.toReversed().map(up));
    }),
    row("keydown CODE", "Holds a key", (args) => send(...args.as("The key", keyCodes).map(down))),
    row("keyup CODE", "Releases it", (args) => send(...args.as("The key", keyCodes).map(up))),
    row('move X Y|"LABEL"', "Moves the pointer to a pixel or a menu item", (args) => (
      { kind: "point", target: parseTarget(args), click: false }
    )),
    row('click X Y|"LABEL"', "Moves there, presses and releases", (args) => (
      { kind: "point", target: parseTarget(args), click: true }
    )),
    row(
      "press [again]",
      "Holds the pointer's button. `again` is a double-click's second press",
      (args) => send(args.flag("again") ? { kind: "press", again: true } : { kind: "press" }),
    ),
    row("release", "Releases it", () => send({ kind: "release" })),
    row(
      "finger PX",
      "Makes the pointer a finger that is so many pixels wide, or with 0 a mouse",
      (args) => send({ kind: "finger", px: args.integer("The width", 0, MAX_FINGER_PX) }),
    ),
    row(
      "wheel N",
      "Turns the wheel; positive scrolls down",
      (args) =>
        send({ kind: "wheel", notches: args.integer("The number of notches", -1000, 1000) }),
    ),
    row(
      "pad button|axis N VALUE",
      "Works a gamepad. `pad on|rumble|off` plugs it in or out",
      parsePad,
    ),
    row(
      'type "TEXT"',
      "Types into the chat line",
      (args) => send({ kind: "type", text: args.text("The text") }),
    ),
    row("blur", "Takes the focus from the window", () => send({ kind: "blur" })),
    row("focus", "Gives it back", () => send({ kind: "focus" })),
    row("pause", "Clicks the viewer's pause and skip control", () => send({ kind: "pause" })),
    row("resume", "Clicks its Resume control", () => send({ kind: "resume" })),
    row("settings", "Clicks its Settings control", () => send({ kind: "settings" })),
    row(
      "captions on|off",
      "Switches movie captions",
      (args) => send({ kind: "captions", on: args.choice("on", "off") === "on" }),
    ),
    row(
      "layout CODE=NAME ...",
      "Names keys as a keyboard layout does",
      (args) => send({ kind: "layout", names: Object.fromEntries(args.pairs(keyCode)) }),
    ),
  ],

  "As a mission's script would": [
    row(
      "queuemovie NAME",
      "Queues a movie to play before the next menu action",
      (args) => inFrame(missionCommands.queueMovie(args.name("The movie"))),
    ),
    row("changelevel NAME", "Changes map, after the queued movies", (args) => {
      const map = args.name("The map");
      return {
        kind: "in-frame",
        run: missionCommands.menuAction({ kind: "changelevel", map }),
        map,
      };
    }),
    row(
      "endgame",
      "Returns to the front end, after the queued movies",
      () => inFrame(missionCommands.menuAction({ kind: "endgame" })),
    ),
    row("text LABEL FONT SECONDS", "Shows cinematic text", (args) => {
      const [label, font] = [args.text("The label"), args.text("The font")];
      const seconds = args.number("The seconds", -DAY_MS / 1000, DAY_MS / 1000);
      return inFrame(
        missionCommands.inMap((imports) => imports.cinematicText(label, font, seconds)),
      );
    }),
    row("caption LABEL MS", "Types out a military caption", (args) => {
      const [label, ms] = [
        args.text("The label"),
        args.number("The milliseconds", -DAY_MS, DAY_MS),
      ];
      return inFrame(missionCommands.inMap((imports) => imports.caption(label, ms)));
    }),
    row("letterbox on|off", "Shows or hides the bars", (args) => {
      const on = args.choice("on", "off") === "on";
      return inFrame(missionCommands.inMap((imports) => imports.letterbox(on)));
    }),
  ],

  "Console": [
    row("playmovie NAME", "Plays a movie now; the mission freezes behind it", (args) => (
      { kind: "playmovie", name: args.name("The movie") }
    )),
    row("cutscene NAME", "Starts the running map again, at one of its cutscenes", (args) => {
      const name = args.name("The cutscene's name");
      return { kind: "prepare", prepare: (session) => session.playCutscene(name) };
    }),
    row("restart", "Starts the running map again, from its start", () => (
      { kind: "prepare", prepare: (session) => session.restartMap() }
    )),
    row("camera", "Traces a `camera` event for the frame last run", () => (
      { kind: "prepare", prepare: (session) => session.traceCamera() }
    )),
    row("win", "Wins the mission, in its next frame", () => inFrame(missionCommands.win)),
    row(
      "trigger NAME",
      "Fires one of the map's scripts, in its next frame",
      (args) => inFrame(missionCommands.trigger(args.name("The script's name"))),
    ),
  ],

  "Several players": [
    row("player NAME", "Selects the player whom input is from, joining them if new", (args) => (
      { kind: "player", name: args.name("The name") }
    )),
    row(
      "lag MS",
      "Sets their one-way delay",
      (args) => send({ kind: "lag", ms: args.number("The milliseconds", 0, DAY_MS) }),
    ),
    row(
      "away",
      "Releases all that they hold, as a reload of their page does",
      () => send({ kind: "away" }),
    ),
    row("disconnect", "Loses their connection", () => send({ kind: "lost" })),
    row("leave", "Takes them out of the room for good", () => send({ kind: "leave" })),
  ],

  "Checks": [
    row("screenshot FILE", "Saves what the player sees as a PNG, under `--out`", (args) => (
      { kind: "screenshot", file: args.as("The file", parseScreenshotFile) }
    )),
    row(
      "expect [no] EVENT [FIELD=VALUE ...]",
      "Fails unless such an event has happened, or with `no`, if one has",
      (args, dialect) => ({
        kind: "expect",
        present: !args.flag("no"),
        pattern: parsePattern(args, dialect),
      }),
    ),
  ],
};

/** Every command, by its name. */
export const COMMANDS: ReadonlyMap<string, CommandRow> = new Map(
  Object.values(COMMAND_GROUPS).flat().map((row) => [row.usage.split(" ")[0], row]),
);

function parsePattern(args: Arguments, { ownEvents }: Dialect): EventPattern {
  const event = args.as("The event", (name) => eventName(name, ownEvents));
  return { event, fields: args.pairs((name) => fieldName(event, name)) };
}

function parseSetting(args: Arguments, { settings }: Dialect): Command {
  const section = args.name("The section");
  const checked = (key: string, value: string) => {
    if (settings) withEntry(settings, { section, key, value });
    return { section, key, value };
  };
  // 0 is valid for every setting, so an error here is in the section or the key.
  const { key } = args.as("The key", (key) => checked(key, "0"));
  return send({ kind: "set", entry: args.as("The value", (value) => checked(key, value)) });
}

function parseTarget(args: Arguments): Point | string {
  const first = args.peek();
  if (!first || first.quoted || !/^-?[\d.]/.test(first.text)) {
    return args.name("The place or label");
  }
  return {
    x: args.integer("X", 0, LARGEST_SIZE.width),
    y: args.integer("Y", 0, LARGEST_SIZE.height),
  };
}

function parsePad(args: Arguments): Command {
  const part = args.choice("button", "axis", "on", "rumble", "off");
  if (part === "button") {
    const index = args.integer("The button", 0, PAD_BUTTONS - 1);
    return send({ kind: "pad-button", index, value: args.number("The value", 0, 1) });
  }
  if (part === "axis") {
    const index = args.integer("The axis", 0, PAD_AXES - 1);
    return send({ kind: "pad-axis", index, value: args.number("The value", -1, 1) });
  }
  return send({ kind: "pad", connected: part !== "off", rumble: part === "rumble" });
}
