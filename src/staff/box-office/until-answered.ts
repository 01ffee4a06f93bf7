import { failedWith } from '../api.ts';

const PAUSE_MS = 1000;
const MOST_TRIES = 120;

/** Money is changing hands, so a lost answer is asked for again. `send` must be safe to repeat. */
export async function untilAnswered<T>(send: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await send();
    } catch (error) {
      if (!failedWith(error, 'UNAVAILABLE') || tries === MOST_TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }
}
