import type { Size } from "../../core/frame/geometry.ts";
import type { Rule } from "../../core/proofread/finding.ts";
import type { DataOptions } from "../games/game.ts";

/** What to proofread against. Without `language`, or with `all`, every language is read. */
export interface ProofreadOptions extends DataOptions {
  /** The displays to measure for. By default, 800x600. */
  readonly sizes?: readonly Size[];
  /** The rules whose findings are dropped. */
  readonly ignore?: readonly Rule[];
  /** The path of a `.po`, an `.xlsx` or a string table, whose texts come before all others. */
  readonly strings?: string;
  /** Globs that choose the labels of a bare table. By default, those of captions. */
  readonly labels?: readonly string[];
  /** The path of the file or map of which the checked ones are translations. */
  readonly against?: string;
  /** The path of a page to write, with each map's timeline and a picture of every caption. */
  readonly html?: string;
  /** The path of a picture to put behind the captions on that page. */
  readonly backdrop?: string;
  /** Makes an `unjudged` finding, and not a note, of all that could not be judged. */
  readonly strict?: boolean;
  /** The path of a file of known findings, which are left out of the result. */
  readonly baseline?: string;
  /** Writes this run's findings to `baseline`, in place of those that it has. */
  readonly update?: boolean;
  /** Fills in the result's `annotations`. */
  readonly github?: boolean;
  /** Called after each file. */
  readonly onProgress?: (done: number, total: number) => void;
}
