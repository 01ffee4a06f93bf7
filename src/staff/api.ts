import { useRef, useState } from 'react';
import { useSWRConfig } from 'swr';
import { type UsherClient, UsherError, useUsher } from 'usher-react';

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
  readonly message: string;
  readonly field?: string;
}

/** The value of a mutation aliased as `result`. A refusal is thrown, for `useAction` to report. */
export function accepted<Result extends object>(data: {
  result: Result;
}): Exclude<Result, Refusal> {
  if (!('message' in data.result)) return data.result as Exclude<Result, Refusal>;
  const { message, field } = data.result as Refusal;
  throw new Problem(message, field);
}

export interface Action<Args extends unknown[] = []> {
  /** Does nothing while an earlier run is under way. */
  readonly run: (...args: Args) => void;
  readonly isBusy: boolean;
  readonly problem: Problem | null;
}

/** Runs a button's or form's work, then refreshes every query, which also detects a revoked key. */
export function useAction<Args extends unknown[] = []>(
  work: (usher: UsherClient, ...args: Args) => Promise<unknown>,
): Action<Args> {
  const usher = useUsher();
  const { mutate } = useSWRConfig();
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false, problem: null });
  const isRunning = useRef(false);

  async function run(args: Args): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true, problem: null });
    const problem = await work(usher, ...args).then(() => null, problemOf);
    void mutate(() => true);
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
    return new Problem('No answer came, so this may not have been done. Try again.');
  }
  return new Problem(error instanceof Error ? error.message : String(error));
}
