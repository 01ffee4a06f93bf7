/** Undefined in a browser that is told to keep nothing, where even naming a storage throws. */
export function withStorage<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
