// The timeline under the picture. It only asks: the server decides what each moment looks like.
import { count } from "../../../core/proofread/wording.ts";
import {
  SPEEDS,
  type TimelineContents,
  type TimelineLine,
  type TimelinePlace,
} from "../../stream/timeline_protocol.ts";
import { element, focusPicture, textElement } from "../page.ts";
import { Address } from "./address.ts";
import { ContentsPanel } from "./contents.ts";
import { listenForKeys } from "./keys.ts";
import { Track } from "./track.ts";
import { Transport, type TransportPort } from "./transport.ts";
import { shortPlace, shortPlaces, timeText } from "./words.ts";

const REDRAW_EVERY_MS = 50;
/** In a narrower window, the list of cutscenes starts closed. */
const WIDE_WINDOW = matchMedia("(width >= 1100px)");
/** A game's text shrinks no further below this width, so the list would seem to cut it off. */
const LEAST_WIDTH_BESIDE_LIST = 800;

export interface TimelinePort extends Omit<TransportPort, "changed"> {
  /** Asks for a picture that is at least this wide, however small it is shown. */
  setLeastWidth(px: number): void;
}

export class Timeline {
  readonly #port: TimelinePort;
  readonly #transport: Transport;
  readonly #track: Track;
  readonly #panel: ContentsPanel;
  readonly #address: Address;
  readonly #speed = element<HTMLSelectElement>("speed");
  /** Whether the user wants the list of cutscenes, once they have said. */
  #listOpen?: boolean;
  #shownLine?: TimelineLine | null = null;
  #addressRead = false;
  #redrawTimer?: ReturnType<typeof setTimeout>;

  constructor(port: TimelinePort) {
    this.#port = port;
    const transport = this.#transport = new Transport({ ...port, changed: () => this.#redraw() });
    this.#track = new Track(transport, () => this.#redraw());
    this.#panel = new ContentsPanel(transport);
    this.#address = new Address(transport);
    listenForKeys(transport);
    WIDE_WINDOW.onchange = () => transport.contents && this.#layOut();

    const actions: Record<string, () => void> = {
      "play": () => transport.togglePlay(),
      "frame-back": () => transport.stepFrame(-1),
      "frame-on": () => transport.stepFrame(1),
      "line-back": () => transport.stepLine(-1),
      "line-on": () => transport.stepLine(1),
      "open-contents": () => this.#layOut(Boolean(element("contents").hidden)),
      "open-findings": () => this.#layOut(true),
      "open-timeline": () => {
        localStorage.setItem(this.#storageKey, String(element("timeline").hidden));
        this.#layOut();
      },
    };
    for (const [id, act] of Object.entries(actions)) element(id).onclick = act;
    this.#speed.append(...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
    this.#speed.onchange = () => transport.ask({ speed: Number(this.#speed.value) });
    // A click must not take the keyboard from the picture.
    this.#speed.onpointerdown = () =>
      this.#speed.addEventListener("change", focusPicture, { once: true });
    for (const id of ["timeline", "contents"]) {
      element(id).onmousedown = (event) => {
        if ((event.target as Element).closest("button, #track")) event.preventDefault();
      };
    }
  }

  showContents(contents: TimelineContents | null): void {
    if (contents) {
      this.#transport.contents = contents;
      this.#track.showMarks(contents);
      this.#panel.show(contents);
    } else this.#transport.reset();
    this.#layOut();
  }

  showPlace(place: TimelinePlace): void {
    this.#transport.hear(place);
    if (!this.#addressRead) this.#address.restore();
    this.#addressRead = true;
    this.#redraw();
  }

  /** The controls stay where they are, so that the picture's size is the same on reconnecting. */
  disconnected(): void {
    this.#transport.reset();
    this.#addressRead = false;
  }

  /** The browser remembers, for each kind of subject, whether the timeline was open. */
  get #storageKey(): string {
    return `intermission-timeline-${this.#transport.contents?.subject}`;
  }

  /** A game that is there to be played has the whole window, until its host asks for the timeline. */
  #layOut(listOpen = this.#listOpen): void {
    const { subject, cutscenes = [], lines = [], findings = [] } = this.#transport.contents ?? {};
    const wanted = localStorage.getItem(this.#storageKey) ?? String(subject !== "game");
    const open = subject !== undefined && wanted === "true";
    const hasList = cutscenes.length + lines.length + findings.length > 0;
    const listShows = open && hasList &&
      (listOpen ?? (cutscenes.length > 0 && WIDE_WINDOW.matches));
    this.#listOpen = listOpen;
    this.#port.setLeastWidth(listShows && subject === "map" ? LEAST_WIDTH_BESIDE_LIST : 0);
    const shown = {
      "open-timeline": subject !== undefined,
      "timeline": open,
      "contents": listShows,
      "open-contents": hasList,
      "open-findings": findings.length > 0,
      "line": subject !== "movie",
    };
    for (const [id, visible] of Object.entries(shown)) element(id).hidden = !visible;
    element("open-timeline").ariaExpanded = String(open);
    element("open-contents").ariaExpanded = String(listShows);
    element("open-contents").ariaLabel =
      element("open-contents-text").textContent =
        element("contents-title").textContent;
    element("open-findings").textContent = count(findings.length, "finding");
    for (const id of ["line-back", "line-on"]) {
      element(id).ariaDisabled = String(lines.length === 0);
    }
    this.#redraw();
  }

  #redraw(): void {
    const transport = this.#transport;
    const { place, ms, durationMs, held, speed, busy } = transport;
    clearTimeout(this.#redrawTimer);
    if (!place) return;
    this.#address.update();
    const timeline = element("timeline");
    timeline.ariaBusy = String(busy);
    if (timeline.hidden) return;
    if (place.running) this.#redrawTimer = setTimeout(() => this.#redraw(), REDRAW_EVERY_MS);

    const { hoverMs } = this.#track;
    this.#track.show();
    element("play").classList.toggle("held", held);
    element("play").ariaLabel = held ? "Play" : "Hold";
    element("now").textContent = timeText(hoverMs ?? ms);
    element("now").classList.toggle("hovered", hoverMs !== undefined);
    element("length").textContent = ` / ${timeText(durationMs)}`;
    if (this.#speed.value !== String(speed)) this.#speed.value = String(speed);
    this.#panel.showCurrent(transport.lineAt(ms));
    element("line").ariaLive = held && hoverMs === undefined ? "polite" : "off";
    this.#showLine(transport.lineAt(hoverMs ?? ms));
  }

  /** Says where a line's words and its time come from. */
  #showLine(line: TimelineLine | undefined): void {
    if (line === this.#shownLine) return;
    this.#shownLine = line;
    const { speaker, text = "", label, textAt, timedBy, findings = [] } = line ?? {};
    const part = (text: string | undefined, className: string, title = text) =>
      text ? [Object.assign(textElement("span", text, className), { title })] : [];
    element("line").replaceChildren(
      ...part(label, "label"),
      ...part(textAt && shortPlace(textAt), "place", textAt),
      ...part(timedBy && `Timed by ${shortPlaces(timedBy)}`, "timed", timedBy),
      ...part(findings.join(" "), "fault"),
      ...part(speaker ? `${speaker}: ${text}` : text, "words"),
    );
  }
}
