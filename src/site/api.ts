import { useRef, useState } from 'react';
import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import { type TypedDocument, type UsherClient, useUsher } from 'usher-react';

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

/** Null variables ask nothing. */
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

interface Action {
  /** Does nothing while an earlier run is under way. */
  readonly run: () => void;
  readonly isBusy: boolean;
  /** Why the last run failed, in words for the customer. */
  readonly problem: string | null;
}

/** What a button does. `work` returns the problem, if there is one. */
export function useAction(work: (usher: UsherClient) => Promise<string | null>): Action {
  const usher = useUsher();
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false, problem: null });
  const isRunning = useRef(false);

  async function run(): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true, problem: null });
    const problem = await work(usher).catch(
      () => 'We couldn’t reach the box office. Check your connection, and try again.',
    );
    isRunning.current = false;
    setState({ isBusy: false, problem });
  }

  return { ...state, run: () => void run() };
}
