import { join } from "node:path";
import { messageOf } from "../../core/errors.ts";
import type { Action } from "../../core/settings/actions.ts";
import type { IniFile } from "../../core/settings/ini.ts";
import {
  formatProgress,
  parseProgress,
  type StoredProgress,
} from "../../core/settings/progress.ts";
import { defaultSettings, type Settings } from "../../core/settings/settings.ts";
import {
  checkActions,
  entriesChanged,
  entriesOf,
  type IniEntry,
  withDefaultTxt,
  withEntry,
  withIni,
} from "../../core/settings/stored.ts";
import { PROFILE_LIMIT_MIB, ProfileFile } from "./profile_file.ts";
import { checkOutputFolder } from "../files/output.ts";
import { type FileSource, readBytes } from "../files/source.ts";
import { decodeText } from "../files/text.ts";

const SETTINGS_FILE = "starlancer.ini";
const PROGRESS_FILE = "progress.json";

/** What is kept between runs. A save takes effect here at once, and never throws. */
export interface Profile {
  /** What RESET DEFAULTS restores. */
  readonly defaults: Settings;
  readonly settings: Settings;
  readonly progress: ReadonlyMap<string, string>;
  /** Stores only what differs between the two, so that others' changes stay. */
  saveSettings(before: Settings, after: Settings): Promise<void>;
  saveProgress(key: string, value: string): Promise<void>;
  /** Waits for the saves that are under way. */
  flush(): Promise<void>;
}

export interface ProfileOptions {
  /** Without it, the profile is held only in memory. */
  readonly folder?: string;
  /** The game's files, whose `default.txt` and `starlancer.ini` give the starting values. */
  readonly files: FileSource;
  readonly actions: readonly Action[];
  readonly warn?: (message: string) => void;
}

/** A game's own folder under the user's config folder. */
export async function defaultProfileFolder(gameName: string): Promise<string> {
  const { default: envPaths } = await import("env-paths");
  const name = gameName.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  return join(envPaths("intermission", { suffix: "" }).config, name || "game");
}

export async function openProfile(options: ProfileOptions): Promise<Profile> {
  const { folder, files, actions, warn = () => {} } = options;
  checkActions(actions);
  if (folder !== undefined) checkOutputFolder(folder);
  const applyGameFile = async (settings: Settings, name: string, read: typeof withIni) => {
    const file = await files.find(name);
    if (!file) return settings;
    const ini = await parseIni(await readBytes(file, PROFILE_LIMIT_MIB));
    return read(settings, ini, (problem) => warn(`${file.name}: ${problem}`));
  };
  const defaults = await applyGameFile(defaultSettings(actions), "default.txt", withDefaultTxt);
  const starting = await applyGameFile(defaults, SETTINGS_FILE, withIni);
  const profile = new StoredProfile(defaults, starting, folder, warn);
  await profile.load();
  return profile;
}

/** The editor is loaded on first need: most runs have no file of settings. */
async function parseIni(bytes?: Uint8Array): Promise<IniFile> {
  return new (await import("../../core/settings/ini.ts")).IniFile(bytes);
}

/** Brings one file of the profile up to date. */
type Save = (folder: string) => Promise<void>;

class StoredProfile implements Profile {
  readonly defaults: Settings;
  settings: Settings;
  readonly progress = new Map<string, string>();

  readonly #folder?: string;
  readonly #warn: (message: string) => void;
  // What is not on disk yet. After a failure it stays here, for the next save to try again.
  readonly #unsavedSettings = new Map<string, IniEntry>();
  readonly #unsavedProgress = new Map<string, string>();
  readonly #queued = new Set<Save>();
  #saving = Promise.resolve();
  #failed = false;

  constructor(
    defaults: Settings,
    settings: Settings,
    folder: string | undefined,
    warn: (message: string) => void,
  ) {
    this.defaults = defaults;
    this.settings = settings;
    this.#folder = folder;
    this.#warn = warn;
  }

