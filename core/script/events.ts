import { InputError } from "../errors.ts";
import { suggest } from "../suggest.ts";

/** Every event that Intermission emits: its own fields, and when it comes. */
export const EVENTS: Readonly<Record<string, readonly [fields: string, when: string]>> = {
  "map-start": ["map", "A map starts"],
  "map-missing": ["map", "A change of level finds no such map"],
  "frontend": ["", "The front end returns"],
  "quit": ["", "A mission that was started by name is left"],
  "menu-action": [
    "kind map scores",
    "A `changelevel`, `endgame`, `restart` or `leave` is performed",
  ],
  "movie-queued": ["path", "A movie starts to wait for a menu action"],
  "movie-start": ["path", "A movie starts"],
  "movie-end": ["path reason", "It ends by `eof`, `skipped` or `error`, or was `unavailable`"],
  "paused": ["player reason", "The mission pauses, for a `player`, for `lag`, or having `ended`"],
  "resumed": ["player", "It goes on"],
  "screen": ["player name", "A screen of a menu opens"],
  "settings-saved": ["player", "Changed settings are saved"],
  "text-show": ["label text durationMs fontSpec", "Cinematic text appears"],
  "text-hide": ["", "It goes"],
  "caption-show": ["label text durationMs", "A military caption starts to be typed"],
  "caption-hide": ["", "It goes"],
  "dialogue": ["speaker text label durationMs", "A line of in-engine dialogue appears"],
  "message": ["text label durationMs", "A line is added to the message area"],
  "letterbox": ["on", "The bars come or go"],
  "fade": [
    "from to blend riseFrames holdFrames fallFrames color duration texture",
    "A fade starts",
  ],
  "freeze": ["on", "A Generals script freezes time, or lets it go on"],
  "radar-movie": ["name", "It asks for a movie in the radar, which is not shown"],
  "counter-show": ["counter label text", "It puts a timer or a counter on the screen"],
  "counter-hide": ["counter", "It takes one away"],
  "popup": ["label text pause", "It opens a pop-up message"],
  "local-defeat": ["", "It shows the player a defeat, and the scripts go on"],
  "victory": ["", "It declares the mission won"],
  "defeat": ["", "It declares the mission lost"],
  "game-result": ["slot result", "A Warcraft III script gives a player victory or defeat"],
  "thread-died": ["at cause main", "One of its threads dies. With `main`, the map cannot go on"],
  "model-cinematic": ["path", "It asks for an animated model as a movie, which is not shown"],
  "inert-natives": ["calls natives most", "It ends, having called natives that do nothing here"],
  "trigger": ["name", "The `trigger` command fires a script"],
  "cutscene-start": ["name", "The cutscene that the `cutscene` command asked for begins"],
  "cutscene-end": ["name", "It is over, with all that it set off"],
  "seek": ["toMs", "The map or movie jumps to that time. What it passes is not traced"],
  "camera": ["eye aim", "The `camera` command asks where the camera is; each is `x,y,z`"],
  "kill": ["player left", "In the demo, a player shoots a target down"],
  "death": ["player", "In the demo, a player's ship is lost"],
  "music": ["name", "A track starts, or with `null` the music stops"],
  "sound": ["name volume player", "An effect plays"],
  "speech": ["name", "A line of speech plays"],
  "unlock": ["key on", "A campaign, mission or movie is unlocked or locked"],
  "question": ["text buttons", "A mission asks a question"],
  "answer": ["player button", "A player answers it"],
  "player-joined": ["player", "A player joins a multiplayer room"],
  "player-lost": ["player", "A player is dropped or loses their connection"],
  "player-left": ["player", "A player leaves the mission to the others"],
  "chat": ["player text", "A player sends a message"],
};

/** Which events to look for. Values are compared as text. */
export interface EventPattern {
  readonly event: string;
  readonly fields: readonly (readonly [name: string, value: string])[];
}

/** The fields of one of our events. Any other event has none. */
export function fieldsOf(event: string): string[] {
  return Object.hasOwn(EVENTS, event) ? EVENTS[event][0].split(" ").filter(Boolean) : [];
}

/**
 * Checks a name, because `expect no` of a misspelt event would pass for ever. With `ownEvents`, a
 * name that is not ours is taken to be the Game's.
 */
export function eventName(text: string, ownEvents = false): string {
  const name = text.toLowerCase();
  if (Object.hasOwn(EVENTS, name)) return name;
  if (ownEvents) return text;
  throw new InputError(`No event is named "${text}"`, { cure: suggest(name, Object.keys(EVENTS)) });
}

export function fieldName(event: string, text: string): string {
  if (!Object.hasOwn(EVENTS, event)) return text;
  const fields = [...fieldsOf(event), "ms", "frame"];
  const name = fields.find((field) => field.toLowerCase() === text.toLowerCase());
  if (name) return name;
  throw new InputError(`${event} has no field "${text}"`, { cure: suggest(text, fields) });
}
