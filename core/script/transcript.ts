import { contains } from "../frame/geometry.ts";
import type { TraceEvent } from "../session/events.ts";
import type { PlayerView } from "../session/player.ts";
import type { PlayerMessage, SessionOptions } from "../session/ports.ts";
import type { Session } from "../session/session.ts";
import { entriesChanged } from "../settings/stored.ts";
import { TICKS_PER_SECOND } from "../time.ts";
import { isKeyCode } from "./keys.ts";
import { lineFor } from "./message_line.ts";
import { quote } from "./tokens.ts";

interface Line {
  /** The ticks that had passed when it was done. */
  readonly tick: number;
  readonly player?: string;
  text: string;
  /** The item under the pointer, written as a comment. */
  readonly label?: string;
  /** How running it takes time: `event` waits until its tick, and `frame` takes one tick. */
  readonly takes?: "event" | "frame";
  /** Whether it makes no difference how long this key or button stays down. */
  readonly tap?: boolean;
}

/**
 * Records a session's input as the shortest script that replays it. A live session moves in whole
 * ticks, so the script gives the same events at the same times.
 */
export class Transcript {
  readonly #session: Session;
  readonly #multiplayer: boolean;
  readonly #lines: Line[] = [];
  #events = 0;

  constructor(session: Session, options: Pick<SessionOptions, "seed" | "multiplayer">) {
    this.#multiplayer = options.multiplayer ?? false;
    this.#session = session;
    this.#add({ text: `seed ${options.seed ?? 0}` });
    for (const [key, value] of session.progress) {
      this.#add({ text: `progress ${quote(key)} ${quote(value)}` });
    }
  }

  /** Notes a player's message, which `deliver` gives to the session. */
  message(name: string, message: PlayerMessage, deliver: () => void): void {
    const events = this.#events;
    const before = this.#session.player(name);
    const typing = before?.menu?.screen === "multiplayer";
    const lag = before?.lag;
    const fingerPx = before?.input.fingerPx;
    const rows = () => message.kind === "reveal" && before?.menu?.items().map(({ y }) => y).join();
    const rowsBefore = rows();
    const at = this.#lines.length;
    deliver();
    // What the message caused, such as a movie's end, comes after it.
    const caused = this.#lines.splice(at);
    const player = before ?? this.#session.player(name);
    const idle = (message.kind === "type" && !typing) ||
      (message.kind === "finger" && message.px === fingerPx) ||
      (message.kind === "reveal" && rows() === rowsBefore) ||
      (message.kind === "lag" && lag === player?.lag);
    if (player && !idle) this.#note(player, message, this.#events === events);
    this.#lines.push(...caused);
  }

  event({ event, reason }: TraceEvent): void {
    this.#events++;
    if (event !== "movie-end") return;
    if (reason === "error") this.#add({ text: "pause # the movie could not be decoded from here" });
    this.#add({ text: "wait movie-end", takes: "event" });
  }

  /** Notes a command that takes no time. It is written only if `keep` is called. */
  command(player: string | undefined, text: string): { keep(): void } {
    const line = this.#add({ player, text: "" });
    return { keep: () => void (line.text = text.trim()) };
  }

  /** Notes a command that the current tick runs. */
  frameCommand(text: string): void {
    this.#add({ text: text.trim(), takes: "frame" });
  }

  text(): string {
    const named = this.#multiplayer ||
      new Set(this.#lines.map(({ player }) => player).filter(Boolean)).size > 1;
    const out: string[] = [];
    let [now, selected, last]: [number, string?, Line?] = [0];
    const waitUntil = (tick: number) => {
      const ticks = tick - now;
      out.push(ticks % TICKS_PER_SECOND ? `wait ${ticks}f` : `wait ${ticks / TICKS_PER_SECOND}s`);
    };
    for (const line of this.#lines.filter(({ text }) => text !== "")) {
      const sharesFrame = line.takes === "frame" && last?.takes === "frame";
      const due = sharesFrame ? line.tick >= now : line.tick > now;
      if (due && line.takes !== "event") waitUntil(line.tick);
      if (named && line.player && line.player !== selected) {
        out.push(`player ${quote(selected = line.player)}`);
      }
      out.push(line.label ? `${line.text} # ${line.label}` : line.text);
      // Selecting a player who has left makes them join again.
      if (line.text === "leave") selected = undefined;
      now = line.tick + Number(line.takes === "frame");
      last = line;
    }
    if (this.#session.ticks > now) waitUntil(this.#session.ticks);
    return out.join("\n") + "\n";
  }

  #add(line: Omit<Line, "tick">): Line {
    this.#lines.push({ tick: this.#session.ticks, ...line });
    return this.#lines.at(-1)!;
  }

  /** The last line, if it is this player's and begins with `start`. */
  #last({ name }: PlayerView, start: string): Line | undefined {
    const line = this.#lines.at(-1);
    return line?.player === name && line.text.startsWith(start) ? line : undefined;
  }

