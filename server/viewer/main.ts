// The viewer: it places the server's bitmaps, plays its sound and sends input. No rule of the game
// is here.
import type { PlayerInput } from "../../core/input.ts";
import { readDrawList } from "../stream/draw_list.ts";
import type { Notice, Role } from "../stream/protocol.ts";
import type { Update } from "../stream/updates.ts";
import { Chat } from "./chat.ts";
import { Connection } from "./connection.ts";
import { CommandConsole } from "./console.ts";
import { Controls } from "./controls.ts";
import { onCoverSubmit, showState } from "./cover.ts";
import { decodeAsset, Display } from "./display.ts";
import { GamepadForwarder } from "./gamepad.ts";
import { seatKey, validName } from "./identity.ts";
import { KeyboardForwarder } from "./keyboard.ts";
import { Messages } from "./messages.ts";
import { decodesH264, Movie } from "./movie.ts";
import { element } from "./page.ts";
import { Playout } from "./playout.ts";
import { PointerForwarder } from "./pointer.ts";
import { Timeline } from "./timeline/timeline.ts";

/** Each new size has every sprite drawn again, so a drag of the window's edge is thinned out. */
const RESIZE_EVERY_MS = 100;

const canvas = element<HTMLCanvasElement>("screen");
const display = new Display(canvas, resized);
const playout = new Playout(sendPresence);
const keyboard = new KeyboardForwarder(sendInput);
const pointer = new PointerForwarder(canvas, display, sendInput);
const gamepad = new GamepadForwarder(sendInput);
const commands = new CommandConsole((line) => connection.send({ kind: "command", line }));
const chat = new Chat(sendInput);
const messages = new Messages();
const timeline = new Timeline({
  send: (request) => connection.send(request),
  leadMs: () => movie ? playout.leadMs : 0,
  setLeastWidth(px) {
    display.leastWidth = px;
    resized();
  },
});
const controls = new Controls({
  send: sendInput,
  setCaptions: (on) => connection.send({ kind: "captions", on }),
  toggleConsole: () => commands.toggle(),
  muteChanged() {
    playout.silence();
    sendPresence();
  },
});
const connection = new Connection({
  greeting: () => ({ ...askedSize = display.wanted, seat: seatKey(), name: validName(), h264 }),
  notice,
  update,
  closed() {
    role = undefined;
    timeline.disconnected();
    endMovie();
    inOrder(() => display.reset());
  },
});

let h264 = false;
let role: Role | undefined;
let movie: Movie | undefined;
let askedSize = display.wanted;
let resizeTimer: ReturnType<typeof setTimeout> | undefined;
let lastFrame: Promise<unknown> = Promise.resolve();

function notice(notice: Notice): void {
  switch (notice.kind) {
    case "welcome":
      role = notice.role;
      document.title = `${notice.game} - Intermission`;
      showState("playing");
      sendPresence();
      keyboard.names.announce();
      pointer.announce();
      gamepad.announce();
      return resized();
    case "status":
      keyboard.status = notice.status;
      chat.open = notice.status.typing && role !== "spectator";
      messages.showWaiting(notice.status.waitingFor);
      return controls.show(role!, notice.status);
    case "clock":
      playout.leadMs = notice.leadMs;
      return void playout.follow(notice.atMs, notice.restart);
    case "movie":
      return (movie ?? startMovie(notice.codec)).configure(notice.codec, notice.fromMs);
    case "movie-seek":
      return seekMovie();
    case "timeline":
      return timeline.showContents(notice.contents);
    case "place":
      return timeline.showPlace(notice.place);
    case "warnings-void":
      return messages.clearWarnings();
    case "movie-drained":
      return movie?.drain();
    case "movie-end":
      return endMovie();
    case "captions":
      return controls.showCaptions(notice.on);
    case "output":
      return commands.print(notice.text);
    case "warning":
      return messages.warn(notice.text);
    case "refusal":
      return reportError(new Error(`The server refused a message: ${notice.text}`));
  }
}

function update(update: Update): Promise<unknown> | void {
  if (update.kind === "picture") return movie?.decode(update);
  if (update.kind === "sound") return playout.play(update.atMs, update.pcm);
  const decoding = Promise.all(update.added.map(decodeAsset));
  const view = update.kind === "frame" ? readDrawList(update.list) : undefined;
  const overMovie = view?.drawings[0].kind === "movie";
  // A movie runs behind the server by the lead, and its captions must do the same.
  const due = overMovie && movie?.current &&
    new Promise((resolve) => setTimeout(resolve, playout.leadMs));
  return inOrder(async () => {
    const [bitmaps] = await Promise.all([decoding, due]);
    display.keep(update.evicted, bitmaps);
    if (!view) return;
    display.show(view);
    document.body.toggleAttribute("data-movie", overMovie);
  });
}

/** Sprites decode at their own pace, but frames and evictions take effect in the order sent. */
function inOrder(work: () => unknown): Promise<unknown> {
  return lastFrame = lastFrame.then(work).catch(reportError);
}

function startMovie(codec: string): Movie {
  playout.forget();
  return display.movie = movie = new Movie(codec, playout, () => {
    // This browser's decoder cannot manage the movie, so the server is asked for JPEG instead.
    h264 = false;
    connection.open();
  });
}

/** Until time runs again, nothing is behind the server, and captions need not wait. */
function seekMovie(): void {
  playout.silence();
  playout.forget();
  playout.leadMs = 0;
  display.movie = movie = movie?.successor();
}

function endMovie(): void {
  playout.silence();
  movie?.close();
  display.movie = movie = undefined;
}

function sendInput(input: PlayerInput): void {
  if (role && role !== "spectator") connection.send(input);
}

function sendPresence(): void {
  const { muted } = controls;
  element("sound-hint").hidden = playout.running || muted;
  const listening = playout.running && !muted;
  if (role) connection.send({ kind: "presence", visible: !document.hidden, listening });
}

function resized(): void {
  resizeTimer ??= setTimeout(() => {
    resizeTimer = undefined;
    const size = display.wanted;
    if (!role || (size.width === askedSize.width && size.height === askedSize.height)) return;
    sendInput({ kind: "resize", ...askedSize = size });
  }, RESIZE_EVERY_MS);
}

onCoverSubmit(() => connection.open());
addEventListener("pointerup", () => playout.unlock());
addEventListener("keydown", (event) => {
  playout.unlock();
  if (event.code !== "Backquote" || !event.ctrlKey || role !== "host") return;
  event.preventDefault();
  commands.toggle();
});
document.addEventListener("visibilitychange", sendPresence);

h264 = await decodesH264();
connection.open();
