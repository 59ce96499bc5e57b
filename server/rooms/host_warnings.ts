import { LRUCache } from "lru-cache";
import type { Link } from "../stream/link.ts";
import { currentScope, type ErrorScope } from "../driver/error_scope.ts";

/** How many warnings are kept for a host who has not connected yet. */
const MAX_UNREAD = 5;
/** A Game may warn in every frame, so a page is not sent the same text again for this long. */
const REPEAT_MS = 5000;
const MAX_REMEMBERED = 100;

interface Warning {
  readonly text: string;
  /** The room that it is about. Without one, it is about the whole server. */
  readonly scope?: ErrorScope;
}

/** Copies the terminal's warnings to the host's pages. Guests get none, since they name files. */
export class HostWarnings {
  readonly #write?: (message: string) => void;
  /** Each takes a warning, and answers whether it was meant for that page. */
  readonly #pages = new Set<{ take(warning: Warning): boolean; forget(): void }>();
  #unread: Warning[] = [];

  constructor(write?: (message: string) => void) {
    this.#write = write;
  }

  readonly warn = (text: string): void => {
    this.#write?.(text);
    const warning = { text, scope: currentScope() };
    const read = [...this.#pages].filter(({ take }) => take(warning)).length > 0;
    if (!read) this.#unread = [...this.#unread.slice(1 - MAX_UNREAD), warning];
  };

  /** Shows a page the warnings for its room, starting with the unread ones. Returns how to stop. */
  subscribe(room: ErrorScope, link: Pick<Link, "notify">): () => void {
    const recent = new LRUCache<string, true>({
      max: MAX_REMEMBERED,
      ttl: REPEAT_MS,
      ttlResolution: 0,
    });
    const take = ({ text, scope = room }: Warning) => {
      if (scope === room && !recent.has(text)) {
        recent.set(text, true);
        link.notify({ kind: "warning", text });
      }
      return scope === room;
    };
    this.#unread = this.#unread.filter((warning) => !take(warning));
    const page = {
      take,
      forget() {
        recent.clear();
        link.notify({ kind: "warnings-void" });
      },
    };
    this.#pages.add(page);
    return () => this.#pages.delete(page);
  }

  /** Takes back all warnings, when the files that they were about are read again. */
  forget(): void {
    this.#unread = [];
    for (const page of this.#pages) page.forget();
  }
}
