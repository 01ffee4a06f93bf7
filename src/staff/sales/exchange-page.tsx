import { type ReactNode, useMemo, useState } from 'react';
import { SeatMap, useSeatMap } from 'usher-react';
import { Link } from 'wouter';
import { dayAt, formatDateTime, formatTime } from '../../ui/dates.ts';
import { useShowsOn } from '../box-office/use-day.ts';
import { useSeatChoice } from '../box-office/use-seat-choice.ts';
import type { BillingFragment, DossierFragment as Booking } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { DayStepper } from '../ui/day-stepper.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { ExchangePanel } from './exchange-panel.tsx';
import { WithBooking } from './with-booking.tsx';

export function ExchangePage(): ReactNode {
  return <WithBooking>{(booking) => <Exchange booking={booking} />}</WithBooking>;
}

function Exchange({ booking }: { booking: Booking }): ReactNode {
  const { now } = useStaff();
  const { cinema, movie, startsAt } = booking.show;
  const [show, setShow] = useState<BillingFragment>(booking.show);
  const [day, setDay] = useState(dayAt(startsAt, cinema));
  const offered =
    useShowsOn(day).shows?.filter((s) => s.status === 'PUBLISHED' && s.endsAt > now) ?? [];
  const seats = booking.seats.map(({ label }) => label).join(', ');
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
      <div className="row show-choice">
        <DayStepper day={day} onChange={setDay} />
        <select
          className="input"
          aria-label="Show"
          value={offered.some(({ id }) => id === show.id) ? show.id : ''}
          onChange={({ target }) => setShow(offered.find(({ id }) => id === target.value) ?? show)}
        >
          <option value="" disabled>
            {offered.length > 0 ? 'Choose a show' : 'Nothing is on sale on this day'}
          </option>
          {offered.map((other) => (
            <option key={other.id} value={other.id}>
              {formatTime(other.startsAt, cinema)} · {other.movie.title} · {other.hall.name}
            </option>
          ))}
        </select>
      </div>
      <NewSeats key={show.id} booking={booking} show={show} />
    </Page>
  );
}

function NewSeats({ booking, show }: { booking: Booking; show: BillingFragment }): ReactNode {
  const map = useSeatMap(show.id);
  const { chosen, toggle } = useSeatChoice(map.seats);
  const own = useMemo(
    () => (booking.show.id === show.id ? booking.seats.map(({ label }) => label) : []),
    [booking, show.id],
  );
  // The customer may keep any of their own seats.
  const statuses = new Map([...map.statuses, ...own.map((label) => [label, 'AVAILABLE'] as const)]);
  if (!map.show || map.statuses.size === 0) return <Loading query={map} />;
  return (
    <div className="till">
      <div className="stage card">
        <SeatMap
          seats={map.seats}
          statuses={statuses}
          selected={chosen}
          flagged={new Set(own)}
          onSelect={(label) =>
            (chosen.has(label) || statuses.get(label) === 'AVAILABLE') && toggle(label)
          }
        />
      </div>
      <ExchangePanel booking={booking} show={show} seats={[...chosen]} />
    </div>
  );
}
