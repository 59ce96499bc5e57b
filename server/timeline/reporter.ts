import type { Link } from "../stream/link.ts";
import type { TimelineContents, TimelinePlace } from "../stream/timeline_protocol.ts";

/** While time passes, a viewer counts it by itself, and is corrected this often. */
const PLACE_EVERY_MS = 1000;

/** Tells one viewer about the timeline, but only what is news to it. */
export class Reporter {
  /** The id of its last request that has been dealt with. */
  answered = 0;

  readonly #link: Link;
  #contents?: TimelineContents;
  #place?: { readonly ms: number; readonly rest: string };

  constructor(link: Link) {
    this.#link = link;
  }

  tell(contents: TimelineContents, place: TimelinePlace): void {
    const news = contents !== this.#contents;
    if (news) this.#link.notify({ kind: "timeline", contents: this.#contents = contents });
    const { ms, ...others } = place;
    const rest = JSON.stringify(others);
    const passedMs = ms - (this.#place?.ms ?? 0);
    const expected = passedMs === 0 || (place.running && passedMs > 0 && passedMs < PLACE_EVERY_MS);
    if (!news && expected && rest === this.#place?.rest) return;
    this.#place = { ms, rest };
    this.#link.notify({ kind: "place", place });
  }

  /** Says that there is no timeline, as on a campaign's screen. */
  tellNone(): void {
    if (this.#contents) this.#link.notify({ kind: "timeline", contents: null });
    this.#contents = this.#place = undefined;
  }
}
