/** State for `useSyncExternalStore`, kept up to date only while somebody is listening. */
export abstract class Store<State> {
  protected state: State;
  readonly #listeners = new Set<() => void>();
  #running = new AbortController();

  constructor(private readonly initial: State) {
    this.state = initial;
  }

  readonly get = (): State => this.state;
  readonly getInitial = (): State => this.initial;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    if (this.#listeners.size === 1) {
      this.#running = new AbortController();
      this.start(this.signal);
    }
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#running.abort();
    };
  };

  /** Ends when the last listener leaves. */
  protected get signal(): AbortSignal {
    return this.#running.signal;
  }

  protected abstract start(signal: AbortSignal): void;

  protected set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of [...this.#listeners]) listener();
  }
}
