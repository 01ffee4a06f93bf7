import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { addDays, dayAt, formatDay, isDay } from '../../../ui/dates.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Message } from '../../../ui/message.tsx';
import { useAllPages } from '../../../ui/queries.ts';
import { useVenue } from '../use-catalogue.ts';
import { type SlotFragment, WeekDocument } from '../../generated/operations.ts';
import { useStaff } from '../../shell/staff.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Page } from '../../ui/page.tsx';
import { ScheduleUpload } from '../../import/schedule-upload.tsx';
import { CopyWeekDialog } from './copy-week-dialog.tsx';
import './schedule.css';
import { AddShowDialog, ShowDialog } from './show-dialogs.tsx';
import { WeekGrid } from './week-grid.tsx';

type Task =
  | { kind: 'add'; day: string; hallId?: string }
  | { kind: 'edit'; show: SlotFragment }
  | { kind: 'copy'; shows: SlotFragment[] }
  | { kind: 'upload' };

export function SchedulePage(): ReactNode {
  const { cinema, now } = useStaff();
  const [search, setSearch] = useSearchParams();
  const [task, setTask] = useState<Task | null>(null);
  const today = dayAt(now, cinema);
  const asked = search.get('from') ?? '';
  const from = isDay(asked) ? asked : today;
  const to = addDays(from, 6);
  const { venue, error } = useVenue();
  const week = useAllPages(
    WeekDocument,
    { cinemaId: cinema.id, from, to },
    (page) => page.shows.pageInfo,
  );

  const shows = week.data?.flatMap((page) => page.shows.nodes);

  const goTo = (day: string): void => setSearch({ from: day });
  const close = (): void => setTask(null);
  function reveal(day?: string): void {
    close();
    if (day && (day < from || day > to)) goTo(day);
  }

  if (!venue) return <Loading query={{ error }} as="h1" />;
  if (venue.halls.length === 0) return <NoHalls />;
  const actions = (
    <>
      <div className="pager">
        <button className="button" aria-label="Week before" onClick={() => goTo(addDays(from, -7))}>
          <Icon name="back" />
        </button>
        <button className="button" onClick={() => setSearch({})}>
          Today
        </button>
        <button className="button" aria-label="Week after" onClick={() => goTo(addDays(from, 7))}>
          <Glyph name="next" />
        </button>
      </div>
      <button className="button" onClick={() => shows && setTask({ kind: 'copy', shows })}>
        Copy this week
      </button>
      <button className="button" onClick={() => setTask({ kind: 'upload' })}>
        <Glyph name="upload" /> Upload
      </button>
      <button
        className="button primary"
        onClick={() => setTask({ kind: 'add', day: from < today ? today : from })}
      >
        <Glyph name="plus" /> Add a show
      </button>
    </>
  );
  const first = formatDay(from, cinema, { day: 'numeric', month: 'long' });
  const last = formatDay(to, cinema, { dateStyle: 'long' });

  return (
    <Page title="Schedule" subtitle={`${first} – ${last}`} actions={actions}>
      {shows ? (
        <WeekGrid
          from={from}
          halls={venue.halls}
          shows={shows}
          onAdd={(hallId, day) => setTask({ kind: 'add', hallId, day })}
          onOpen={(show) => setTask({ kind: 'edit', show })}
        />
      ) : (
        <Loading query={week} />
      )}
      {task?.kind === 'add' && <AddShowDialog {...task} venue={venue} onDone={reveal} />}
      {task?.kind === 'edit' && <ShowDialog show={task.show} venue={venue} onDone={reveal} />}
      {task?.kind === 'copy' && <CopyWeekDialog from={from} shows={task.shows} onDone={reveal} />}
      {task?.kind === 'upload' && <ScheduleUpload venue={venue} onDone={reveal} />}
    </Page>
  );
}

function NoHalls(): ReactNode {
  const toHalls = (
    <Link className="button primary" href="/halls">
      Go to Halls
    </Link>
  );
  return (
    <Page title="Schedule">
      <Message as="h2" icon="calendar" title="There is no hall yet" actions={toHalls}>
        Draw or upload a hall, and make a price list. Then you can add shows.
      </Message>
    </Page>
  );
}
