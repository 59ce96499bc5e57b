// What a server and a viewer say to each other as JSON. Pixels and sound travel as binary updates,
// which are in updates.ts. The browser loads this file too.
import type { Size } from "../../core/frame/geometry.ts";
import type { PlayerInput } from "../../core/input.ts";
import type { PlayerStatus } from "../../core/session/status.ts";
import type { TimelineContents, TimelinePlace, TimelineRequest } from "./timeline_protocol.ts";

export type { PlayerStatus };

/** What a link's token allows: everything, playing, or only watching. */
export type Role = "host" | "guest" | "spectator";

export const DEFAULT_ROOM = "main";
export const LARGEST_DISPLAY: Size = { width: 5120, height: 2880 };
export const LONGEST_NAME = 16;
export const LONGEST_TYPED = 64;
export const LONGEST_COMMAND = 1000;

/** What a viewer says of itself, in the query of its socket's URL. */
export interface Greeting extends Size {
  readonly room: string;
  /** A secret that only the tab knows. After a reload, it gets the same player back. */
  readonly seat: string;
  readonly name?: string;
  /** Whether the browser can decode H.264. */
  readonly h264: boolean;
}

/** From a viewer to the server. */
export type Request =
  | PlayerInput
  | TimelineRequest
  /** The viewer has dealt with this many binary updates since it connected. */
  | { readonly kind: "ack"; readonly count: number }
  | { readonly kind: "presence"; readonly visible: boolean; readonly listening: boolean }
  | { readonly kind: "captions"; readonly on: boolean }
  | { readonly kind: "command"; readonly line: string };

/** The codec of the general movie path. Any other is a WebCodecs name for a profile of H.264. */
export const JPEG = "jpeg";

/** Why the server closes a socket. */
export type Farewell =
  | "empty"
  | "finished"
  | "left"
  | "name"
  | "replaced"
  | "refused"
  | "failed"
  | "stopped";

/** From the server to a viewer. */
export type Notice =
  | { readonly kind: "welcome"; readonly role: Role; readonly game: string }
  /**
   * It is now `atMs` in session time. Pictures and sound with that time should play in `leadMs`.
   * `restart` means that the clock has paused or jumped, so earlier readings are invalid.
   */
  | {
    readonly kind: "clock";
    readonly atMs: number;
    readonly leadMs: number;
    readonly restart: boolean;
  }
  /**
   * A movie's pictures follow, in this codec. It is said again if the codec changes. Those stamped
   * before `fromMs` are there only so that the later ones can be decoded.
   */
  | { readonly kind: "movie"; readonly codec: string; readonly fromMs: number }
  /** The pictures and sound sent so far are void. The one on the screen stays until another comes. */
  | { readonly kind: "movie-seek" }
  /** No more pictures follow, so the viewer should flush its decoder. */
  | { readonly kind: "movie-drained" }
  | { readonly kind: "movie-end" }
  | { readonly kind: "captions"; readonly on: boolean }
  /** Sent whenever it changes. */
  | { readonly kind: "status"; readonly status: PlayerStatus }
  | { readonly kind: "output"; readonly text: string }
  /** Something that the player should read, such as why a movie did not play. */
  | { readonly kind: "warning"; readonly text: string }
  /** The files have been read again, so earlier warnings no longer hold. */
  | { readonly kind: "warnings-void" }
  /** Only the host is told of the timeline. `null` takes it away. */
  | { readonly kind: "timeline"; readonly contents: TimelineContents | null }
  | { readonly kind: "place"; readonly place: TimelinePlace }
  /** The last request was not acted on. */
  | { readonly kind: "refusal"; readonly text: string }
  | { readonly kind: "farewell"; readonly reason: Farewell; readonly text: string };
