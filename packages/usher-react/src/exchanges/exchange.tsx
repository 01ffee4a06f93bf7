import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Screening } from '../film/screening.tsx';
import { useWording } from '../messages.ts';
import { RouterContext, useRouterWith } from '../router.ts';
import { Showtimes } from '../showtimes/showtimes.tsx';
import type { Booking } from '../tickets/use-booking.ts';
import { Icon } from '../ui/icon.tsx';
import { NewSeats } from './new-seats.tsx';

interface Props {
  readonly booking: Booking;
  readonly token: string;
  /** Null until the customer has chosen a show. */
  readonly showId: string | null;
  readonly onShow: (showId: string | null) => void;
  readonly onHeld: (holdId: string) => void;
  readonly onClose: () => void;
}

/** The choice of a show, and then of seats, to replace a booking. Nothing is held until its end. */
export function Exchange({ booking, token, showId, onShow, onHeld, onClose }: Props): ReactNode {
  const { messages } = useWording();
  const heading = useRef<HTMLHeadingElement>(null);
  // The control that led here is gone, and may have been far down the page.
  useEffect(() => heading.current?.focus(), [showId]);
  return (
    <div className="usher-exchange usher-wrap usher-body usher-stack">
      <div className="usher-booking-heading">
        <div className="usher-row">
          <button type="button" className="usher-button" onClick={onClose}>
            <Icon name="back" /> {messages.keepTickets}
          </button>
          {showId && (
            <button type="button" className="usher-button" onClick={() => onShow(null)}>
              {messages.backToShows}
            </button>
          )}
        </div>
        <h1 ref={heading} tabIndex={-1}>
          {messages.exchangeHeading}
        </h1>
        <p className="usher-muted">{messages.exchangePromise}</p>
      </div>
      {showId ? (
        <NewSeats key={showId} booking={booking} token={token} showId={showId} onHeld={onHeld} />
      ) : (
        <ShowChoice booking={booking} onShow={onShow} />
      )}
    </div>
  );
}

function ShowChoice({ booking: { show }, onShow }: Pick<Props, 'booking' | 'onShow'>): ReactNode {
  const { messages } = useWording();
  const [isAnyFilm, setAnyFilm] = useState(false);
  const router = useRouterWith((to) => {
    if (to.page === 'show') onShow(to.show.id);
    return to.page === 'show';
  });
  const heading = (
    <div className="usher-exchange-films usher-row">
      <h2>{messages.otherShow}</h2>
      <label className="usher-row">
        <input type="checkbox" checked={isAnyFilm} onChange={() => setAnyFilm(!isAnyFilm)} />
        {messages.includeOtherFilms}
      </label>
    </div>
  );
  return (
    <>
      <div className="usher-card">
        <Screening show={show}>
          {show.seating === 'RESERVED' && (
            <p>
              <button type="button" className="usher-button" onClick={() => onShow(show.id)}>
                {messages.otherSeats}
              </button>
            </p>
          )}
        </Screening>
      </div>
      <RouterContext.Provider value={router}>
        <Showtimes
          cinemaId={show.cinema.id}
          movieId={isAnyFilm ? undefined : show.movie.id}
          date={show.tradingDate}
          heading={heading}
        />
      </RouterContext.Provider>
    </>
  );
}
