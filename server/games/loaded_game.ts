import type { Campaign } from "../../core/campaign/campaign.ts";
import type { Size } from "../../core/frame/geometry.ts";
import type { Scene } from "../../core/session/game.ts";
import type { Action } from "../../core/settings/actions.ts";
import type { StringTable } from "../../core/text/string_table.ts";
import type { MenuArt } from "../../core/ui/art.ts";
import type { Painters } from "../../render/painter.ts";
import type { FileSource } from "../files/source.ts";
import type { MovieNaming } from "../movies/naming.ts";
import type { DataOptions, MapOnDisk } from "./game.ts";
import type { Game } from "./own.ts";

/** Which game to run, and on which files. With neither `game` nor `data`, it is the demo. */
export interface GameOptions extends DataOptions {
  /** A game of your own. */
  readonly game?: Game;
  /** The path of a `.po`, an `.xlsx` or a string table, whose texts come before all others. */
  readonly strings?: string;
  /** The path of a picture to show in place of a map's terrain. */
  readonly backdrop?: string;
  /** With `false`, all goes on as if FFmpeg were absent. */
  readonly movies?: boolean;
}

/** A game with its files found: all that a driver needs, whichever kind of game it is. */
export interface LoadedGame {
  readonly name: string;
  /** The name of the folder where its settings and progress are kept by default. */
  readonly profileName: string;
  readonly options: GameOptions;
  readonly files: FileSource;
  readonly campaigns: readonly Campaign[];
  /** The maps of the campaign file that it shows, if it shows one. */
  readonly mapNames: readonly string[];
  readonly actions: readonly Action[];
  readonly painters?: Painters;
  readonly art?: MenuArt;
  /** The user's own table. */
  readonly strings: StringTable;
  /** Whether movies can be played. */
  readonly movies: boolean;
  readonly movieNaming: MovieNaming;
  still(size: Size): Scene;
  /** One of the game's maps. No name reaches outside the game's files. */
  loadMap(name: string): Promise<MapOnDisk>;
  /** A map that the user named by its path. */
  loadMapFile(path: string): Promise<MapOnDisk>;
  /** The same game, showing the campaign of a `.w3n`. */
  withCampaign(path: string): Promise<LoadedGame>;
  /** A sound by name, made by the game or decoded from `files`. */
  loadSound(name: string, files: FileSource): Promise<Int16Array | undefined>;
}

/** The options, with the game to run when they name none. */
export type WithDemo<Options> = Options & { demo?(): Promise<Game> };
