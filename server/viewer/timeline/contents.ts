// The panel beside the picture: the map's cutscenes, the lines of the one that plays, and findings.
import { count } from "../../../core/proofread/wording.ts";
import type {
  ListedFinding,
  TimelineContents,
  TimelineLine,
} from "../../stream/timeline_protocol.ts";
import { element, textElement } from "../page.ts";
import type { Transport } from "./transport.ts";
import { shortPlace, timeText } from "./words.ts";

/** A shorter list needs no field to search it. */
const SEARCH_FROM = 12;

export class ContentsPanel {
  readonly #transport: Transport;
  readonly #search = element<HTMLInputElement>("cutscene-search");
  readonly #rows = new Map<TimelineLine | undefined, HTMLElement>();
  #current?: HTMLElement;
  #shownCutscene?: string;

  constructor(transport: Transport) {
    this.#transport = transport;
    this.#search.oninput = () => this.#filter();
  }

  show(contents: TimelineContents): void {
    const { subject, cutscene, cutscenes, lines, findings } = contents;
    const focused = (document.activeElement as HTMLElement | null)?.dataset.key;
    this.#rows.clear();
    const lineList = list(lines.map((line, index) => this.#lineRow(line, index)), "lines");
    const scene = (name: string | null, title: string, note: string) => {
      const plays = name === (cutscene ?? null);
      const item = row(`cutscene ${name}`, () => this.#play(name), [
        textElement("strong", title),
        Object.assign(textElement("small", note), { title: note }),
      ]);
      item.firstElementChild!.ariaCurrent = String(plays);
      if (plays) item.append(lineList);
      return item;
    };
    element("cutscene-list").replaceChildren(
      subject === "movie" ? lineList : list([
        scene(null, "From the start", "The map, left to run"),
        ...cutscenes.map(({ name, starts, lines }) =>
          scene(
            name,
            name,
            [lines > 0 && count(lines, "line"), starts].filter(Boolean).join(" · "),
          )
        ),
      ], "scenes"),
    );
    element("contents-title").textContent = cutscenes.length > 0 ? "Cutscenes" : "Lines";
    this.#search.hidden = cutscenes.length < SEARCH_FROM;
    this.#filter();

    element("findings").hidden = findings.length === 0;
    element("finding-list").replaceChildren(
      list(findings.map((it, at) => this.#findingRow(it, at))),
    );
    if (focused) {
      document.querySelector<HTMLElement>(`[data-key="${CSS.escape(focused)}"]`)?.focus();
    }
    if (cutscene !== this.#shownCutscene) {
      lineList.previousElementSibling?.scrollIntoView({ block: "nearest" });
    }
    this.#shownCutscene = cutscene;
  }

  showCurrent(line: TimelineLine | undefined): void {
    const current = this.#rows.get(line);
    if (current === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "time");
    // The list does not move under the pointer, or away from the focus.
    if (!element("contents").matches(":hover, :focus-within")) {
      current?.scrollIntoView({ block: "nearest" });
    }
    this.#current = current;
  }

  #play(cutscene: string | null): void {
    this.#transport.ask({ cutscene, held: false });
  }

  #lineRow(line: TimelineLine, index: number): HTMLElement {
    const words = textElement("span", line.text);
    if (line.speaker) words.prepend(textElement("b", `${line.speaker}: `));
    if (line.findings.length > 0) {
      words.append(textElement("small", count(line.findings.length, "finding"), "fault"));
    }
    const time = textElement("span", timeText(line.ms), "time");
    const item = row(`line ${index}`, () => this.#transport.goToLine(line), [time, words]);
    this.#rows.set(line, item.firstElementChild as HTMLElement);
    return item;
  }

  /** A click goes to the line at fault or, if it is in another cutscene, plays that. */
  #findingRow({ at, rule, label, message, cutscene }: ListedFinding, index: number): HTMLElement {
    const heading = [shortPlace(at), label, rule].filter(Boolean).join(" · ");
    const parts = [textElement("small", heading, "fault"), textElement("span", message)];
    const line = label === ""
      ? undefined
      : this.#transport.contents!.lines.find((line) => line.label === label);
    const go = line
      ? () => this.#transport.seek(line.readMs, true)
      : cutscene === undefined
      ? undefined
      : () => this.#play(cutscene);
    return Object.assign(row(`finding ${index}`, go, parts), { title: at });
  }

  #filter(): void {
    const fold = (text: string) => text.toLowerCase().replaceAll("_", " ");
    const wanted = this.#search.hidden ? "" : fold(this.#search.value.trim());
    for (const item of document.querySelectorAll<HTMLElement>(".scenes > li")) {
      item.hidden = !fold(item.textContent).includes(wanted);
    }
  }
}

function list(items: readonly HTMLElement[], className = ""): HTMLElement {
  const list = textElement("ul", "", className);
  list.append(...items);
  return list;
}

/** `key` lets the focus stay on a row when the list is made again. */
function row(
  key: string,
  go: (() => void) | undefined,
  parts: readonly HTMLElement[],
): HTMLElement {
  const inside = textElement(go ? "button" : "div", "", "row");
  inside.append(...parts);
  inside.dataset.key = key;
  inside.onclick = go ?? null;
  const item = document.createElement("li");
  item.append(inside);
  return item;
}
