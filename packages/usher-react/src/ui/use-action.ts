import { useRef, useState } from 'react';
import type { UsherClient } from '../client/client.ts';
import { useUsher } from '../provider.tsx';
import { useWording } from '../messages.ts';

export interface Action<Input extends unknown[]> {
  /** Does nothing while an earlier run is under way. */
  readonly run: (...input: Input) => void;
  readonly isBusy: boolean;
  /** Why the last run failed, in words for the customer. */
  readonly problem: string | null;
}

/** Runs a button's work. `work` returns the problem, if any, or throws if it gets no answer. */
export function useAction<Input extends unknown[]>(
  work: (usher: UsherClient, ...input: Input) => Promise<string | null>,
  ifUnanswered?: string,
): Action<Input> {
  const usher = useUsher();
  const { messages } = useWording();
  const [state, setState] = useState<Omit<Action<Input>, 'run'>>({ isBusy: false, problem: null });
  const isRunning = useRef(false);

  async function run(input: Input): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true, problem: null });
    const problem = await work(usher, ...input).catch(() => ifUnanswered ?? messages.unanswered);
    isRunning.current = false;
    setState({ isBusy: false, problem });
  }

  return { ...state, run: (...input) => void run(input) };
}
