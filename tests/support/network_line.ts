import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";

/** A way to a server that can be cut, or made slow in each direction by `delayMs`. */
export async function networkLine(link: string) {
  const url = new URL(link);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set<Socket>();
  let isCut = false;
  let carried = Promise.resolve();
  const carry = (from: Socket, to: Socket) => {
    sockets.add(from.on("error", () => {}));
    from.on("data", (bytes) => {
      const dueAt = performance.now() + line.delayMs;
      carried = carried.then(() => delay(Math.max(0, dueAt - performance.now()))).then(() =>
        void to.write(bytes)
      );
    });
  };
  const proxy = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(target);
    carry(near, far);
    carry(far, near);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  url.port = String((proxy.address() as AddressInfo).port);
  const line = {
    link: url.href,
    delayMs: 0,
    cut() {
      isCut = true;
      sockets.forEach((socket) => socket.destroy());
    },
    mend() {
      isCut = false;
    },
    async [Symbol.asyncDispose]() {
      line.cut();
      await Promise.all([once(proxy.close(), "close"), carried]);
    },
  };
  return line;
}
