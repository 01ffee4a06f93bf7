import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ShowWaitlistDocument } from '../generated/shop.ts';
import type { Hold, SeatWish } from '../hold/hold.ts';
import { useWording } from '../messages.ts';
import { useShowStores } from '../provider.tsx';
import { useQuery } from '../ui/queries.ts';
import { JoinForm } from './join-form.tsx';
import { joinedMark } from './joined.ts';
import { isLive, Standing, WHILE_WAITING } from './standing.tsx';

/** Spreads the questions of everybody who watches the same seats being held. */
const SPREAD_MS = 2000;
/** A crowd that only looks at a sold-out show has nothing to ask about again. */
const ONCE = { refreshInterval: 0 };

export interface WaitlistProps {
  readonly showId: string;
  /** Whether the customer's party may not fit, and so is invited to join. */
  readonly lacksSeats: boolean;
  /** The party that the form starts with. */
  readonly wish: SeatWish;
  readonly hasWheelchairSpaces: boolean;
  /** How many seats are held. A change may be an offer. */
  readonly heldCount?: number;
  readonly onCheckout: (hold: Hold) => void;
}

/** The picker's waitlist: an invitation, a form, the customer's place and at last their offer. */
export function Waitlist(props: WaitlistProps): ReactNode {
  const { showId, lacksSeats, heldCount, onCheckout } = props;
  const { messages } = useWording();
  const [freshness, setFreshness] = useState(ONCE);
  const { data, mutate } = useQuery(ShowWaitlistDocument, { showId }, freshness);
  const { refresh: refreshHold } = useShowStores(showId).hold;
  const [isJoining, setIsJoining] = useState(false);
  const root = useRef<HTMLElement>(null);
  const show = data?.show;
  const entry = show?.myWaitlistEntry;
  const status = entry?.status;
  const isWaiting = entry && isLive(entry.status);
  const wanted = isWaiting ? WHILE_WAITING : ONCE;
  if (wanted !== freshness) setFreshness(wanted);

  useEffect(() => {
    if (!status) return;
    if (isLive(status)) joinedMark(showId).write(status);
    else joinedMark(showId).forget();
    // An offer is the customer's hold, so the map and the basket gain it and lose it.
    if (status !== 'WAITING') refreshHold();
  }, [showId, status, refreshHold]);

  useEffect(() => {
    if (status !== 'WAITING') return;
    const timer = setTimeout(() => void mutate(), Math.random() * SPREAD_MS);
    return () => clearTimeout(timer);
  }, [status, heldCount, mutate]);

  /** The button that was pressed goes, and would drop the keyboard's focus to the top of the page. */
  async function showOutcome(): Promise<void> {
    await mutate();
    setIsJoining(false);
    root.current?.focus({ preventScroll: true });
  }

  if (!show || !(isWaiting || isJoining || lacksSeats)) return null;
  return (
    <section className="usher-waitlist" aria-label={messages.waitlist} ref={root} tabIndex={-1}>
      {isWaiting ? (
        <Standing entry={entry} cinema={show.cinema} onChange={showOutcome} onTaken={onCheckout} />
      ) : isJoining ? (
        <JoinForm {...props} show={show} onJoined={showOutcome} />
      ) : (
        <div className="usher-row">
          <p>
            {status === 'ENDED' && <b>{messages.waitlistEnded}</b>}
            {messages.waitlistInvitation}
          </p>
          <button type="button" className="usher-button" onClick={() => setIsJoining(true)}>
            {messages.joinWaitlist}
          </button>
        </div>
      )}
    </section>
  );
}
