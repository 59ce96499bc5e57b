/** Something decoded a piece at a time, and no faster than it is asked for. */
export interface Reader<T> extends AsyncDisposable {
  /** The next piece, or `null` at the end and after disposal. Throws InputError if decoding fails. */
  next(): Promise<T | null>;
}

/** Makes a generator into a Reader that can be disposed of even in mid-read, through the signal. */
export function readerOf<T>(generate: (signal: AbortSignal) => AsyncGenerator<T, void>): Reader<T> {
  const disposal = new AbortController();
  const pieces = generate(disposal.signal);
  return {
    async next() {
      try {
        const { done, value } = await pieces.next();
        return done || disposal.signal.aborted ? null : value;
      } catch (error) {
        if (disposal.signal.aborted) return null;
        throw error;
      }
    },
    async [Symbol.asyncDispose]() {
      disposal.abort();
      await pieces.return();
    },
  };
}
