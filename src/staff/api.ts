import { useCallback, useRef, useState } from 'react';
import { useSWRConfig } from 'swr';
import {
  type TypedDocument,
  untilAnswered,
  type UsherClient,
  UsherError,
  useUsher,
} from 'usher-react';
import { withApproval } from './people/approval.ts';

export const GRAPHQL_URL = `${location.origin}/graphql`;

/** Why something was not done: a refusal, an error or what a form found itself. */
export class Problem extends Error {
  constructor(
    message: string,
    /** The name of the input at fault. */
    readonly field?: string,
  ) {
    super(message);
  }
}

interface Refusal {
  readonly code: string;
  readonly message: string;
  readonly field?: string;
}

/** By refusal code, what to say where the page knows better than the API what the refusal means. */
type Rewording = Partial<Record<string, string>>;

/** The value of a mutation aliased as `result`. A refusal is thrown, for `useAction` to report. */
export function accepted<Result extends object>(
  data: { result: Result },
  rewording: Rewording = {},
): Exclude<Result, Refusal> {
  if (!('message' in data.result)) return data.result as Exclude<Result, Refusal>;
  const { code, message, field } = data.result as unknown as Refusal;
  throw new Problem(rewording[code] ?? message, field);
}

/** Runs a mutation that is safe to repeat, so that a lost answer is not taken for a failure. */
export async function perform<Result extends object, Input>(
  usher: UsherClient,
  mutation: TypedDocument<{ result: Result }, { input: Input }>,
  input: NoInfer<Input>,
  rewording?: Rewording,
): Promise<Exclude<Result, Refusal>> {
  const answer = await withApproval(usher, (client) =>
    untilAnswered(() => client.request(mutation, { input })),
  );
  return accepted(answer, rewording);
}

export interface Action<Args extends unknown[] = []> {
  /** Does nothing while an earlier run is under way. */
  readonly run: (...args: Args) => void;
  readonly isBusy: boolean;
  readonly problem: Problem | null;
}

/** Fetches every query again. SWR throws if the person has since signed out, which leaves none. */
export function useRefresh(): () => Promise<unknown> {
  const { mutate } = useSWRConfig();
  return useCallback(() => mutate(() => true).catch(() => undefined), [mutate]);
}

/** Runs a button's or form's work, then refreshes every query, which also detects a revoked key. */
export function useAction<Args extends unknown[] = []>(
  work: (usher: UsherClient, ...args: Args) => Promise<unknown>,
): Action<Args> {
  const usher = useUsher();
  const refresh = useRefresh();
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false, problem: null });
  const isRunning = useRef(false);

  async function run(args: Args): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true, problem: null });
    const problem = await work(usher, ...args).then(() => null, problemOf);
    void refresh();
    isRunning.current = false;
    setState({ isBusy: false, problem });
  }

  return { ...state, run: (...args) => void run(args) };
}

export function failedWith(error: unknown, code: string): boolean {
  return error instanceof UsherError && error.code === code;
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (failedWith(error, 'UNAVAILABLE')) {
    return new Problem('No answer came, so this may or may not have been done. Try again.');
  }
  return new Problem(error instanceof Error ? error.message : String(error));
}
