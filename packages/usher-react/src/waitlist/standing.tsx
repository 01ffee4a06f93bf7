import { type ReactNode, useState } from 'react';
import { untilAnswered } from '../client/retry.ts';
import { formatMoney } from '../format.ts';
import { HoldByIdDocument } from '../generated/operations.ts';
import {
  LeaveWaitlistDocument,
  type OwnEntryFragment,
  TakeWaitlistOfferDocument,
} from '../generated/shop.ts';
import { type Hold, labelsOf } from '../hold/hold.ts';
import { useRegion, useWording } from '../messages.ts';
import { namesOfSeats } from '../seats/places.ts';
import { formatTime, type Region } from '../ui/dates.ts';
import { Notice } from '../ui/notice.tsx';
import { useAction } from '../ui/use-action.ts';

export const WHILE_WAITING = { refreshInterval: 15_000 };

export function isLive(status: OwnEntryFragment['status']): boolean {
  return status === 'WAITING' || status === 'OFFERED';
}

interface Props {
  readonly entry: OwnEntryFragment;
  readonly cinema: Region;
  /** Where a guest signs in for an offer that needs an account. By default the cinema's page. */
  readonly signInUrl?: string;
  readonly onChange: () => Promise<unknown>;
  readonly onTaken: (hold: Hold) => void;
}

/** A live entry: its place or its offer, and what the customer can do about it. */
export function Standing({ entry, cinema, signInUrl, onChange, onTaken }: Props): ReactNode {
  const { messages } = useWording();
  const [signInAt, setSignInAt] = useState<string | null>(null);
  const { token, position, count, contact, hold: offer } = entry;

  const leave = useAction(async ({ request }) => {
    const { result } = await untilAnswered(() => request(LeaveWaitlistDocument, { token }));
    await onChange();
    return 'message' in result ? result.message : null;
  });
  const take = useAction(async ({ request }) => {
    const { result } = await untilAnswered(() => request(TakeWaitlistOfferDocument, { token }));
    if ('message' in result) {
      if ('signInUrl' in result) setSignInAt(signInUrl ?? result.signInUrl);
      await onChange();
      return result.message;
    }
    const { hold } = await request(HoldByIdDocument, { holdId: result.id });
    if (hold) onTaken(hold);
    return null;
  });

  const problem = take.problem ?? leave.problem;
  return (
    <div className="usher-standing usher-stack">
      <div role="status">
        <h2>{offer ? messages.seatsOffered : messages.onWaitlist}</h2>
        {offer && <Offer offer={offer} cinema={cinema} />}
        {position !== null && (
          <>
            <p>{messages.waitlistPosition({ position, count })}</p>
            <p className="usher-small usher-muted">
              {messages.onWaitlistHelp({ email: contact.email ?? '' })}
            </p>
          </>
        )}
      </div>
      {problem && <Notice tone="danger" title={problem} />}
      <div className="usher-row">
        {offer && signInAt && (
          <a className="usher-button usher-primary" href={signInAt} target="_top">
            {messages.signIn}
          </a>
        )}
        {offer && !signInAt && (
          <button
            type="button"
            className="usher-button usher-primary"
            aria-disabled={take.isBusy}
            onClick={() => take.run()}
          >
            {messages.takeOffer}
          </button>
        )}
        <button
          type="button"
          className="usher-button"
          aria-disabled={leave.isBusy}
          onClick={() => leave.run()}
        >
          {offer ? messages.declineOffer : messages.leaveWaitlist}
        </button>
      </div>
    </div>
  );
}

function Offer(props: { offer: NonNullable<OwnEntryFragment['hold']>; cinema: Region }): ReactNode {
  const { seats, total, expiresAt } = props.offer;
  const { messages, language } = useWording();
  const region = useRegion(props.cinema);
  const names = namesOfSeats(labelsOf(seats), messages);
  const list = new Intl.ListFormat(language?.tag ?? 'en-GB').format(names);
  return (
    <>
      <p>{messages.seatsOfferedHelp({ seats: list, time: formatTime(expiresAt, region) })}</p>
      <p>
        {messages.total} <b>{formatMoney(total, region.locale)}</b>
      </p>
    </>
  );
}
