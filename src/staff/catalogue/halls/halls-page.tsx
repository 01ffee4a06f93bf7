import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { Notice } from '../../../ui/notice.tsx';
import { useQuery } from '../../../ui/queries.ts';
import {
  type HallPlanFragment,
  HallPlanDocument,
  HallsDocument,
} from '../../generated/operations.ts';
import { HallUpload } from '../../import/hall-upload.tsx';
import { CsvButton } from '../../reports/csv-button.tsx';
import { useStaff } from '../../shell/staff.ts';
import { count } from '../../ui/count.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Page } from '../../ui/page.tsx';
import '../catalogue.css';
import { useVenue } from '../use-catalogue.ts';
import { HallBlocks } from './hall-blocks.tsx';
import { RenameDialog, RetireDialog } from './hall-dialogs.tsx';

const COLUMNS = ['section', 'row', 'number', 'x', 'y', 'category', 'access', 'group'] as const;

type Task =
  { kind: 'upload'; name?: string } | { kind: 'rename' | 'retire'; hall: HallPlanFragment };

export function HallsPage(): ReactNode {
  const { venue, error } = useVenue();
  const listed = useQuery(HallsDocument, { cinemaId: useStaff().cinema.id });
  const [search, setSearch] = useSearchParams();
  const [task, setTask] = useState<Task | null>(null);
  const halls = listed.data?.cinema?.halls.toSorted((a, b) => +a.isRetired - +b.isRetired);
  const hallId = search.get('hall');
  const chosen = halls?.find(({ id }) => id === hallId) ?? halls?.[0];
  const plan = useQuery(HallPlanDocument, chosen ? { hallId: chosen.id } : null);
  if (!venue || !halls) return <Loading query={{ error: error ?? listed.error }} as="h1" />;

  const hall = plan.data?.hall;
  const keptCount = Number(search.get('kept'));
  const choose = (id: string): void => setSearch({ hall: id }, { replace: true });
  function finish(uploadedId?: string): void {
    setTask(null);
    if (uploadedId) choose(uploadedId);
  }

  const add = (
    <>
      <button className="button" onClick={() => setTask({ kind: 'upload' })}>
        <Glyph name="upload" /> Upload a hall
      </button>
      <Link className="button primary" href="/halls/new">
        <Glyph name="plus" /> Draw a hall
      </Link>
    </>
  );
  return (
    <Page title="Halls" actions={add}>
      <div className="row">
        {halls.map(({ id, name, seatCount, isRetired }) => (
          <button
            key={id}
            className="button hall-choice"
            aria-pressed={id === chosen?.id}
            onClick={() => choose(id)}
          >
            {name}{' '}
            <span className="small muted">{isRetired ? 'Retired' : count(seatCount, 'seat')}</span>
          </button>
        ))}
      </div>
      {keptCount > 0 && (
        <Notice
          tone="warning"
          title={`The old seats stay for ${count(keptCount, 'show')} with sales.`}
        />
      )}
      {!chosen && <p className="empty muted">There is no hall yet.</p>}
      {chosen && !hall && <Loading query={plan} />}
      {hall && (
        <>
          <div className="heading row">
            <h2>{hall.name}</h2>
            <HallActions hall={hall} onTask={setTask} />
          </div>
          <HallBlocks key={hall.id} hall={hall} />
        </>
      )}
      {task?.kind === 'upload' && <HallUpload venue={venue} name={task.name} onDone={finish} />}
      {task?.kind === 'rename' && <RenameDialog hall={task.hall} onDone={finish} />}
      {task?.kind === 'retire' && <RetireDialog hall={task.hall} onDone={finish} />}
    </Page>
  );
}

function HallActions(props: { hall: HallPlanFragment; onTask: (task: Task) => void }): ReactNode {
  const { hall, onTask } = props;
  const rows = hall.seats.map((seat) => COLUMNS.map((column) => seat[column] ?? ''));
  return (
    <div className="row">
      <Link className="button" href={`/halls/${hall.id}`}>
        Edit its seats
      </Link>
      <button className="button" onClick={() => onTask({ kind: 'upload', name: hall.name })}>
        Replace its seats
      </button>
      <CsvButton fileName={`${hall.name}.csv`} rows={[[...COLUMNS], ...rows]} />
      <button className="button" onClick={() => onTask({ kind: 'rename', hall })}>
        Rename
      </button>
      <button className="button" onClick={() => onTask({ kind: 'retire', hall })}>
        {hall.isRetired ? 'Bring back' : 'Retire'}
      </button>
    </div>
  );
}
