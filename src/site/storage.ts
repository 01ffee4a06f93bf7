/** Runs `work`, or gives undefined in a browser that blocks storage, where any access throws. */
export function withStorage<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
