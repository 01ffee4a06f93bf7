import { type ReactNode, useState } from 'react';
import { TodayDocument, type VenueFragment } from '../generated/shop.ts';
import { RouterContext, useRouterWith } from '../router.ts';
import { isDay } from '../ui/dates.ts';
import { Message } from '../ui/message.tsx';
import { Page } from '../ui/page.tsx';
import { Pending } from '../ui/pending.tsx';
import { useQuery } from '../ui/queries.ts';
import { useWording } from '../messages.ts';
import { DayChoice } from './day-choice.tsx';
import type { RenderTitle } from './film-card.tsx';
import { Programme } from './programme.tsx';
import { useNextDay } from './use-next-day.ts';
import type { Listing } from './use-showtimes.ts';

export interface ShowtimesProps extends Listing {
  /** Such as 2027-03-28. By default, or if it is past, the next day with a show to book. */
  readonly date?: string;
  /** With this, you keep the day, as in the page's address. Without it, `date` is only the first. */
  readonly onDateChange?: (date: string) => void;
  /** Stands above the days. */
  readonly heading?: ReactNode;
  /** Draws each film's title, for instance as a link to your own page about it. */
  readonly renderTitle?: RenderTitle;
}

/** A cinema's programme, or one film's, a day at a time. Each time is a link to its seats. */
export function Showtimes(props: ShowtimesProps): ReactNode {
  const { cinemaId, date, onDateChange } = props;
  const { messages } = useWording();
  const [ownDate, setOwnDate] = useState(date);
  const router = useRouterWith((to) => {
    if (to.page !== 'showtimes') return false;
    (onDateChange ?? setOwnDate)(to.date);
    return true;
  });
  // Keeping the last cinema while the next loads keeps the focus on a control in the heading.
  const query = useQuery(TodayDocument, { cinemaId }, { keepPreviousData: true });
  const cinema = query.data?.cinema;
  return (
    <Page>
      {!query.data && <Pending as="h2" error={query.error} retry={query.mutate} />}
      {cinema === null && (
        <Message as="h2" icon="film" title={messages.cinemaNotFound}>
          {messages.cinemaNotFoundHelp}
        </Message>
      )}
      {cinema && (
        <RouterContext.Provider value={router}>
          <Days
            {...props}
            date={onDateChange ? date : ownDate}
            cinema={cinema}
            today={cinema.tradingDay.date}
          />
        </RouterContext.Provider>
      )}
    </Page>
  );
}

interface DaysProps extends ShowtimesProps {
  readonly cinema: VenueFragment;
  readonly today: string;
}

function Days({ cinema, movieId, today, date = '', heading, renderTitle }: DaysProps): ReactNode {
  const listing = { cinemaId: cinema.id, movieId };
  const next = useNextDay(listing, today);
  const usualDay = next.data === null ? today : next.data;
  const day = isDay(date) && date >= today ? date : usualDay;
  return (
    <>
      <div className="usher-showtimes-head usher-stack">
        {heading}
        <DayChoice cinema={cinema} today={today} chosen={day} />
      </div>
      {day ? (
        <Programme
          listing={listing}
          cinema={cinema}
          day={day}
          today={today}
          renderTitle={renderTitle}
        />
      ) : (
        <Pending as="h2" error={next.error} retry={next.refresh} />
      )}
    </>
  );
}
