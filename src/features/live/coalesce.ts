/**
 * Batches calls: `work` runs on all ids asked for since its last run began, one run at a time. A
 * call resolves with a run that began after the call, so its result is never stale.
 */
export function coalesce<T>(work: (ids: string[]) => Promise<T>): (id: string) => Promise<T> {
  const ids = new Set<string>();
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | null = null;

  function run(): Promise<T> {
    const batch = [...ids];
    ids.clear();
    next = null;
    return work(batch);
  }

  return (id) => {
    ids.add(id);
    if (!next) {
      next = running.then(run);
      running = next.catch(() => undefined);
    }
    return next;
  };
}
