import DataLoader from 'dataloader';
import type { Caller } from '../domain/caller.ts';
import { isId } from '../domain/ids.ts';
import type { Services } from '../features/services.ts';

type Finder<T> = (services: Services, ids: string[]) => Promise<Map<string, T>>;

export interface Context {
  readonly services: Services;
  readonly caller: Caller;
  /** Whether nobody waits for the answer any more. The transport supplies it. */
  readonly hasCallerGone?: () => boolean;
  /**
   * Loads by id, batching a list's rows into one call of `finder`. Null for an unknown or bad id.
   */
  readonly find: <T>(finder: Finder<T>, id: string) => Promise<T | null>;
  /** As `find`, for what is sure to exist. */
  readonly get: <T>(finder: Finder<T>, id: string) => Promise<T>;
}

export function createContext(services: Services, caller: Caller): Context {
  const loaders = new Map<Finder<unknown>, DataLoader<string, unknown>>();

  async function find<T>(finder: Finder<T>, id: string): Promise<T | null> {
    if (!isId(id)) return null;
    const loader = loaders.get(finder) ?? createLoader(services, finder);
    loaders.set(finder, loader);
    return (await loader.load(id)) as T | null;
  }

  async function get<T>(finder: Finder<T>, id: string): Promise<T> {
    const found = await find(finder, id);
    if (found === null) throw new Error(`${finder.name} found nothing for ${id}`);
    return found;
  }

  // The new property comes first: added after a spread, it costs V8 a hidden class for each object.
  const own = caller ? { actor: caller, ...services } : services;
  return { services: own, caller, find, get };
}

function createLoader<T>(services: Services, finder: Finder<T>): DataLoader<string, T | null> {
  return new DataLoader(
    async (ids) => {
      const found = await finder(services, [...new Set(ids)]);
      return ids.map((id) => found.get(id) ?? null);
    },
    // No cache, since a request may hold several mutations and each must see the others' changes.
    { cache: false },
  );
}
