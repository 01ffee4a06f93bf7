import type { ReactNode } from 'react';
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
import { useSiteMessages } from '../messages.ts';
import { useRegion, useWording } from '../../ui/wording.ts';
import './show.css';
import { SitePicker } from './site-picker.tsx';

export function ShowPage({ showId }: { showId: string }): ReactNode {
  const messages = useSiteMessages();
  const query = useQuery(ShowPageDocument, { showId });
  const show = query.data?.show;
  const [, navigate] = useLocation();
  usePage(show?.movie.title, show?.cinema);
  if (!query.data) return <Pending error={query.error} retry={query.mutate} />;
  if (!show) return <NotFound what="show" />;

  const chosen: Chosen = { startsAt: show.startsAt };
  const sellsTickets = show.status !== 'CANCELED' && (show.priceRange?.max.amount ?? 0) > 0;
  return (
    <>
      <ShowHeading show={show} />
      <div className="show wrap page stack">
        {sellsTickets && !show.cinema.paymentProvider && <NoOnlinePayment />}
        <SitePicker
          offersSignIn={query.data.offersSignIn}
          showId={showId}
          onCheckout={(hold) => navigate(`/checkout/${hold.id}`, { state: chosen })}
        />
        {show.movie.synopsis && (
          <section className="about stack">
            <h2>{messages.aboutTheFilm}</h2>
            <p className="muted">{show.movie.synopsis}</p>
          </section>
        )}
      </div>
    </>
  );
}

function ShowHeading({ show }: { show: ScreeningFragment }): ReactNode {
  const { movie, cinema } = show;
  const messages = useSiteMessages();
  const wording = useWording();
  const region = useRegion(cinema);
  return (
    <div className="show-heading lights-down">
      <div className="wrap">
        <Poster movie={movie} />
        <div className="stack">
          <h1>{movie.title}</h1>
          <p>
            <strong>{formatDateTime(show.startsAt, region)}</strong>{' '}
            <span className="muted">
              {show.hall.name} · {messages.endsAt({ time: formatTime(show.endsAt, region) })}
            </span>
          </p>
          <FilmFacts movie={movie} tags={presentationOf(show, cinema.locale, wording)} />
        </div>
        <Link className="other-times small" href={sameDayPath(show)}>
          <Icon name="calendar" /> {messages.otherShows}
        </Link>
      </div>
    </div>
  );
}
