import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import { type TypedDocument, useUsher } from 'usher-react';

/** SWR also asks again when the window gets the focus or the network returns. */
export const FRESHNESS = {
  refreshInterval: 60_000,
  dedupingInterval: 0,
  // SWR's own back-off grows to many minutes.
  onErrorRetry: (_error, _key, _config, retry) => void setTimeout(() => void retry(), 3000),
} satisfies SWRConfiguration;

interface PageInfo {
  readonly hasNextPage: boolean;
  readonly endCursor?: string | null;
}

/** Runs a query and keeps it fresh. With null variables, nothing is asked. */
export function useQuery<Data, Variables extends object>(
  operation: TypedDocument<Data, Variables>,
  variables: NoInfer<Variables> | null,
  options?: Pick<SWRConfiguration, 'refreshInterval' | 'keepPreviousData'>,
): SWRResponse<Data, unknown> {
  const usher = useUsher();
  const load = (): Promise<Data> => usher.request(operation, variables ?? undefined);
  return useSWR(variables && [String(operation), variables], load, { ...FRESHNESS, ...options });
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
  return useSWR([String(operation), variables], () => load(), { ...FRESHNESS, refreshInterval });
}
