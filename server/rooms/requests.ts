// What a room does with a viewer's requests, and which of them each link may make.
import type { PlayerMessage } from "../../core/session/ports.ts";
import type { Client } from "../stream/client.ts";
import type { Request } from "../stream/protocol.ts";
import type { TimelineRequest } from "../stream/timeline_protocol.ts";
import type { Seat } from "./seats.ts";

/** What the requests use of their room. */
export interface RequestPort {
  /** Whether `--size` has set the display, so that a window's size does not count. */
  readonly hasFixedSize: boolean;
  send(player: string, message: PlayerMessage): void;
  /** Runs a line of the console, and sends the answer to the client. */
  runCommand(client: Client, player: string, line: string): void;
  /** Absent if the room has no timeline. */
  changeTimeline?(client: Client, request: TimelineRequest): void;
}

/** A spectator has no seat. */
export function handleRequest(
  room: RequestPort,
  client: Client,
  seat: Seat | undefined,
  request: Exclude<Request, { kind: "ack" }>,
): void {
  const refuse = (text: string) => client.link.notify({ kind: "refusal", text });
  if (request.kind === "presence") return client.setPresence(request);
  if (!seat) return refuse("This link is view-only");
  const isHost = client.role === "host";
  if (request.kind === "timeline") {
    if (isHost && room.changeTimeline) room.changeTimeline(client, request);
    else refuse("This link has no timeline");
  } else if (request.kind === "command") {
    if (isHost) room.runCommand(client, seat.name, request.line);
    else refuse("Only the host's link has the console");
  } else if (request.kind !== "resize" || !room.hasFixedSize) {
    room.send(seat.name, request);
  }
}
