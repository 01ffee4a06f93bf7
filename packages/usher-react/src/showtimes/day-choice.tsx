import { type ReactNode, useEffect, useRef } from 'react';
import type { VenueFragment } from '../generated/shop.ts';
import { addDays, daysBetween, formatDay } from '../ui/dates.ts';
import { Icon } from '../ui/icon.tsx';
import { Link } from '../ui/link.tsx';
import { useRegion, useWording } from '../messages.ts';

const DAYS_SHOWN = 14;

interface Props {
  readonly cinema: VenueFragment;
  readonly today: string;
  readonly chosen: string | undefined;
}

/** The fortnight that has the chosen day, counted from today. */
export function DayChoice({ cinema, today, chosen }: Props): ReactNode {
  const { messages } = useWording();
  const region = useRegion(cinema);
  const fortnights = Math.floor(daysBetween(today, chosen ?? today) / DAYS_SHOWN);
  const first = addDays(today, fortnights * DAYS_SHOWN);
  const days = Array.from({ length: DAYS_SHOWN }, (_, place) => addDays(first, place));
  const strip = useRef<HTMLElement>(null);

  useEffect(() => {
    // Not scrollIntoView, which would also move the page and the start of the tab order.
    const link = strip.current?.querySelector<HTMLElement>('[aria-current="date"]');
    if (link) strip.current?.scrollTo({ left: link.offsetLeft - 2 * link.offsetWidth });
  }, [chosen]);

  return (
    <nav className="usher-days" aria-label={messages.days} ref={strip}>
      {first > today && (
        <Link to={{ page: 'showtimes', cinema, date: addDays(first, -DAYS_SHOWN) }}>
          <Icon name="back" /> {messages.earlier}
        </Link>
      )}
      {days.map((day) => (
        <Link
          key={day}
          to={{ page: 'showtimes', cinema, date: day }}
          aria-current={day === chosen && 'date'}
        >
          <span>
            {day === today ? messages.today : formatDay(day, region, { weekday: 'short' })}
          </span>{' '}
          <b>{Number(day.slice(-2))}</b> <span>{formatDay(day, region, { month: 'short' })}</span>
        </Link>
      ))}
      <Link to={{ page: 'showtimes', cinema, date: addDays(first, DAYS_SHOWN) }}>
        <Icon name="calendar" /> {messages.later}
      </Link>
    </nav>
  );
}
