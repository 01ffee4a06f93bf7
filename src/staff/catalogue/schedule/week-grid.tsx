import type { ReactNode } from 'react';
import { addDays, dayAt, formatDay, formatTime } from '../../../ui/dates.ts';
import type { Venue } from '../use-catalogue.ts';
import type { SlotFragment } from '../../generated/operations.ts';
import { useStaff } from '../../shell/staff.ts';
import { count } from '../../ui/count.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { VISIBILITY_NAMES } from './visibility-field.tsx';

const SHORT_DAY = { weekday: 'short', day: 'numeric', month: 'short' } as const;

interface Props {
  readonly from: string;
  readonly halls: Venue['halls'];
  readonly shows: readonly SlotFragment[];
  readonly onAdd: (hallId: string, day: string) => void;
  readonly onOpen: (show: SlotFragment) => void;
}

export function WeekGrid({ from, halls, shows, onAdd, onOpen }: Props): ReactNode {
  const { cinema, now } = useStaff();
  const today = dayAt(now, cinema);
  const days = Array.from({ length: 7 }, (_, index) => addDays(from, index));
  return (
    <div className="week" role="group" aria-label="The week" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {days.map((day) => (
              <th key={day} scope="col" aria-current={day === today ? 'date' : undefined}>
                {formatDay(day, cinema, SHORT_DAY)}
              </th>
            ))}
          </tr>
        </thead>
        {halls.map((hall) => (
          <tbody key={hall.id}>
            <tr>
              <th scope="rowgroup" colSpan={days.length}>
                {hall.name} <span className="small muted">{count(hall.seatCount, 'seat')}</span>
              </th>
            </tr>
            <tr>
              {days.map((day) => (
                <td key={day} data-day={formatDay(day, cinema, SHORT_DAY)}>
                  {shows
                    .filter(
                      (show) => show.hall.id === hall.id && show.localStartsAt.startsWith(day),
                    )
                    .map((show) => (
                      <Slot key={show.id} show={show} onOpen={() => onOpen(show)} />
                    ))}
                  {day >= today && (
                    <button
                      className="vacancy screen-only"
                      aria-label={`Add to ${hall.name} on ${formatDay(day, cinema)}`}
                      onClick={() => onAdd(hall.id, day)}
                    >
                      <Glyph name="plus" />
                    </button>
                  )}
                </td>
              ))}
            </tr>
          </tbody>
        ))}
      </table>
    </div>
  );
}

function Slot({ show, onOpen }: { show: SlotFragment; onOpen: () => void }): ReactNode {
  const { cinema, now } = useStaff();
  const { status, seatCount, attendance } = show;
  const isOver = Date.parse(show.endsAt) <= Date.parse(now);
  const isCanceled = status === 'CANCELED';
  return (
    <button
      className="slot"
      data-status={status}
      data-over={isOver}
      disabled={isCanceled}
      onClick={onOpen}
    >
      <span className="when">
        <b>{formatTime(show.startsAt, cinema)}</b>{' '}
        {status === 'PUBLISHED' ? (
          <span className="muted">
            {attendance.ticketCount}/{seatCount}
            <span className="visually-hidden"> sold</span>
          </span>
        ) : (
          <span className="state">{isCanceled ? 'Cancelled' : 'Draft'}</span>
        )}
      </span>{' '}
      <span className="title">{show.movie.title}</span>{' '}
      {show.visibility !== 'PUBLIC' && (
        <span className="state">{VISIBILITY_NAMES[show.visibility]} </span>
      )}
      <span className="muted">until {formatTime(show.endsAt, cinema)}</span>
      <span className="fill" style={{ width: `${(100 * attendance.ticketCount) / seatCount}%` }} />
    </button>
  );
}
