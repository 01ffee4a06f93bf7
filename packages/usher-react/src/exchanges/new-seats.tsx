import { type ReactNode, useState } from 'react';
import { newIdempotencyKey, untilAnswered } from '../client/retry.ts';
import { Entrance } from '../entrance/entrance.tsx';
import { Screening } from '../film/screening.tsx';
import { ExchangeShowDocument, StartExchangeDocument } from '../generated/shop.ts';
import type { StartExchangeInput } from '../generated/shop.ts';
import { SeatMap } from '../map/seat-map.tsx';
import { useWording } from '../messages.ts';
import { groupOf } from '../seats/seat.ts';
import { useSeatMap } from '../seats/use-seat-map.ts';
import type { Booking } from '../tickets/use-booking.ts';
import { Notice } from '../ui/notice.tsx';
import { Pending } from '../ui/pending.tsx';
import { useQuery } from '../ui/queries.ts';
import { useAction } from '../ui/use-action.ts';

interface Props {
  readonly booking: Booking;
  readonly token: string;
  readonly showId: string;
  readonly onHeld: (holdId: string) => void;
}

type Wanted = Pick<StartExchangeInput, 'seats' | 'best'>;

export function NewSeats(props: Props): ReactNode {
  const { showId } = props;
  const { data, error, mutate } = useQuery(ExchangeShowDocument, { showId });
  if (!data?.show) return <Pending as="h2" error={error} retry={mutate} />;
  return (
    <>
      <div className="usher-card">
        <Screening show={data.show} />
      </div>
      <Entrance showId={showId}>
        <Choice {...props} isReserved={data.show.seating === 'RESERVED'} />
      </Entrance>
    </>
  );
}

function Choice(props: Props & { readonly isReserved: boolean }): ReactNode {
  const { booking, token, showId, isReserved, onHeld } = props;
  const { messages } = useWording();
  const { seats, statuses, prices } = useSeatMap(showId);
  const [clicked, setClicked] = useState<readonly string[]>([]);
  const start = useAction(async (usher, wanted: Wanted) => {
    const input = { token, showId, ...wanted, idempotencyKey: newIdempotencyKey() };
    const { result } = await untilAnswered(() => usher.request(StartExchangeDocument, { input }));
    if ('message' in result) return result.message;
    onHeld(result.id);
    return null;
  });
  if (statuses.size === 0) return <p role="status">{messages.loading}</p>;

  const own = showId === booking.show.id ? booking.seats.map(({ label }) => label) : [];
  if (!isReserved && own.length > 0) return <Notice title={messages.sameShow} />;
  const shown = new Map([...statuses, ...own.map((label) => [label, 'AVAILABLE'] as const)]);
  // A seat that somebody else takes meanwhile drops out of the choice.
  const chosen = clicked.filter((label) => shown.get(label) === 'AVAILABLE');
  const count = booking.seats.length;
  const wheelchairSpaces = booking.seats.filter(({ access }) => access === 'WHEELCHAIR').length;
  const wanted = isReserved ? { seats: chosen } : { best: { count, wheelchairSpaces } };
  const isReady = !isReserved || chosen.some((label) => !own.includes(label));

  function toggle(label: string): void {
    const group = groupOf(seats, label);
    const others = chosen.filter((other) => !group.includes(other));
    if (chosen.includes(label)) setClicked(others);
    else if (shown.get(label) === 'AVAILABLE') setClicked([...others, ...group]);
  }

  return (
    <div className="usher-stack">
      {isReserved && (
        <>
          <p>
            {messages.chooseNewSeats({ count })}{' '}
            {own.length > 0 && messages.ownSeatsRinged({ seats: own.join(', ') })}
          </p>
          <div className="usher-stage">
            <SeatMap
              seats={seats}
              statuses={shown}
              prices={prices}
              selected={new Set(chosen)}
              flagged={new Set(own)}
              onSelect={toggle}
            />
          </div>
        </>
      )}
      <div className="usher-exchange-bar usher-card usher-stack">
        {start.problem && <Notice tone="danger" title={start.problem} />}
        <div className="usher-row">
          <p role="status">
            <b>
              {isReserved
                ? messages.seatCount(chosen.length)
                : messages.unreservedPlaces({ count })}
            </b>{' '}
            {chosen.join(', ')}
          </p>
          <button
            type="button"
            className="usher-button usher-primary"
            aria-disabled={!isReady || start.isBusy}
            onClick={() => isReady && start.run(wanted)}
          >
            {start.isBusy ? messages.oneMoment : messages.seeDifference}
          </button>
        </div>
      </div>
    </div>
  );
}
