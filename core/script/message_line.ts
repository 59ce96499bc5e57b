import type { PlayerMessage } from "../session/ports.ts";
import { keyAt } from "../settings/keys.ts";
import { quote } from "./tokens.ts";

/** The line of a script that sends this message, if one is needed. */
export function lineFor(message: PlayerMessage): string | undefined {
  switch (message.kind) {
    case "resize":
      return `size ${message.width}x${message.height}`;
    case "type":
      return `type ${quote(message.text)}`;
    case "finger":
      return `finger ${message.px}`;
    case "wheel":
      return `wheel ${message.notches}`;
    case "pad-button":
    case "pad-axis":
      return `${message.kind.replace("-", " ")} ${message.index} ${
        Number(message.value.toFixed(6))
      }`;
    case "pad":
      return `pad ${!message.connected ? "off" : message.rumble ? "rumble" : "on"}`;
    case "captions":
      return `captions ${message.on ? "on" : "off"}`;
    case "set":
      return `set ${message.entry.section} ${quote(message.entry.key)} ${
        quote(message.entry.value)
      }`;
    case "reveal":
      return `move "${message.label.replaceAll('"', '""')}"`;
    case "show":
      return undefined;
    case "lost":
      return "disconnect";
    case "layout": {
      const pairs = Object.entries(message.names)
        .filter(([code, name]) => keyAt(code) && keyAt(code)?.name !== name.toUpperCase())
        .map(([code, name]) => `${code}=${quote(name)}`);
      return pairs.length > 0 ? `layout ${pairs.join(" ")}` : undefined;
    }
    default:
      return message.kind;
  }
}
