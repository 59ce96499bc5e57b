/** Tracks a driver's work that takes time, and keeps the first error that any of it throws. */
export class BackgroundWork {
  readonly #pending = new Set<Promise<void>>();
  #failure?: { readonly error: unknown };

  /** Whether some work has thrown, or `stop` has been called. */
  get stopped(): boolean {
    return this.#failure !== undefined;
  }

  add(work: PromiseLike<void>): void {
    const done: Promise<void> = Promise.resolve(work)
      .catch((error) => this.stop(error))
      .finally(() => this.#pending.delete(done));
    this.#pending.add(done);
  }

  stop(error: unknown): void {
    this.#failure ??= { error };
  }

  throwIfStopped(): void {
    if (this.#failure) throw this.#failure.error;
  }

  /** Waits for all the work, that which is added meanwhile included. It never rejects. */
  async finished(): Promise<void> {
    while (this.#pending.size > 0) await Promise.all(this.#pending);
  }
}
