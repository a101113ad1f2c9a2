/** Events by name, each with the arguments of its listeners. */
export class Emitter<Events extends { [Name in keyof Events]: unknown[] }> {
  readonly #listeners = new Map<keyof Events, Set<(...values: never) => void>>();

  /** Gives a function that stops the listening. */
  on<Name extends keyof Events>(name: Name, listener: (...values: Events[Name]) => void): () => void {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /** The first argument of the next such event. */
  next<Name extends keyof Events>(name: Name): Promise<Events[Name][0]> {
    return new Promise((resolve) => {
      const stop = this.on(name, (...values) => {
        stop();
        resolve(values[0]);
      });
    });
  }

  protected emit<Name extends keyof Events>(name: Name, ...values: Events[Name]): void {
    for (const listener of [...(this.#listeners.get(name) ?? [])]) {
      try {
        listener(...(values as never));
      } catch (error) {
        // As an uncaught error of the game's. Here it would be taken for a broken connection.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
