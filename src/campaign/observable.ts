/** Tells whoever is listening that something changed. */
export class Observable {
  readonly #listeners = new Set<() => void>();

  /** Gives the function that stops listening. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
