import { type ReactNode, useMemo, useState } from 'react';
import { SeatMap, useSeatMap } from 'usher-react';
import { Link } from 'wouter';
import { formatDateTime, formatTime } from '../../ui/dates.ts';
import { freePlaces, PlaceCounts } from '../box-office/place-counts.tsx';
import { useShowsOn } from '../box-office/use-day.ts';
import { useSeatChoice } from '../box-office/use-seat-choice.ts';
import type { BillingFragment, DossierFragment as Booking } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { DayStepper } from '../ui/day-stepper.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { seatList } from '../ui/seat-names.ts';
import { ExchangePanel } from './exchange-panel.tsx';
import { RefundsToHandOver } from './outstanding.tsx';
import { WithBooking } from './with-booking.tsx';

export function ExchangePage(): ReactNode {
  return <WithBooking>{(booking) => <Exchange booking={booking} />}</WithBooking>;
}

function Exchange({ booking }: { booking: Booking }): ReactNode {
  const { now } = useStaff();
  const { cinema, movie, startsAt } = booking.show;
  const [day, setDay] = useState(booking.show.tradingDate);
  const [chosenId, setChosenId] = useState(booking.show.id);
  const { shows, error } = useShowsOn(day);
  const offered = shows?.filter((s) => s.status === 'PUBLISHED' && s.endsAt > now) ?? [];
  // Always one of the day that is shown. Unless it was chosen, it is the likeliest: the same film.
  const sameFilm = offered.filter((other) => other.movie.title === movie.title);
  const show =
    offered.find(({ id }) => id === chosenId) ??
    sameFilm.find((other) => formatTime(other.startsAt, cinema) === formatTime(startsAt, cinema)) ??
    sameFilm[0];
  const seats = seatList(booking.seats);
  return (
    <Page
      title={`Exchange ${booking.number}`}
      subtitle={`Now ${seats} · ${movie.title} · ${formatDateTime(startsAt, cinema)}`}
      actions={
        <Link className="button" href={`/bookings/${booking.id}`}>
          Back to the booking
        </Link>
      }
    >
      <RefundsToHandOver booking={booking} />
      <div className="row show-choice">
        <DayStepper day={day} onChange={setDay} />
        <select
          className="input"
          aria-label="Show"
          value={show?.id ?? ''}
          onChange={({ target }) => setChosenId(target.value)}
        >
          <option value="" disabled>
            {shows && offered.length === 0 ? 'Nothing is on sale on this day' : 'Choose a show'}
          </option>
          {offered.map((other) => (
            <option key={other.id} value={other.id}>
              {formatTime(other.startsAt, cinema)} · {other.movie.title} · {other.hall.name}
            </option>
          ))}
        </select>
      </div>
      {!shows && <Loading query={{ error }} />}
      {show && <NewSeats key={show.id} booking={booking} show={show} />}
    </Page>
  );
}

function NewSeats({ booking, show }: { booking: Booking; show: BillingFragment }): ReactNode {
  const map = useSeatMap(show.id);
  const choice = useSeatChoice(map.seats);
  const { chosen, toggle, drop } = choice;
  const own = useMemo(
    () => (booking.show.id === show.id ? booking.seats.map(({ label }) => label) : []),
    [booking, show.id],
  );
  // The customer may keep any of their own seats.
  const statuses = new Map([...map.statuses, ...own.map((label) => [label, 'AVAILABLE'] as const)]);
  const isFree = (label: string): boolean => statuses.get(label) === 'AVAILABLE';
  const lost = [...chosen].filter((label) => !isFree(label));
  function pick(label: string): void {
    if (!isFree(label)) return;
    drop(lost);
    toggle(label);
  }
  if (!map.show || map.statuses.size === 0) return <Loading query={map} />;
  const isUnreserved = map.show.seating === 'UNRESERVED';
  const ownPlaces = map.seats.filter(({ label }) => own.includes(label));
  return (
    <div className="till">
      <div className="stage card">
        {isUnreserved ? (
          <PlaceCounts
            free={[...ownPlaces, ...freePlaces(map.seats, map.statuses)]}
            choice={choice}
          />
        ) : (
          <SeatMap
            seats={map.seats}
            statuses={statuses}
            selected={new Set([...chosen].filter(isFree))}
            flagged={new Set(own)}
            marksBlocks
            onSelect={pick}
          />
        )}
      </div>
      <ExchangePanel booking={booking} show={show} seats={[...chosen]} lost={lost} />
    </div>
  );
}
