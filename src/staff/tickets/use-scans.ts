import { useEffect, useRef, useState } from 'react';
import { useSWRConfig } from 'swr';
import { newIdempotencyKey, useUsher } from 'usher-react';
import { useOnline } from '../../ui/use-online.ts';
import { accepted, failedWith, problemOf } from '../api.ts';
import {
  CheckInDocument,
  type ScannedTicketFragment as Ticket,
  UndoCheckInDocument,
} from '../generated/operations.ts';

export interface Refusal {
  readonly kind: 'refused';
  readonly code: string;
  readonly message: string;
  readonly ticket?: Ticket;
  /** No show was chosen, so WRONG_SHOW means that the ticket is early or late. */
  readonly wasAnyShowAllowed: boolean;
}

interface Silence {
  readonly kind: 'unanswered';
  readonly title: string;
  readonly message: string;
  readonly retry: () => void;
}

export type Verdict =
  | { readonly kind: 'ready' | 'checking' }
  | { readonly kind: 'admitted' | 'passed' | 'undone'; readonly ticket: Ticket }
  | Refusal
  | Silence;

interface Scans {
  /** On the last ticket shown, however late an earlier one is answered. */
  readonly verdict: Verdict;
  readonly scan: (code: string) => void;
  readonly undo: (code: string) => void;
}

/** A queue will not wait for the client's own time-out. */
const PATIENCE_MS = 5000;
/** A green that stayed would pass for the answer to a next ticket that was never read. */
const GREEN_FOR_MS = 8000;

export function useScans(showId: string | null): Scans {
  const usher = useUsher();
  const { mutate } = useSWRConfig();
  const [verdict, setVerdict] = useState<Verdict>({ kind: 'ready' });
  const lastTurn = useRef(0);
  /** By code. A scan whose answer was lost may have counted, and must not then read as "used". */
  const unanswered = useRef(new Map<string, string>());
  const isOnline = useOnline();

  useEffect(() => {
    if (verdict.kind !== 'admitted') return;
    const fade = (): void =>
      setVerdict((shown) => (shown === verdict ? { ...verdict, kind: 'passed' } : shown));
    const timer = setTimeout(fade, isOnline ? GREEN_FOR_MS : 0);
    return () => clearTimeout(timer);
  }, [verdict, isOnline]);

  async function judge(ask: () => Promise<Verdict>): Promise<void> {
    const turn = ++lastTurn.current;
    function show(next: Verdict): void {
      if (turn === lastTurn.current) setVerdict(next);
    }
    const retry = (): void => void judge(ask);
    const message = 'The ticket has not been checked.';
    const silence: Verdict = { kind: 'unanswered', title: 'No connection', message, retry };

    show({ kind: 'checking' });
    const timer = setTimeout(() => show(silence), PATIENCE_MS);
    try {
      show(await ask());
    } catch (error) {
      const failure = { ...silence, title: 'Not checked', message: problemOf(error).message };
      show(failedWith(error, 'UNAVAILABLE') ? silence : failure);
      // Asking who we are again signs a revoked key out.
      void mutate(() => true);
    }
    clearTimeout(timer);
  }

  async function checkIn(code: string): Promise<Verdict> {
    const attempt = `${code} ${showId ?? ''}`;
    const idempotencyKey = unanswered.current.get(attempt) ?? newIdempotencyKey();
    const turn = lastTurn.current;
    unanswered.current.set(attempt, idempotencyKey);
    const { result } = await usher.request(CheckInDocument, {
      input: { code, showId, idempotencyKey },
    });
    // An answer that nobody saw is as good as lost.
    if (turn === lastTurn.current) unanswered.current.delete(attempt);
    return 'message' in result
      ? { kind: 'refused', ...result, wasAnyShowAllowed: !showId }
      : { kind: 'admitted', ticket: result };
  }

  async function undoCheckIn(code: string): Promise<Verdict> {
    const ticket = accepted(await usher.request(UndoCheckInDocument, { input: { code } }));
    return { kind: 'undone', ticket };
  }

  return {
    verdict,
    scan: (code) => void judge(() => checkIn(code)),
    undo: (code) => void judge(() => undoCheckIn(code)),
  };
}
