import type { ReactNode } from 'react';
import { dayAt, formatDay, formatTime } from '../../ui/dates.ts';
import type { FilmSalesFragment } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';

/** Beyond these counts, a column for each show or a label for each day is too thin to read. */
const MOST_COLUMNS = 120;
const MOST_LABELS = 10;

type ShowSales = FilmSalesFragment['shows'][number] & { readonly title: string };

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** `shows` must be in order of start. The tables under the chart have every figure. */
export function OccupancyChart({ shows }: { shows: readonly ShowSales[] }): ReactNode {
  const { cinema } = useStaff();
  const days = new Map<string, ShowSales[]>();
  for (const one of shows) {
    const day = dayAt(one.show.startsAt, cinema);
    days.set(day, [...(days.get(day) ?? []), one]);
  }
  const isByShow = shows.length <= MOST_COLUMNS;
  const title = `Occupancy by ${isByShow ? 'show' : 'day'}`;
  const labelEvery = Math.ceil(days.size / MOST_LABELS);

  function columnsOf(day: string, own: ShowSales[]): { name: string; share: number }[] {
    if (isByShow) {
      return own.map(({ title, show, figures }) => ({
        name: `${title}, ${formatTime(show.startsAt, cinema)}`,
        share: figures.occupancy,
      }));
    }
    const sum = (key: 'admissions' | 'seatCount'): number =>
      own.reduce((total, { figures }) => total + figures[key], 0);
    return [{ name: formatDay(day, cinema), share: sum('admissions') / (sum('seatCount') || 1) }];
  }

  return (
    <div className="part stack card">
      <h2>{title}</h2>
      <div className="chart small muted" role="img" aria-label={title}>
        <div className="scale">
          <span>100%</span>
          <span>50%</span>
          <span>0%</span>
        </div>
        <div className="plot">
          {[...days].map(([day, own], index) => (
            <div key={day} className="columns" style={{ flexGrow: isByShow ? own.length : 1 }}>
              {columnsOf(day, own).map(({ name, share }, i) => (
                <div key={i} title={`${name}: ${percent(share)}`}>
                  <div style={{ height: percent(share) }} />
                </div>
              ))}
              {index % labelEvery === 0 && (
                <span>{formatDay(day, cinema, { day: 'numeric', month: 'short' })}</span>
              )}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