  async load(): Promise<void> {
    await this.#attempt(async (folder) => {
      const file = ProfileFile.in(folder, SETTINGS_FILE);
      const warn = (problem: string) => this.#warn(`${file.path}: ${problem}`);
      this.settings = withIni(this.settings, await parseIni(await file.read()), warn);
    });
    await this.#attempt(async (folder) => {
      const file = ProfileFile.in(folder, PROGRESS_FILE);
      const stored = await readProgress(file);
      // Another process may have replaced the damaged file, so read it again under the lock.
      if (stored.kind === "damaged") await file.locked(() => this.#mergeProgress(file));
      else this.#takeStored(stored.values);
    });
  }

  saveSettings(before: Settings, after: Settings): Promise<void> {
    const entries = entriesChanged(before, after);
    if (entries.length === 0) return this.flush();
    this.settings = entries.reduce(withEntry, this.settings);
    for (const entry of entries) this.#unsavedSettings.set(`${entry.section}]${entry.key}`, entry);
    return this.#schedule(this.#writeSettings);
  }

  saveProgress(key: string, value: string): Promise<void> {
    this.progress.set(key, value);
    this.#unsavedProgress.set(key, value);
    return this.#schedule(this.#writeProgress);
  }

  flush(): Promise<void> {
    return this.#saving;
  }

  /** Runs one save at a time. Requests that wait for the same file are merged. */
  #schedule(save: Save): Promise<void> {
    if (this.#queued.has(save)) return this.#saving;
    this.#queued.add(save);
    return this.#saving = this.#saving.then(() => {
      this.#queued.delete(save);
      return this.#attempt(save);
    });
  }

  async #attempt(work: Save): Promise<void> {
    try {
      if (this.#folder !== undefined) await work(this.#folder);
    } catch (error) {
      if (!this.#failed) this.#warn(`Playing on, but changes may be lost. ${messageOf(error)}`);
      this.#failed = true;
    }
  }

  readonly #writeSettings: Save = async (folder) => {
    const file = ProfileFile.in(folder, SETTINGS_FILE);
    await file.locked(() =>
      writeUnsaved(this.#unsavedSettings, async (unsaved) => {
        const ini = await parseIni(await file.read());
        const changed = [...unsaved.values()]
          .filter(({ section, key, value }) => ini.get(section, key) !== value);
        if (changed.length === 0) return;
        // A new section is written whole, as the game does, which shows the user what it can hold.
        const fresh = new Set(changed.map(({ section }) => section).filter((it) => !ini.has(it)));
        const rest = entriesOf(this.settings).filter(({ section }) => fresh.has(section));
        for (const entry of [...rest, ...changed]) ini.set(entry);
        await file.replace(ini.toBytes());
      })
    );
  };

  readonly #writeProgress: Save = async (folder) => {
    const file = ProfileFile.in(folder, PROGRESS_FILE);
    await file.locked(async () => {
      const stored = await this.#mergeProgress(file);
      await writeUnsaved(this.#unsavedProgress, async (unsaved) => {
        if ([...unsaved].every(([key, value]) => stored.get(key) === value)) return;
        const text = formatProgress(new Map([...stored, ...unsaved]));
        await file.replace(new TextEncoder().encode(text));
      });
    });
  };

  /** Merges in the stored progress, or renames a damaged file. The caller must hold the lock. */
  async #mergeProgress(file: ProfileFile): Promise<ReadonlyMap<string, string>> {
    const stored = await readProgress(file);
    if (stored.kind === "readable") {
      this.#takeStored(stored.values);
      return stored.values;
    }
    const aside = await file.setAside();
    this.#warn(`${file.path} is damaged: ${stored.cause}. It is kept as ${aside}`);
    for (const [key, value] of this.progress) this.#unsavedProgress.set(key, value);
    return new Map();
  }

  #takeStored(stored: ReadonlyMap<string, string>): void {
    for (const [key, value] of stored) {
      if (!this.#unsavedProgress.has(key)) this.progress.set(key, value);
    }
  }
}

async function readProgress(file: ProfileFile): Promise<StoredProgress> {
  const bytes = await file.read();
  if (!bytes) return { kind: "readable", values: new Map() };
  const { text } = await decodeText(bytes, file.path, { encoding: "utf-8" });
  return parseProgress(text, file.path);
}

/** Writes a copy of the unsaved entries, then removes those that did not change meanwhile. */
async function writeUnsaved<T>(
  unsaved: Map<string, T>,
  write: (taken: ReadonlyMap<string, T>) => Promise<void>,
): Promise<void> {
  const taken = new Map(unsaved);
  await write(taken);
  for (const [key, value] of taken) if (unsaved.get(key) === value) unsaved.delete(key);
}
