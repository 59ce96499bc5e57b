import type { Campaign } from "../../core/campaign/campaign.ts";
import type { CinematicStyle } from "../../core/cinematic/imports.ts";
import type { Difficulty } from "../../core/difficulty.ts";
import type { LoadedMap } from "../../core/session/game.ts";
import type { StringTable } from "../../core/text/string_table.ts";
import type { MenuArt } from "../../core/ui/art.ts";
import type { TextOptions } from "../files/text.ts";
import type { FileSource, GameFile } from "../files/source.ts";
import type { MovieNaming } from "../movies/naming.ts";
import type { TextSource } from "./text_source.ts";

/** How to read a game's files. */
export interface DataOptions extends TextOptions {
  /** The game's folder. It is never written to. */
  readonly data?: string;
  /** The game's language, such as `English`. */
  readonly language?: string;
  /** A folder with `common.j` and `Blizzard.j`, for Warcraft III scripts. */
  readonly scripts?: string;
  /** The seconds after which a Generals script's wait on music, or on a sound with no file, passes. */
  readonly assumeFinished?: number;
  /** How hard a map is played. Normal unless given. */
  readonly difficulty?: Difficulty;
}

/** A map as read from its files. */
export interface MapOnDisk extends LoadedMap {
  /** What it brings with it, which is searched for movies and sounds while it runs. */
  readonly files?: FileSource;
  /** The files whose saving should restart it. They need not exist yet. */
  readonly watch?: readonly string[];
  /** The work of `cutscenes` in shorter parts, so that a server can do other work between them. */
  readonly cutsceneSteps?: readonly (() => unknown)[];
}

/** A classic game's folder, opened. */
export interface GameData {
  readonly name: string;
  /** The name of its profile's folder, if that is not `name`. */
  readonly profileName?: string;
  /** Its loose files, then its archives, in the game's order. */
  readonly files: FileSource;
  readonly campaigns?: readonly Campaign[];
  /** The names of all the maps in its campaign file, if it was opened with one. */
  readonly mapNames?: readonly string[];
  /** Its main string table. */
  readonly strings?: StringTable;
  readonly style?: CinematicStyle;
  /** Its own pictures, fonts and words for the menus. */
  readonly art?: MenuArt;
  /** The sound that the effects slider plays, if it has one of its own. */
  testSound?(): Promise<GameFile>;
  /** How it names and finds its movies. By default, as a user's own Game does. */
  readonly movieNaming?: MovieNaming;
  /** Reads a map: a file or folder on disk by its absolute path, or one of the game's by its name. */
  loadMap(map: string): Promise<MapOnDisk>;
  /** The texts of one of the game's maps, by its name, for `strings` and `translate`. */
  mapTexts?(name: string): Promise<TextSource>;
  /** The files that a sound's or a track's name may stand for, best first. */
  soundPaths?(name: string): readonly string[] | Promise<readonly string[]>;
}
