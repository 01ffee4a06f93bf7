import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDay, formatTime } from '../../ui/dates.ts';
import { useStaff } from '../shell/staff.ts';
import { DayStepper } from '../ui/day-stepper.tsx';
import { Meter } from '../ui/figures.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import './today.css';
import { type DayShow, useDayParam, useShowsOn } from './use-day.ts';

export function TodayPage(): ReactNode {
  const { cinema } = useStaff();
  const today = cinema.tradingDay.date;
  const [day, setDay] = useDayParam('day', today);
  const { shows, error } = useShowsOn(day);
  return (
    <Page
      title={day === today ? 'Today' : 'Shows'}
      subtitle={formatDay(day, cinema)}
      actions={<DayStepper day={day} onChange={setDay} />}
    >
      {!shows && <Loading query={{ error }} />}
      {shows?.length === 0 && <p className="empty muted">Nothing is on this day.</p>}
      <ul className="bill">
        {shows?.map((show) => (
          <li key={show.id}>
            <Entry show={show} />
          </li>
        ))}
      </ul>
    </Page>
  );
}

function Entry({ show }: { show: DayShow }): ReactNode {
  const { cinema, now } = useStaff();
  const { ticketCount, checkedInCount } = show.attendance;
  const ended = show.status === 'CANCELED' ? 'Cancelled' : show.endsAt <= now && 'Over';
  const isOn = !ended && show.startsAt <= now;
  return (
    <Link href={`/shows/${show.id}`} className={ended ? 'ended' : undefined}>
      <time dateTime={show.startsAt}>{formatTime(show.startsAt, cinema)}</time>
      <div>
        <b>{show.movie.title}</b> {isOn && <span className="tag good">On now</span>}
        <p className="small muted">
          {[show.hall.name, show.movie.certificate].filter(Boolean).join(' · ')}
        </p>
      </div>
      <div className="sold small muted">
        <Meter share={ticketCount / show.seatCount} />
        {ticketCount} of {show.seatCount} sold{checkedInCount > 0 && ` · ${checkedInCount} in`}
      </div>
      <b className="left">
        {ended || (show.availableSeatCount > 0 ? `${show.availableSeatCount} free` : 'Sold out')}
      </b>
    </Link>
  );
}
