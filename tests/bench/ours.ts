// Our server in a process of its own, watched as the peers are.
import { DEFAULT_SIZE } from "../../core/frame/geometry.ts";
import { type ClientOptions, connect, until } from "../support/client.ts";
import { healthOf, spawnServer } from "../support/server.ts";
import { Tally } from "./tally.ts";

export async function startOurs(...args: string[]) {
  await using parts = new AsyncDisposableStack();
  const { pid, link } = parts.use(await spawnServer(["serve", ...args]));
  const running = parts.move();
  const tally = new Tally();
  let rooms = 0;
  return {
    pid,
    link,
    /** Counts what all the viewers are sent. */
    tally,
    health: () => healthOf(link),
    /** Opens a new room, and waits for its first frame. */
    async watch(options: ClientOptions = {}) {
      const viewer = running.use(
        await connect(link, { ...DEFAULT_SIZE, room: `room ${rooms++}`, ...options }),
      );
      await until(() => viewer.view);
      // As with the peers, the clock stops before anything is decoded.
      let at = 0;
      viewer.socket.prependListener("message", () => at = performance.now());
      viewer.listeners.add(({ kind }, bytes) =>
        tally.add(bytes, { at, picture: kind === "frame" || kind === "picture" })
      );
      return viewer;
    },
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
