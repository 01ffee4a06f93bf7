import { type ReactNode, useState } from 'react';
import { formatMoney } from 'usher-react';
import type { TariffFragment } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Glyph } from '../ui/glyph.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import './catalogue.css';
import { AddListDialog, DeleteListDialog, EditListDialog } from './price-list-dialogs.tsx';
import { bandName, CHANNELS } from './price-words.ts';
import { RepriceDialog } from './reprice-dialog.tsx';
import { useVenue } from './use-catalogue.ts';

type Task = { kind: 'add' } | { kind: 'edit' | 'delete' | 'reprice'; list: TariffFragment };

export function PricesPage(): ReactNode {
  const { venue, error } = useVenue();
  const [task, setTask] = useState<Task | null>(null);
  const close = (): void => setTask(null);
  if (!venue) return <Loading query={{ error }} as="h1" />;

  const add = (
    <button className="button primary" onClick={() => setTask({ kind: 'add' })}>
      <Glyph name="plus" /> Add a price list
    </button>
  );
  return (
    <Page
      title="Prices"
      subtitle="A show copies its list, so a change here touches no show until you apply it."
      actions={add}
    >
      {venue.priceLists.length === 0 && <p className="empty muted">There is no price list yet.</p>}
      {venue.priceLists.map((list) => (
        <section key={list.id} className="stack price-list">
          <div className="heading row">
            <h2>{list.name}</h2>
            <div className="row">
              <button
                className="button compact"
                aria-label={`Apply to coming shows: ${list.name}`}
                onClick={() => setTask({ kind: 'reprice', list })}
              >
                Apply to coming shows
              </button>
              <button
                className="button compact"
                aria-label={`Edit ${list.name}`}
                onClick={() => setTask({ kind: 'edit', list })}
              >
                Edit
              </button>
              <button
                className="button compact"
                aria-label={`Delete ${list.name}`}
                onClick={() => setTask({ kind: 'delete', list })}
              >
                Delete
              </button>
            </div>
          </div>
          <Lines list={list} />
        </section>
      ))}
      {task?.kind === 'add' && <AddListDialog onClose={close} />}
      {task?.kind === 'edit' && <EditListDialog list={task.list} onClose={close} />}
      {task?.kind === 'reprice' && <RepriceDialog list={task.list} onClose={close} />}
      {task?.kind === 'delete' && <DeleteListDialog list={task.list} onClose={close} />}
    </Page>
  );
}

function Lines({ list }: { list: TariffFragment }): ReactNode {
  const { currency, locale } = useStaff().cinema;
  const banded = list.bands.flatMap((band) =>
    band.priceLines.map((line) => ({ ...line, when: bandName(band) })),
  );
  return (
    <Table
      label={list.name}
      rows={[...list.priceLines.map((line) => ({ ...line, when: 'Usually' })), ...banded]}
      keyOf={(_, index) => index}
      columns={[
        { title: 'When', cell: (line) => (banded.length > 0 ? line.when : 'Always') },
        { title: 'Seat category', cell: (line) => line.category },
        { title: 'Ticket type', cell: (line) => line.ticketType },
        { title: 'Sold', cell: (line) => line.channels.map((code) => CHANNELS[code]).join(', ') },
        { title: 'Note for the door', cell: (line) => line.doorNote },
        {
          title: 'Price',
          kind: 'figure',
          cell: ({ amount }) => <b>{formatMoney({ amount, currency }, locale)}</b>,
        },
      ]}
    />
  );
}
