// Where a player's input goes: to the movie, else to their menu, else to the mission.
import { PAD, type PlayerInput } from "../input.ts";
import { openPauseMenu } from "../menus/pause/pause_menu.ts";
import { KEY_CONFIG } from "../settings/actions.ts";
import { withEntry } from "../settings/stored.ts";
import { Player } from "./player.ts";
import type { PlayerMessage } from "./ports.ts";
import type { SessionState } from "./state.ts";

const ESCAPE = { kind: "keydown", code: "Escape" } as const;
const BLUR = { kind: "blur" } as const;

export function receive(session: SessionState, name: string, message: PlayerMessage): void {
  const player = session.roster.get(name);
  if (session.history) session.history.inputChanged = true;
  if (message.kind === "join") {
    join(session, new Player(name, message.size, message.guest ?? false, session.options));
  } else if (player) {
    update(session, player, message);
  }
  const { seated } = session.roster;
  const allSkipped = seated.length > 0 && seated.every(({ skipped }) => skipped);
  if (allSkipped && session.movieQueue.state === "playing") {
    session.act(({ movieQueue }) => movieQueue.end("skipped"));
  }
}

function join(session: SessionState, player: Player): void {
  if (session.roster.get(player.name)?.seat === "playing") return;
  session.roster.add(player);
  if (session.pause.multiplayer) {
    session.roster.say(`${player.name} has joined`);
    session.emit("player-joined", { player: player.name });
  }
  session.openGameMenu(player);
  session.pause.openMenu(player);
}

function update(
  session: SessionState,
  player: Player,
  message: Exclude<PlayerMessage, { kind: "join" }>,
): void {
  const { pause, roster } = session;
  switch (message.kind) {
    case "lag":
      player.lag = Math.round(message.ms / 10);
      return;
    case "away":
      player.input.update(BLUR, player.size);
      player.controls.clear();
      return pause.apply(player, player.menu?.input(BLUR) ?? []);
    case "lost":
      if (player.seat === "playing") pause.unseat(player, "lost");
      return;
    case "leave":
      if (player.seat !== "left") pause.unseat(player, "left");
      return roster.remove(player);
    case "captions":
      player.settings = { ...player.settings, captions: message.on };
      return pause.saveSettings(player);
    case "set":
      player.settings = withEntry(player.settings, message.entry);
      player.stored = withEntry(player.stored, message.entry);
      return player.pauseMenu ? undefined : player.takeControls();
    case "reveal":
      return player.menu?.reveal(message.label);
    case "show":
      if (message.screen === "campaign") return session.openGameMenu(player, message.campaign);
      player.pauseMenu = openPauseMenu(
        player,
        message.screen,
        () => message.status ?? roster.status(undefined),
      );
      return;
    case "resize":
      player.size = { width: message.width, height: message.height };
  }
  // A key's auto-repeat stops here, so the Escape that skipped a movie does nothing more.
  if (player.input.update(message, player.size)) route(session, player, message);
}

function route(session: SessionState, player: Player, input: PlayerInput): void {
  const { pause, run } = session;
  const escape = input.kind === "keydown" && input.code === "Escape";
  const start = input.kind === "pad-button" && input.index === PAD.start && input.value >= 0.5;
  const toMenu = (input: PlayerInput) => pause.apply(player, player.menu?.input(input) ?? []);

  if (player.seat === "playing" && session.movieQueue.state !== "idle") {
    if (escape || start || input.kind === "pause") player.skipped = true;
    player.pressedOverMovie = player.input.pointerDown;
  } else if (player.pressedOverMovie && !player.input.pointerDown) {
    player.pressedOverMovie = false;
    if (input.kind !== "release") route(session, player, input);
  } else if (input.kind === "resume") {
    if (pause.active && player.seat === "playing") pause.apply(player, [{ kind: "continue" }]);
  } else if (input.kind === "settings" && run && player.seat === "playing") {
    pause.begin({ reason: "player", player: player.name });
    toMenu(input);
  } else if (player.pauseMenu || !run || player.seat !== "playing") {
    toMenu(input.kind === "pause" ? ESCAPE : input);
  } else if (escape || input.kind === "pause" || input.kind === "blur") {
    if (escape && run.claimsEscape) session.act(({ run }) => run?.offerEscape());
    else pause.begin({ reason: "player", player: player.name });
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
