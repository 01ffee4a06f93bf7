import { type ReactNode, useState } from 'react';
import { useQuery } from '../../ui/queries.ts';
import { useFilms } from '../catalogue/use-catalogue.ts';
import { DiscountsDocument, type SchemeFragment } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Glyph } from '../ui/glyph.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import { AddDiscountDialog, EditDiscountDialog } from './discount-dialogs.tsx';
import {
  codeWords,
  benefitWords,
  restrictionWords,
  standingOf,
  usedWords,
} from './discount-words.ts';
import { MembersUpload } from './members-upload.tsx';
import { SingleUseDialog } from './single-use-dialog.tsx';

const TASKS = { edit: 'Edit', singleUse: 'Single-use codes', members: 'Members' };

type Task = { kind: 'add' } | { kind: string; discount: SchemeFragment };

export function CodesPage(): ReactNode {
  const { cinema, now } = useStaff();
  const { data, error } = useQuery(DiscountsDocument, { cinemaId: cinema.id });
  const { films = [] } = useFilms();
  const [task, setTask] = useState<Task | null>(null);
  const close = (): void => setTask(null);
  if (!data) return <Loading query={{ error }} as="h1" />;

  const add = (
    <button className="button primary" onClick={() => setTask({ kind: 'add' })}>
      <Glyph name="plus" /> Add a discount
    </button>
  );
  const buttons = (discount: SchemeFragment): ReactNode => (
    <div className="row">
      {Object.entries(TASKS).map(([kind, label]) => (
        <button
          key={kind}
          className="button compact"
          aria-label={`${label}: ${discount.name}`}
          onClick={() => setTask({ kind, discount })}
        >
          {label}
        </button>
      ))}
    </div>
  );
  const chosen = task && 'discount' in task && { discount: task.discount, onClose: close };
  return (
    <Page title="Codes" subtitle="A code takes money off, or unlocks tickets." actions={add}>
      <Table
        label="Discounts"
        rows={data.cinema?.discounts ?? []}
        keyOf={({ id }) => id}
        empty="There is no discount yet."
        columns={[
          {
            title: 'Discount',
            cell: (discount) => (
              <>
                <b>{discount.name}</b>{' '}
                {standingOf(discount, now) && (
                  <span className="tag warning">{standingOf(discount, now)}</span>
                )}
                <p className="small muted">{codeWords(discount)}</p>
              </>
            ),
          },
          {
            title: 'Gives',
            cell: (discount) => (
              <>
                {benefitWords(discount, cinema)}
                <p className="small muted">{restrictionWords(discount, cinema, films)}</p>
              </>
            ),
          },
          { title: 'Used', cell: usedWords },
          { title: 'Actions', kind: 'actions', cell: buttons },
        ]}
      />
      {task?.kind === 'add' && <AddDiscountDialog onClose={close} />}
      {chosen && task.kind === 'edit' && <EditDiscountDialog {...chosen} />}
      {chosen && task.kind === 'singleUse' && <SingleUseDialog {...chosen} />}
      {chosen && task.kind === 'members' && <MembersUpload {...chosen} />}
    </Page>
  );
}
