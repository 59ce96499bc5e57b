import type { Size } from "../../core/frame/geometry.ts";
import type { FileReport } from "../../core/proofread/report.ts";
import type { UserFile } from "../../core/proofread/user_entries.ts";
import type { NamedTranslation } from "../../core/translation/rows.ts";
import type { UserStrings } from "../../core/translation/user_strings.ts";
import type { FileSource } from "../files/source.ts";
import type { DataOptions, GameData } from "./game.ts";
import type { TextSource } from "./text_source.ts";

/**
 * All that Intermission knows of a classic game. Every adapter is loaded at start-up, so it
 * imports the rest of its game's code only when a method needs it.
 */
export interface GameAdapter {
  /** Its files' extensions, in lower case and with the dot. */
  readonly extensions: {
    readonly maps: readonly string[];
    /** Files that hold several maps. */
    readonly campaigns: readonly string[];
    /** Files that hold only text. */
    readonly tables: readonly string[];
  };
  /** The options that apply to its files, of those that do not apply to every game's. */
  readonly ownOptions?: Partial<Record<"maps" | "tables", readonly string[]>>;
  /** Of `--size` and `--difficulty`, those that its findings depend on. */
  readonly ownProofreadOptions?: readonly string[];
  /** Whether the game is installed in this folder. */
  isGameFolder(folder: FileSource): Promise<boolean>;
  /** Whether a folder is itself an unpacked map, or holds a map's file. */
  mapIn(folder: FileSource): Promise<"unpacked" | "file" | undefined>;
  /** Whether a search of a folder skips this file. `names` are all that the folder holds. */
  skipsInSearch(name: string, names: readonly string[]): boolean;
  /** Opens `options.data`. It may be absent, or be another game's folder. */
  open(options: OpenOptions): Promise<GameData>;
  /** Reads what all the files of one run share, and returns the function that checks each. */
  openProofreader(options: CheckOptions): Promise<(path: string) => Promise<FileReport>>;
  /** For `strings` and `translate`. */
  readonly texts?: {
    /** The names of the files that it opens, beside its maps and campaigns. */
    readonly fileNames: RegExp;
    open(path: string, options: TextSourceOptions): Promise<TextSource>;
  };
}

export interface OpenOptions extends DataOptions {
  /** The user's texts, which come before the game's own. */
  readonly userStrings?: UserStrings;
  /** The path of a campaign file, which is shown instead of the game's campaigns. */
  readonly campaignFile?: string;
}

export interface TextSourceOptions extends DataOptions {
  /** In a table of many languages, also lists the entries that have no text in `language` yet. */
  readonly addsLanguage?: boolean;
}

export interface CheckOptions extends DataOptions {
  /** The displays to measure for. */
  readonly sizes: readonly Size[];
  /** The path of a string table that comes before all others. */
  readonly strings?: string;
  /** Globs that choose the labels of a bare table. */
  readonly labels?: readonly string[];
  /** That file, already read, if it is a `.po` or an `.xlsx`. */
  readonly translation?: NamedTranslation;
  /** Its texts, whatever its format. They are read when first asked for. */
  userFile?(): Promise<UserFile>;
  /** The path of the page to write. Without one, only the findings and notes are used. */
  readonly html?: string;
}
