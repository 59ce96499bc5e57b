/** What one server takes on. Past a limit it refuses, and says which. */
export interface Limits {
  /** Rooms open at once. */
  readonly rooms: number;
  /** Sockets open at once, players' and spectators' together. */
  readonly viewers: number;
  /** Spectators in one room. */
  readonly spectators: number;
  /** Rooms that play a movie at once. Each runs at most three decoders: H.264, JPEG and sound. */
  readonly movies: number;
  /** The size of one message from a viewer. */
  readonly messageBytes: number;
  /** Messages from one viewer, averaged over a few seconds. */
  readonly messagesPerSecond: number;
  /** How long a movie waits for a player who has closed the page, or for whom others wait. */
  readonly movieWaitMs: number;
  /** How long a player who does not answer, or is away, keeps their place in a shared mission. */
  readonly silenceMs: number;
  /** How long a seat is kept for a player who has gone, and so how long an empty room lasts. */
  readonly seatMs: number;
}

export const DEFAULT_LIMITS: Limits = {
  rooms: 256,
  viewers: 1024,
  spectators: 32,
  movies: 16,
  messageBytes: 8192,
  messagesPerSecond: 1000,
  movieWaitMs: 2000,
  silenceMs: 30_000,
  seatMs: 60_000,
};
