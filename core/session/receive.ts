// Where a player's input goes: to the movie, else to their menu, else to the mission.
import type { PlayerInput } from "../input.ts";
import { KEY_CONFIG } from "../settings/actions.ts";
import { Player } from "./player.ts";
import type { PlayerMessage } from "./ports.ts";
import type { Session } from "./session.ts";

const ESCAPE = { kind: "keydown", code: "Escape" } as const;
/** In the Gamepad API's standard layout. */
const PAD_START = 9;

/** Applies one message from a player at once, in no session time. */
export function receive(session: Session, name: string, message: PlayerMessage): void {
  const player = session.room.get(name);
  if (message.kind === "join") {
    join(session, new Player(name, message.size, message.guest ?? false, session.options));
  } else if (player) {
    update(session, player, message);
  }
  const { seated } = session.room;
  const allSkipped = seated.length > 0 && seated.every(({ skipped }) => skipped);
  if (allSkipped && session.movieQueue.state === "playing") session.endMovie("skipped");
  session.revision++;
  session.settle();
}

function join(session: Session, player: Player): void {
  if (session.room.get(player.name)?.seat === "playing") return;
  session.room.add(player);
  if (session.pause.multiplayer) {
    session.room.say(`${player.name} has joined`);
    session.emit("player-joined", { player: player.name });
  }
  session.openGameMenu(player);
  session.pause.openMenu(player);
}

function update(
  session: Session,
  player: Player,
  message: Exclude<PlayerMessage, { kind: "join" }>,
): void {
  const { pause, room } = session;
  switch (message.kind) {
    case "lag":
      player.lag = Math.round(message.ms / 10);
      return;
    case "lost":
      if (player.seat === "playing") pause.unseat(player, "lost");
      return;
    case "leave":
      if (player.seat !== "left") pause.unseat(player, "left");
      return room.remove(player);
    case "captions":
      player.settings = { ...player.settings, captions: message.on };
      return pause.saveSettings(player);
    case "resize":
      player.size = { width: message.width, height: message.height };
  }
  // A key's auto-repeat stops here, so the Escape that skipped a movie does nothing more.
  if (player.input.update(message, player.size)) route(session, player, message);
}

function route(session: Session, player: Player, input: PlayerInput): void {
  const { pause, run } = session;
  const escape = input.kind === "keydown" && input.code === "Escape";
  const start = input.kind === "pad-button" && input.index === PAD_START && input.value >= 0.5;
  const toMenu = (input: PlayerInput) => pause.apply(player, player.menu?.input(input) ?? []);

  if (player.seat === "playing" && session.movieQueue.state !== "idle") {
    if (escape || start || input.kind === "pause") player.skipped = true;
    player.pressedOverMovie = player.input.pointerDown;
  } else if (player.pressedOverMovie && !player.input.pointerDown) {
    player.pressedOverMovie = false;
    if (input.kind !== "release") route(session, player, input);
  } else if (player.pauseMenu || !run || player.seat !== "playing") {
    toMenu(input.kind === "pause" ? ESCAPE : input);
  } else if (escape || input.kind === "pause" || input.kind === "blur") {
    if (!(escape && run.offerEscape())) pause.begin({ reason: "player", player: player.name });
  } else if (player.gameMenu) {
    toMenu(input);
  } else {
    const actions = player.controls.note(input);
    if (actions.includes(KEY_CONFIG) && !pause.multiplayer) {
      pause.begin({ reason: "player", player: player.name, screen: "controls" });
    } else if (start && actions.length === 0) {
      pause.begin({ reason: "player", player: player.name });
    }
  }
}
