// Who this tab is. Both values last as long as the tab, so a reload gets the same seat.
import { LONGEST_NAME } from "../stream/protocol.ts";

/** `randomUUID` is absent on plain HTTP. */
export function seatKey(): string {
  return sessionStorage.seat ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** The name from the cover's field, or else from the link. */
export function typedName(): string {
  return sessionStorage.name ?? new URLSearchParams(location.search).get("name") ?? "";
}

export function rememberName(name: string): void {
  sessionStorage.name = name;
}

/** A name that the server would refuse is not sent, so that the server asks for another. */
export function validName(): string | undefined {
  const name = typedName().normalize().trim();
  return name.length <= LONGEST_NAME && /^[^\p{Cc}\p{Cs}]+$/u.test(name) ? name : undefined;
}
