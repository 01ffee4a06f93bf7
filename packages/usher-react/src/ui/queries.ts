import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import type { TypedDocument, UsherClient } from '../client/client.ts';
import { useUsher } from '../provider.tsx';

/** SWR also asks again when the window gets the focus or the network returns. */
export const FRESHNESS: SWRConfiguration & { readonly refreshInterval: number } = {
  refreshInterval: 60_000,
  dedupingInterval: 0,
  // SWR's own back-off grows to many minutes.
  onErrorRetry: (_error, _key, _config, retry) => void setTimeout(() => void retry(), 3000),
};

interface PageInfo {
  readonly hasNextPage: boolean;
  readonly endCursor?: string | null;
}

/** What a hook has read from the server. It is kept fresh. */
export interface Loaded<Data> {
  /** Undefined until the first answer. */
  readonly data: Data | undefined;
  /** Why the last try failed. It is tried again by itself. */
  readonly error: unknown;
  readonly refresh: () => Promise<unknown>;
}

/** SWR tells functions apart by identity, so one customer never sees what was cached for another. */
export function keyOf(
  { request }: UsherClient,
  operation: { toString(): string },
  variables: object,
): unknown[] {
  return [operation.toString(), variables, request];
}

/** Runs a query and keeps it fresh. With null variables, nothing is asked. */
export function useQuery<Data, Variables extends object>(
  operation: TypedDocument<Data, Variables>,
  variables: NoInfer<Variables> | null,
  options?: Pick<SWRConfiguration, 'refreshInterval' | 'keepPreviousData'>,
): SWRResponse<Data, unknown> {
  const usher = useUsher();
  const load = (): Promise<Data> => usher.request(operation, variables ?? undefined);
  return useSWR(variables && keyOf(usher, operation, variables), load, {
    ...FRESHNESS,
    ...options,
  });
}

/** Follows `$after` to the end of a list. */
export function useAllPages<Data, Variables extends { after?: string | null }>(
  operation: TypedDocument<Data, Variables>,
  variables: Variables,
  pageInfoOf: (page: Data) => PageInfo,
  refreshInterval = FRESHNESS.refreshInterval,
): SWRResponse<Data[], unknown> {
  const usher = useUsher();
  async function load(after?: string | null): Promise<Data[]> {
    const page = await usher.request(operation, { ...variables, after });
    const { hasNextPage, endCursor } = pageInfoOf(page);
    return hasNextPage ? [page, ...(await load(endCursor))] : [page];
  }
  return useSWR(keyOf(usher, operation, variables), () => load(), {
    ...FRESHNESS,
    refreshInterval,
  });
}
