import type { Logger } from 'pino';

/** Undoes a start: what was started last is stopped first. */
export class Shutdown {
  readonly #steps: (() => unknown)[] = [];
  #finished: Promise<void> | undefined;

  constructor(private readonly log: Logger) {}

  add(step: () => unknown): void {
    this.#steps.unshift(step);
  }

  /** Runs each step once, however often it is called and even after a step has failed. */
  run(): Promise<void> {
    return (this.#finished ??= this.#runSteps());
  }

  async #runSteps(): Promise<void> {
    for (const step of this.#steps) {
      try {
        await step();
      } catch (error) {
        this.log.error({ err: error }, 'A part failed to stop');
      }
    }
  }
}

let told: Promise<unknown> | undefined;

/**
 * From the first call on, a signal settles this instead of ending the process. The listeners are never
 * removed, since one Ctrl-C may arrive twice, as it does under npm.
 */
export function toldToStop(): Promise<unknown> {
  return (told ??= new Promise((stop) => process.on('SIGTERM', stop).on('SIGINT', stop)));
}
