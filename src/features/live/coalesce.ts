/**
 * Runs `work` on the ids asked for since its last run began, one run at a time. The promise given
 * for an id is that of a run which began after the asking.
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
