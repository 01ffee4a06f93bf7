import type { ReactNode } from 'react';
import { SeatPicker } from 'usher-react';
import { Link, useLocation } from 'wouter';
import { useQuery } from '../../ui/queries.ts';
import type { Chosen } from '../checkout/checkout-page.tsx';
import { FilmFacts, NoOnlinePayment, Poster } from '../../ui/film.ts';
import { presentationOf } from '../../ui/presentation.ts';
import { NotFound } from '../frame/not-found.tsx';
import { usePage } from '../frame/use-page.ts';
import { type ScreeningFragment, ShowPageDocument } from '../generated/operations.ts';
import { sameDayPath } from '../paths.ts';
import { formatDateTime, formatTime } from '../../ui/dates.ts';
import { Icon } from '../../ui/icon.tsx';
import { Pending } from '../../ui/pending.tsx';
import './show.css';

export function ShowPage({ showId }: { showId: string }): ReactNode {
  const query = useQuery(ShowPageDocument, { showId });
  const show = query.data?.show;
  const [, navigate] = useLocation();
  usePage(show?.movie.title, show?.cinema);
  if (!query.data) return <Pending error={query.error} retry={query.mutate} />;
  if (!show) return <NotFound what="show">It may have been taken off the programme.</NotFound>;

  const chosen: Chosen = { startsAt: show.startsAt };
  const sellsTickets = show.status !== 'CANCELED' && (show.priceRange?.max.amount ?? 0) > 0;
  return (
    <>
      <ShowHeading show={show} />
      <div className="show wrap page stack">
        {sellsTickets && !show.cinema.paymentProvider && <NoOnlinePayment />}
        <SeatPicker
          showId={showId}
          onCheckout={(hold) => navigate(`/checkout/${hold.id}`, { state: chosen })}
        />
        {show.movie.synopsis && (
          <section className="about stack">
            <h2>About the film</h2>
            <p className="muted">{show.movie.synopsis}</p>
          </section>
        )}
      </div>
    </>
  );
}

function ShowHeading({ show }: { show: ScreeningFragment }): ReactNode {
  const { movie, cinema } = show;
  return (
    <div className="show-heading lights-down">
      <div className="wrap">
        <Poster movie={movie} />
        <div className="stack">
          <h1>{movie.title}</h1>
          <p>
            <strong>{formatDateTime(show.startsAt, cinema)}</strong>{' '}
            <span className="muted">
              {show.hall.name} · ends {formatTime(show.endsAt, cinema)}
            </span>
          </p>
          <FilmFacts movie={movie} tags={presentationOf(show, cinema.locale)} />
        </div>
        <Link className="other-times small" href={sameDayPath(show)}>
          <Icon name="calendar" /> Other shows
        </Link>
      </div>
    </div>
  );
}
