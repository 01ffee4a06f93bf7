import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { NotFound } from '../frame/not-found.tsx';
import { useCinemas } from '../frame/use-cinemas.ts';
import { usePage } from '../frame/use-page.ts';
import type { VenueFragment } from '../generated/operations.ts';
import { isDay } from '../../ui/dates.ts';
import { Message } from '../../ui/message.tsx';
import { Pending } from '../frame/pending.tsx';
import { CinemaChoice } from './cinema-choice.tsx';
import { DayChoice } from './day-choice.tsx';
import { Programme } from './programme.tsx';
import { useNextDay } from './use-next-day.ts';
import './whats-on.css';

export function WhatsOnPage({ cinemaId }: { cinemaId?: string }): ReactNode {
  const { query, usual } = useCinemas();
  if (!query.data) return <Pending query={query} />;

  const { cinemas } = query.data;
  const cinema = cinemaId ? cinemas.find(({ id }) => id === cinemaId) : usual;
  if (cinema) return <WhatsOn cinema={cinema} cinemas={cinemas} today={cinema.tradingDay.date} />;
  if (cinemaId) return <NotFound what="cinema">It may have closed, or moved.</NotFound>;
  return (
    <Message icon="film" title="Opening soon">
      There’s no programme here yet. Please come back later.
    </Message>
  );
}

interface Props {
  readonly cinema: VenueFragment;
  readonly cinemas: readonly VenueFragment[];
  readonly today: string;
}

function WhatsOn({ cinema, cinemas, today }: Props): ReactNode {
  usePage('What’s on', cinema);
  const asked = useSearchParams()[0].get('date') ?? '';
  // A past date in a link is ignored. The default is the next day with shows still to sell.
  const chosen = isDay(asked) && asked >= today ? asked : undefined;
  const next = useNextDay(cinema, today);
  const day = chosen ?? (next.day === null ? today : next.day);
  return (
    <>
      <div className="billboard lights-down">
        <div className="wrap stack">
          <div className="row">
            <h1>What’s on</h1>
            {cinemas.length > 1 && <CinemaChoice cinemas={cinemas} chosen={cinema} day={chosen} />}
          </div>
          <DayChoice cinema={cinema} today={today} chosen={day} />
        </div>
      </div>
      {day ? (
        <Programme cinema={cinema} day={day} today={today} />
      ) : (
        <Pending as="h2" query={next.query} />
      )}
    </>
  );
}
