import { useEffect, useRef, useState } from 'react';
import { newIdempotencyKey, useUsher } from 'usher-react';
import { useOnline } from '../../ui/use-online.ts';
import { accepted, failedWith, problemOf, useRefresh } from '../api.ts';
import {
  CheckInDocument,
  CheckInPartyDocument,
  type DoorPartyFragment as Party,
  FindPartiesDocument,
  type PartyTicketFragment as Ticket,
  type ScannedTicketFragment,
  UndoCheckInDocument,
} from '../generated/operations.ts';

export interface Refusal {
  readonly kind: 'refused';
  readonly code: string;
  readonly message: string;
  readonly ticket?: ScannedTicketFragment;
  /** No show was chosen, so WRONG_SHOW means that the ticket is early or late. */
  readonly wasAnyShowAllowed: boolean;
}

export interface Admission {
  readonly kind: 'admitted' | 'passed' | 'undone';
  /** Those of the party that this answer is about. */
  readonly tickets: readonly Ticket[];
  readonly party: Party;
}

interface Silence {
  readonly kind: 'unanswered';
  readonly title: string;
  readonly message: string;
  readonly retry: () => void;
}

export type Verdict =
  | { readonly kind: 'ready' | 'checking' }
  | { readonly kind: 'found'; readonly parties: readonly Party[] }
  | Admission
  | Refusal
  | Silence;

interface Scans {
  /** The verdict on the latest ticket scanned. A late answer about an earlier one is ignored. */
  readonly verdict: Verdict;
  readonly scan: (code: string) => void;
  /** Scans the text or, if it is no ticket's code, looks for it among names and booking numbers. */
  readonly enter: (text: string) => void;
  /** Admits tickets, which must all be of one booking. */
  readonly admit: (tickets: readonly Ticket[]) => void;
  readonly undo: (admission: Admission) => void;
}

const SHORTEST_SEARCH = 2;
const LONGEST_SEARCH = 200;
/** Shorter than the client's own timeout, since people are waiting at the door. */
const PATIENCE_MS = 5000;
/**
 * The green verdict fades, or it would pass for the answer to a next ticket that was never read.
 */
const GREEN_FOR_MS = 8000;

export function useScans(cinemaId: string, showId: string | null): Scans {
  const usher = useUsher();
  const refresh = useRefresh();
  const [verdict, setVerdict] = useState<Verdict>({ kind: 'ready' });
  const lastTurn = useRef(0);
  /** Idempotency keys, by what was asked. A scan whose answer was lost may have counted, and must not then read as "used". */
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
      // Refreshing every query, the session's included, signs a revoked key out.
      void refresh();
    }
    clearTimeout(timer);
  }

  async function keyed<T>(codes: string, send: (idempotencyKey: string) => Promise<T>): Promise<T> {
    const attempt = `${codes} ${showId ?? ''}`;
    const idempotencyKey = unanswered.current.get(attempt) ?? newIdempotencyKey();
    const turn = lastTurn.current;
    unanswered.current.set(attempt, idempotencyKey);
    const answer = await send(idempotencyKey);
    // An answer that a later scan has hidden is as good as lost, so its key is kept.
    if (turn === lastTurn.current) unanswered.current.delete(attempt);
    return answer;
  }

  async function checkIn(code: string): Promise<Verdict> {
    const { result } = await keyed(code, (idempotencyKey) =>
      usher.request(CheckInDocument, { input: { code, cinemaId, showId, idempotencyKey } }),
    );
    return 'message' in result
      ? { kind: 'refused', ...result, wasAnyShowAllowed: !showId }
      : { kind: 'admitted', tickets: [result], party: result.party };
  }

  async function checkInOrFind(text: string): Promise<Verdict> {
    const scanned = await checkIn(text);
    const isUnknown = scanned.kind === 'refused' && scanned.code === 'UNKNOWN_TICKET';
    if (!isUnknown || text.length < SHORTEST_SEARCH || text.length > LONGEST_SEARCH) return scanned;
    const { parties } = await usher.request(FindPartiesDocument, { cinemaId, search: text });
    if (parties.length > 0) return { kind: 'found', parties };
    return { ...scanned, message: 'No ticket has this code, and no guest this name or number.' };
  }

  async function checkInParty(tickets: readonly Ticket[]): Promise<Verdict> {
    const codes = tickets.map(({ code }) => code);
    const { result } = await keyed(`party ${codes.join()}`, (idempotencyKey) =>
      usher.request(CheckInPartyDocument, { input: { codes, cinemaId, showId, idempotencyKey } }),
    );
    return 'message' in result
      ? { kind: 'refused', ...result, wasAnyShowAllowed: !showId }
      : { kind: 'admitted', tickets, party: result };
  }

  async function undoCheckIns({ tickets, party }: Admission): Promise<Verdict> {
    for (const { code } of tickets) {
      ({ party } = accepted(await usher.request(UndoCheckInDocument, { input: { code } })));
    }
    return { kind: 'undone', tickets, party };
  }

  return {
    verdict,
    scan: (code) => void judge(() => checkIn(code)),
    enter: (text) => void judge(() => checkInOrFind(text)),
    admit: (tickets) => void judge(() => checkInParty(tickets)),
    undo: (admission) => void judge(() => undoCheckIns(admission)),
  };
}
