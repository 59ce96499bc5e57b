// What one map leaves for the next. A saved cache is one value of the progress, as JSON.
import * as v from "valibot";
import { native, type Natives } from "./native.ts";
import { columnOf, type Kind, Store, type Stored } from "./store.ts";
import { type NativeContext, topicState } from "./context.ts";

const MAX_CACHES = 16;
const LONGEST_NAME = 260;
const MAX_SAVED_CHARACTERS = 256 * 1024;

const SAVED = v.pipe(
  v.string(),
  v.maxLength(MAX_SAVED_CHARACTERS),
  v.parseJson(),
  v.array(v.tuple([v.string(), v.string(), v.union([v.number(), v.string(), v.boolean()])])),
);

class GameCache extends Store {
  progressKey = "";
}

/** By name. Like a cache's keys, names match in any case. */
const caches = topicState(() => new Map<string, GameCache>());

function open(context: NativeContext, given: string): GameCache | undefined {
  const name = given.toLowerCase();
  const opened = caches(context);
  if (opened.has(name)) return opened.get(name);
  if (opened.size >= MAX_CACHES || name.length > LONGEST_NAME) {
    context.warn(
      `A map may open ${MAX_CACHES} game caches, with names of ${LONGEST_NAME} characters`,
    );
    return undefined;
  }
  const cache = context.handles.add(new GameCache(context.budget));
  cache.progressKey = `${context.map.edition}.cache.${name}`;
  opened.set(name, cache);
  load(context, cache);
  return cache;
}

function load(context: NativeContext, cache: GameCache): void {
  const text = context.imports.progress(cache.progressKey) ?? "[]";
  context.budget.spend(4 * Math.min(text.length, MAX_SAVED_CHARACTERS));
  const saved = v.safeParse(SAVED, text);
  cache.clear();
  if (saved.success) saved.output.forEach((entry) => cache.set(...entry));
  else context.warn(`The saved ${cache.progressKey} is damaged, and reads as empty`);
}

function save(context: NativeContext, cache: GameCache): boolean {
  const entries: string[] = [];
  let length = 1;
  for (const [mission, values] of cache.rows) {
    for (const [column, value] of values) {
      const entry = JSON.stringify([mission, column, value]);
      context.budget.spend(entry.length);
      if ((length += entry.length + 1) > MAX_SAVED_CHARACTERS) {
        context.warn(`A game cache of more than ${MAX_SAVED_CHARACTERS} characters is not saved`);
        return false;
      }
      entries.push(entry);
    }
  }
  context.output().setProgress(cache.progressKey, `[${entries}]`);
  return true;
}

const KEYS = [GameCache, "text", "text"] as const;

function nativesFor(kind: Kind, name: string, missing: Stored): Natives {
  const at = (mission: string, key: string) =>
    [mission.toLowerCase(), columnOf(kind, key.toLowerCase())] as const;
  const answers = kind === "bytes" ? "boolean" : "nothing";
  return {
    [`Store${name}`]: native([...KEYS, kind], answers, (_, cache, mission, key, value) => {
      cache.set(...at(mission, key), value);
      return true;
    }),
    [`GetStored${name}`]: native(KEYS, kind, (_, cache, ...keys) => {
      return cache.get(...at(...keys)) ?? missing;
    }),
    [`HaveStored${name}`]: native(KEYS, "boolean", (_, cache, ...keys) => {
      return cache.get(...at(...keys)) !== undefined;
    }),
    [`FlushStored${name}`]: native(KEYS, "nothing", (_, cache, ...keys) => {
      cache.remove(...at(...keys));
    }),
  };
}

export const GAME_CACHE_NATIVES: Natives = {
  InitGameCache: native(["text"], "handle", open),
  SaveGameCache: native([GameCache], "boolean", save),
  ReloadGameCachesFromDisk: native([], "boolean", (context) => {
    for (const cache of caches(context).values()) load(context, cache);
    return true;
  }),
  FlushGameCache: native([GameCache], "nothing", (_, cache) => cache.clear()),
  FlushStoredMission: native([GameCache, "text"], "nothing", (_, cache, mission) => {
    cache.removeRow(mission.toLowerCase());
  }),
  ...nativesFor("integer", "Integer", 0),
  ...nativesFor("real", "Real", 0),
  ...nativesFor("boolean", "Boolean", false),
  ...nativesFor("bytes", "String", ""),
};