  /** The last line, if it is this player's move to a pixel. A move to a label also scrolls. */
  #lastMove(player: PlayerView): Line | undefined {
    return this.#last(player, 'move "') ? undefined : this.#last(player, "move");
  }

  /** `quiet` says that the message caused no event. */
  #note(player: PlayerView, message: PlayerMessage, quiet: boolean): void {
    const add = (text: string, rest?: Partial<Line>) =>
      this.#add({ player: player.name, text, ...rest });
    // How long a key is held matters only to a mission and to a moving menu.
    const tap = player.menu ? !player.menu.animating : this.#session.movie !== undefined;
    switch (message.kind) {
      case "join":
        add(`size ${message.size.width}x${message.size.height}`);
        for (const entry of entriesChanged(player.defaults, player.settings)) {
          this.#note(player, { kind: "set", entry }, quiet);
        }
        return;
      case "move":
        return this.#noteMove(player);
      case "press":
        return void (message.again ? add("press again") : add("press", { tap }));
      case "release":
        if (!(quiet && this.#last(player, "press")?.tap && this.#mergeClick(player))) {
          add("release");
        }
        return;
      case "keydown":
        if (isKeyCode(message.code)) {
          add(`keydown ${message.code}`, { tap: tap || message.code === "Escape" });
        }
        return;
      case "keyup":
        return isKeyCode(message.code) ? this.#noteKeyUp(player, message.code, quiet) : undefined;
      case "lag":
        // Replaces the last `lag` line if neither delay is long enough to show or to pause the
        // game.
        if (this.#last(player, "lag") && quiet && player.lag <= 100) {
          if (parseInt(this.#lines.at(-1)!.text.slice(4)) <= 1000) this.#lines.pop();
        }
        return void add(`lag ${player.lag * 10}`);
      default: {
        const text = lineFor(message);
        if (text) add(text);
      }
    }
  }

  /** Keeps only the last of consecutive moves, unless the pointer steers or drags an item. */
  #noteMove(player: PlayerView): void {
    const { input: { pointer, pointerDown, fingerPx }, menu, settings, name } = player;
    const label = menu?.items().findLast((item) => contains(item, pointer))?.label;
    const last = this.#lastMove(player);
    const matters = menu ? pointerDown && last?.label !== label : settings.controller === "mouse";
    const swiping = pointerDown && fingerPx > 0;
    if (last && !swiping && (!matters || last.tick === this.#session.ticks)) this.#lines.pop();
    this.#add({ player: name, text: `move ${pointer.x} ${pointer.y}`, label });
  }

  #mergeClick(player: PlayerView): boolean {
    const press = this.#lines.pop()!;
    const { x, y } = player.input.pointer;
    const label = this.#lastMove(player) && this.#lines.pop()!.label;
    return this.#lines.push({ ...press, text: `click ${x} ${y}`, label }) > 0;
  }

  #noteKeyUp(player: PlayerView, code: string, quiet: boolean): void {
    const down = this.#lines.findLast(({ takes, tick }, index, lines) =>
      takes !== "event" || tick !== lines[index - 1]?.tick
    );
    if (quiet && down?.tap && down.player === player.name && down.text === `keydown ${code}`) {
      down.text = `key ${code}`;
    } else {
      this.#add({ player: player.name, text: `keyup ${code}` });
    }
  }
}
