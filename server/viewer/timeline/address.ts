// The place is kept in the page's address, as `#cutscene=Bridge&at=12.5`, so a reload comes back to it.
import type { Transport } from "./transport.ts";

/** Safari refuses more than a hundred changes of the address in half a minute. */
const WRITE_EVERY_MS = 400;
/** A room that is this near to the address has kept the place by itself. */
const SAME_PLACE_MS = 2000;

export class Address {
  readonly #transport: Transport;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(transport: Transport) {
    this.#transport = transport;
    addEventListener("hashchange", () => this.read());
  }

  /** Goes to the place in the address, if it has one, and waits there. */
  read(): void {
    const transport = this.#transport;
    const { contents, place } = transport;
    const fields = new URLSearchParams(location.hash.slice(1));
    if (!contents || !place || !(fields.has("at") || fields.has("cutscene"))) return;
    const cutscene = fields.get("cutscene");
    const seconds = Number(fields.get("at"));
    const ms = seconds > 0 && seconds < 1e9 ? seconds * 1000 : 0;
    if (cutscene !== (contents.cutscene ?? null)) {
      transport.ask({ cutscene, ms, held: fields.has("at") });
    } else if (!place.held || place.ms === 0 || Math.abs(place.ms - ms) > SAME_PLACE_MS) {
      transport.ask({ ms, held: fields.has("at") });
    }
  }

  /** Writes the place soon. A game that is being played has none, since its input is not in a link. */
  update(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      const { contents, place, ms, busy } = this.#transport;
      if (!contents || !place || busy) return;
      const fields = new URLSearchParams();
      if (contents.cutscene !== undefined) fields.set("cutscene", contents.cutscene);
      if (contents.subject !== "game" || (place.held && place.keysFree)) {
        fields.set("at", String(Math.ceil(ms) / 1000));
      }
      const url = Object.assign(new URL(location.href), { hash: String(fields) });
      if (url.href !== location.href) history.replaceState(null, "", url);
    }, WRITE_EVERY_MS);
  }
}
