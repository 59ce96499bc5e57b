// The place is kept in the page's address, as `#cutscene=Bridge&at=12.5`, so a reload comes back to it.
import type { Transport } from "./transport.ts";

/** Safari refuses more than a hundred changes of the address in half a minute. */
const WRITE_EVERY_MS = 400;
/** A room that is this near to the address has kept the place by itself. */
const SAME_PLACE_MS = 2000;
/** A room that has run for less than this has only just been opened. */
const NEW_ROOM_MS = 100;

interface AddressedPlace {
  readonly cutscene: string | null;
  readonly ms: number;
  /** An address with a time waits there. One with only a cutscene plays it. */
  readonly held: boolean;
}

export class Address {
  readonly #transport: Transport;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(transport: Transport) {
    this.#transport = transport;
    addEventListener("hashchange", () => this.#go(placeInAddress()));
  }

  /** Goes to the place in the address, unless the room has kept it by itself. */
  restore(): void {
    const wanted = placeInAddress();
    const { contents, place } = this.#transport;
    if (!wanted || !contents || !place) return;
    // The address is written now and then, so a room that ran on is a little past it.
    const pastMs = place.ms - wanted.ms;
    const roomIsNew = place.ms < NEW_ROOM_MS && pastMs < -1;
    const kept = wanted.cutscene === (contents.cutscene ?? null) &&
      Math.abs(pastMs) < SAME_PLACE_MS;
    if (!kept || roomIsNew) this.#go(wanted);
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

  #go(wanted: AddressedPlace | undefined): void {
    const { contents } = this.#transport;
    if (!wanted || !contents) return;
    const { cutscene, ...rest } = wanted;
    this.#transport.ask(cutscene === (contents.cutscene ?? null) ? rest : wanted);
  }
}

function placeInAddress(): AddressedPlace | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("at") && !fields.has("cutscene")) return undefined;
  const seconds = Number(fields.get("at"));
  const ms = seconds > 0 && seconds < 1e9 ? seconds * 1000 : 0;
  return { cutscene: fields.get("cutscene"), ms, held: fields.has("at") };
}
