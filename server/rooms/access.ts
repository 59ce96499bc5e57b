// Who may connect. Any web page can reach a port on loopback, so being local proves nothing.
import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { InputError } from "../../core/errors.ts";
import type { Role } from "../stream/protocol.ts";

const TOKEN_BYTES = 16;

export class Access {
  /** The others follow from the host's, so servers that share one token share all their links. */
  readonly tokens: ReadonlyMap<Role, string>;
  readonly #hostNames: readonly string[];

  constructor(options: { token?: string; hostNames: readonly string[]; guests: boolean }) {
    const { token = randomBytes(TOKEN_BYTES).toString("hex"), hostNames, guests } = options;
    if (token === "") {
      throw new InputError("The token is empty", { cure: "Leave out --token for a random one" });
    }
    const derive = (role: Role): [Role, string] => [
      role,
      createHmac("sha256", token).update(role).digest("hex").slice(0, 2 * TOKEN_BYTES),
    ];
    const others: Role[] = guests ? ["guest", "spectator"] : ["spectator"];
    this.tokens = new Map([["host", token], ...others.map(derive)]);
    this.#hostNames = ["localhost", ...hostNames].map((name) => name.toLowerCase());
  }

  roleOf(token: string | null): Role | undefined {
    const digest = (text: string) => createHash("sha256").update(text).digest();
    const given = digest(token ?? "");
    return [...this.tokens].find(([, each]) => timingSafeEqual(digest(each), given))?.[0];
  }

  /** Why a request with these headers is not to be answered, if it is not. */
  objection({ host = "", origin }: IncomingHttpHeaders): string | undefined {
    // A name that another party controls can be pointed at this machine. An address cannot.
    const name = URL.parse(`http://${host}`)?.hostname.replace(/^\[(.*)\]$/, "$1") ?? "";
    if (!isIP(name) && !this.#hostNames.includes(name)) {
      return "This server does not answer to that Host. Name it with --allow-host.";
    }
    // A browser always says which page asks. Only other programs leave it out.
    if (origin !== undefined && URL.parse(origin)?.host !== host.toLowerCase()) {
      return "This server does not answer to pages of another Origin.";
    }
  }
}
