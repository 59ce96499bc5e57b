import type { Size } from "../../core/frame/geometry.ts";
import type { Rule } from "../../core/proofread/finding.ts";
import type { DataOptions } from "../games/game.ts";

/** What to proofread against. Without `language`, or with `all`, every language is read. */
export interface ProofreadOptions extends DataOptions {
  /** The displays to measure for. By default, 800x600. */
  readonly sizes?: readonly Size[];
  /** The rules whose findings are dropped. */
  readonly ignore?: readonly Rule[];
  /** The path of a string table that comes before all others. */
  readonly strings?: string;
  /** Globs that choose the labels of a bare table. By default, those of captions. */
  readonly labels?: readonly string[];
  /** The path of the table of which bare tables are translations. */
  readonly against?: string;
  /** The path of a page to write, with each map's timeline and a picture of every caption. */
  readonly html?: string;
  /** The path of a picture to put behind the captions on that page. */
  readonly backdrop?: string;
  /** Called after each file. */
  readonly onProgress?: (done: number, total: number) => void;
}
