import { useRef, useState } from 'react';
import { type UsherClient, useUsher } from 'usher-react';

interface Action {
  /** Does nothing while an earlier run is under way. */
  readonly run: () => void;
  readonly isBusy: boolean;
  /** Why the last run failed, in words for the customer. */
  readonly problem: string | null;
}

const UNREACHABLE = 'We couldn’t reach the box office. Check your connection, and try again.';

/** Runs a button's work. `work` returns the problem, if any, or throws if it gets no answer. */
export function useAction(
  work: (usher: UsherClient) => Promise<string | null>,
  ifUnanswered = UNREACHABLE,
): Action {
  const usher = useUsher();
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false, problem: null });
  const isRunning = useRef(false);

  async function run(): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true, problem: null });
    const problem = await work(usher).catch(() => ifUnanswered);
    isRunning.current = false;
    setState({ isBusy: false, problem });
  }

  return { ...state, run: () => void run() };
}
