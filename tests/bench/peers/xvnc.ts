import type { Size } from "../../../core/frame/geometry.ts";
import { freePort } from "../../support/server.ts";
import { Child } from "../child.ts";
import type { Peer } from "./peer.ts";
import { watchVnc } from "./rfb.ts";

export interface Xvnc extends Peer, AsyncDisposable {
  readonly display: number;
}

/** Starts TigerVNC's server on a free display and a free port of loopback. */
export async function startXvnc({ width, height }: Size, frameRate?: number): Promise<Xvnc> {
  const port = freePort();
  const tuning = frameRate === undefined ? [] : ["-FrameRate", String(frameRate)];
  const child = Child.start("Xvnc", [
    ...["-displayfd", "1", "-nolisten", "tcp", "-geometry", `${width}x${height}`, "-depth", "24"],
    ...["-interface", "127.0.0.1", "-rfbport", String(port), "-SecurityTypes", "None"],
    ...["-noreset", ...tuning],
  ]);
  return {
    name: ["Xvnc", ...tuning].join(" "),
    pids: [child.pid],
    display: Number(await child.prints(/^(\d+)\n/m)),
    watch: (coding) => watchVnc(port, coding),
    [Symbol.asyncDispose]: () => child[Symbol.asyncDispose](),
  };
}

/** Xvnc with a program on its display, counted together. */
export function together(xvnc: Xvnc, name: string, pid: number): Peer {
  return { name: `${xvnc.name} + ${name}`, pids: [...xvnc.pids, pid], watch: xvnc.watch };
}
