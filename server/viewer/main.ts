// The viewer: it places the server's bitmaps, plays its sound and sends input. No rule of the game
// is here.
import type { PlayerInput } from "../../core/input.ts";
import { viewOf } from "../stream/draw_list.ts";
import type { Notice, Role } from "../stream/protocol.ts";
import type { Update } from "../stream/updates.ts";
import { Connection } from "./connection.ts";
import { CommandConsole } from "./console.ts";
import { decodeSprite, Display } from "./display.ts";
import { GamepadForwarder } from "./gamepad.ts";
import { forwardKeyboard, forwardPointer, sendLayout, toggleFullscreen } from "./input.ts";
import { decodesH264, Movie } from "./movie.ts";
import { element, linger, showState, showWarning } from "./page.ts";
import { Playout } from "./playout.ts";

/** Each new size has every sprite drawn again, so a drag of the window's edge is thinned out. */
const RESIZE_EVERY_MS = 100;
const CONTROLS_AWAKE_MS = 2500;

const canvas = element<HTMLCanvasElement>("screen");
const nameField = element<HTMLInputElement>("name");
const display = new Display(canvas, resized);
const playout = new Playout(sendPresence);
const gamepad = new GamepadForwarder(sendInput);
const commands = new CommandConsole((line) => connection.send({ kind: "command", line }));
const connection = new Connection({
  greeting: () => ({ ...askedSize = display.wanted, seat: seatKey(), name: chosenName(), h264 }),
  notice,
  update,
  closed() {
    role = undefined;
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
      role = document.body.dataset.role = notice.role;
      document.title = `${notice.game} - Intermission`;
      showState("playing");
      wakeControls();
      sendPresence();
      sendLayout(sendInput);
      gamepad.announce();
      return resized();
    case "clock":
      playout.leadMs = notice.leadMs;
      return void playout.follow(notice.atMs, notice.restart);
    case "movie":
      return (movie ?? startMovie(notice.codec)).configure(notice.codec);
    case "movie-drained":
      return movie?.drain();
    case "movie-end":
      return endMovie();
    case "captions":
      return setPressed("captions", notice.on);
    case "output":
      return commands.print(notice.text);
    case "warning":
      return showWarning(notice.text);
    case "refusal":
      return reportError(new Error(`The server refused a message: ${notice.text}`));
  }
}

function update(update: Update): Promise<unknown> | void {
  if (update.kind === "picture") return movie?.decode(update);
  if (update.kind === "sound") return playout.play(update.atMs, update.pcm);
  const decoding = Promise.all(update.added.map(decodeSprite));
  const view = update.kind === "frame" ? viewOf(update.list) : undefined;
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

function endMovie(): void {
  playout.silence();
  movie?.close();
  display.movie = movie = undefined;
}

function sendInput(input: PlayerInput): void {
  if (role && role !== "spectator") connection.send(input);
}

function sendPresence(): void {
  const muted = isPressed("mute");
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

/** Kept for as long as the tab, and no longer. `randomUUID` is absent on plain HTTP. */
function seatKey(): string {
  return sessionStorage.seat ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function chosenName(): string | undefined {
  return sessionStorage.name ?? new URLSearchParams(location.search).get("name") ?? undefined;
}

function isPressed(id: string): boolean {
  return element(id).getAttribute("aria-pressed") === "true";
}

function setPressed(id: string, pressed: boolean): void {
  element(id).setAttribute("aria-pressed", String(pressed));
}

const wakeControls = linger(
  CONTROLS_AWAKE_MS,
  (on) => element("controls").classList.toggle("awake", on),
);

const CONTROLS: Record<string, () => unknown> = {
  "pause": () => sendInput({ kind: "pause" }),
  "captions": () => connection.send({ kind: "captions", on: !isPressed("captions") }),
  "open-console": () => commands.toggle(),
  "fullscreen": toggleFullscreen,
  "mute"() {
    setPressed("mute", !isPressed("mute"));
    playout.silence();
    sendPresence();
  },
};

for (const [id, act] of Object.entries(CONTROLS)) element(id).onclick = act;
// The keyboard stays with the game.
element("controls").onmousedown = (event) => event.preventDefault();
element("fullscreen").hidden = !document.fullscreenEnabled;
element("card").onsubmit = (event) => {
  event.preventDefault();
  if (!nameField.hidden) sessionStorage.name = nameField.value;
  showState("connecting");
  connection.open();
};

addEventListener("pointermove", wakeControls);
addEventListener("pointerup", () => playout.unlock());
addEventListener("keydown", (event) => {
  playout.unlock();
  if (event.code !== "Backquote" || !event.ctrlKey || role !== "host") return;
  event.preventDefault();
  commands.toggle();
});
document.addEventListener("visibilitychange", sendPresence);
forwardKeyboard(sendInput);
forwardPointer(canvas, display, sendInput);

h264 = await decodesH264();
connection.open();
