import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { type AddressInfo, isIPv6, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import { InputError, messageOf } from "../../core/errors.ts";
import { DEFAULT_ROOM, type Role } from "../stream/protocol.ts";
import { readViewerFiles, type ViewerFile } from "../stream/viewer_files.ts";
import { Access } from "./access.ts";
import type { Limits } from "./limits.ts";
import type { Lobby } from "./lobby.ts";
import type { Log } from "./log.ts";

/** Where to listen, and whom to let in. */
export interface ListenOptions {
  /** The address to listen on. `127.0.0.1` unless given. */
  readonly host?: string;
  /** A free one unless given. */
  readonly port?: number;
  /** The secret in the host's link. Random unless given. */
  readonly token?: string;
  /** Names by which browsers reach the server, besides `localhost` and its addresses. */
  readonly allowHosts?: readonly string[];
}

/** The URLs that open the viewer. Change `room` in their query for another room. */
export interface Links {
  /** Plays, has the console, and stores its settings. */
  readonly host: string;
  /** Plays, and stores nothing. Only a multiplayer server has it. */
  readonly guest?: string;
  /** Only watches. */
  readonly spectator: string;
}

export interface Listener extends AsyncDisposable {
  readonly links: Links;
}

const HEADERS = {
  "content-security-policy": "default-src 'self'; frame-ancestors 'none'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

const WRONG_TOKEN = "The token is missing or wrong. Use the whole link that the server printed.";

/** Plain requests, which a browser makes a few of at once, on top of the viewers' sockets. */
const SPARE_CONNECTIONS = 256;

/** Serves the viewer, the health endpoint and the sockets of a lobby. */
export async function listen(
  lobby: Lobby,
  options: ListenOptions & { multiplayer?: boolean; limits: Limits; log: Log },
): Promise<Listener> {
  const { host = "127.0.0.1", port = 0, token, allowHosts = [], limits, log } = options;
  const guests = options.multiplayer ?? false;
  const access = new Access({ token, hostNames: [host, ...allowHosts], guests });
  const [{ createServer }, { WebSocketServer }, files] = await Promise.all([
    import("node:http"),
    // @ts-types="@types/ws"
    import("ws"),
    readViewerFiles(),
  ]);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes });

  /** The request's URL and role, or why it is forbidden. */
  const screen = (request: IncomingMessage): string | { url: URL; role?: Role } => {
    const url = URL.parse(`http://server${request.url}`) ?? new URL("http://server/unknown");
    const role = access.roleOf(url.searchParams.get("token"));
    const needsToken = url.pathname === "/" || url.pathname === "/socket";
    const why = access.objection(request.headers) ??
      (needsToken && !role ? WRONG_TOKEN : undefined);
    if (why) log("refuse", { from: request.socket.remoteAddress, why });
    return why ?? { url, role };
  };

  const server = createServer((request, response) => {
    const screened = screen(request);
    if (typeof screened === "string") return answer(response, 403, plain(screened));
    if (request.method !== "GET" && request.method !== "HEAD") {
      return answer(response, 405, plain("Only GET and HEAD are answered."));
    }
    const { pathname } = screened.url;
    const file = pathname === "/health"
      ? { type: "application/json", text: JSON.stringify({ status: "ok", ...lobby.census }) }
      : files.get(pathname);
    answer(response, file ? 200 : 404, file ?? plain("There is nothing here."));
  });
  server.maxConnections = limits.viewers + SPARE_CONNECTIONS;
  server.on("upgrade", (request, socket, head) => {
    const screened = screen(request);
    if (typeof screened === "string") return turnAway(socket, "403 Forbidden");
    const { url, role } = screened;
    if (url.pathname !== "/socket" || !role) return turnAway(socket, "404 Not Found");
    const from = (socket as Socket).remoteAddress ?? "unknown";
    sockets.handleUpgrade(request, socket, head, (ws) => {
      lobby.admit(ws, role, url.searchParams, from);
    });
  });

  const origin = await originOf(await bind(server, host, port), host);
  const links = [...access.tokens].map((
    [role, token],
  ) => [role, `${origin}/?${new URLSearchParams({ room: DEFAULT_ROOM, token })}`]);
  return {
    links: Object.fromEntries(links),
    async [Symbol.asyncDispose]() {
      const closed = [server, sockets].map((each) => new Promise((done) => each.close(done)));
      server.closeAllConnections();
      await Promise.all(closed);
    },
  };
}

function plain(text: string): ViewerFile {
  return { type: "text/plain; charset=utf-8", text: `${text}\n` };
}

function answer(response: ServerResponse, status: number, { type, text }: ViewerFile): void {
  response.writeHead(status, { ...HEADERS, "content-type": type }).end(text);
}

function turnAway(socket: Duplex, status: string): void {
  socket.on("error", () => socket.destroy());
  socket.end(`HTTP/1.1 ${status}\r\nconnection: close\r\n\r\n`, () => socket.destroy());
}

function bind(server: Server, host: string, port: number): Promise<AddressInfo> {
  return new Promise((resolve, reject) => {
    server.on("error", (cause) => {
      const cure = "Choose another --port, or a --host that is an address of this machine";
      reject(new InputError(`Cannot listen: ${messageOf(cause)}`, { cure, cause }));
    });
    server.listen(port, host, () => resolve(server.address() as AddressInfo));
  });
}

/** A server on every address is named by one that another machine can reach. */
async function originOf({ address, port }: AddressInfo, host: string): Promise<string> {
  if (address === "0.0.0.0" || address === "::") {
    const { networkInterfaces } = await import("node:os");
    const outer = Object.values(networkInterfaces()).flat()
      .find((each) => each?.family === "IPv4" && !each.internal);
    host = outer?.address ?? "localhost";
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
