import { type ReactNode, useState } from 'react';
import { formatMoney } from 'usher-react';
import { formatDateTime } from '../../ui/dates.ts';
import { useQuery } from '../../ui/queries.ts';
import { GiftCardsDocument, type NewGiftCardFragment } from '../generated/operations.ts';
import { may, useStaff } from '../shell/staff.ts';
import { Field } from '../ui/fields.tsx';
import { Tiles } from '../ui/figures.tsx';
import { Glyph } from '../ui/glyph.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import { BalancesUpload } from './balances-upload.tsx';
import { CardDialog } from './card-dialog.tsx';
import { NewCardDialog, SellDialog } from './sell-dialog.tsx';

type Task =
  | { kind: 'sell' | 'import' }
  | { kind: 'open'; id: string }
  | { kind: 'hand over'; card: NewGiftCardFragment };

export function GiftCardsPage(): ReactNode {
  const { cinema, viewer } = useStaff();
  const isManager = may(viewer, 'manage');
  const [search, setSearch] = useState('');
  const [task, setTask] = useState<Task | null>(null);
  const variables = { cinemaId: cinema.id, search: search.trim() || null, isManager };
  const { data, error } = useQuery(GiftCardsDocument, variables, { keepPreviousData: true });
  if (!data) return <Loading query={{ error }} as="h1" />;

  const { giftCards, giftCardTotals: totals } = data;
  const money = (amount: number): string =>
    formatMoney({ amount, currency: cinema.currency }, cinema.locale);
  const close = (): void => setTask(null);
  const handOver = (card: NewGiftCardFragment): void => setTask({ kind: 'hand over', card });
  const opened = task?.kind === 'open' && giftCards.nodes.find(({ id }) => id === task.id);
  const actions = (
    <>
      {isManager && (
        <button className="button" onClick={() => setTask({ kind: 'import' })}>
          Import balances
        </button>
      )}
      <button className="button primary" onClick={() => setTask({ kind: 'sell' })}>
        <Glyph name="plus" /> Sell a gift card
      </button>
    </>
  );
  return (
    <Page
      title="Gift cards"
      subtitle="To spend one, choose seats at the till and press Code."
      actions={actions}
    >
      {totals && (
        <Tiles
          figures={{
            Outstanding: money(totals.outstanding),
            'Issued, less refunds': money(totals.issued - totals.refunded),
            'Spent, less returns': money(totals.spent - totals.returned),
            ...(totals.lost > 0 && { 'Spent, then taken back': money(totals.lost) }),
          }}
        />
      )}
      <Field
        label="Find a card"
        hint="By its code or last four characters, or by a name or email address."
        type="search"
        maxLength={200}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Table
        label="Gift cards"
        rows={giftCards.nodes}
        keyOf={({ id }) => id}
        empty={search ? 'No card matches.' : 'There is no gift card yet.'}
        columns={[
          {
            title: 'Card',
            cell: ({ ending, isStopped }) => (
              <>
                <b>…{ending}</b> {isStopped && <span className="tag warning">Stopped</span>}
              </>
            ),
          },
          { title: 'For', cell: (card) => card.recipientName ?? card.recipientEmail },
          { title: 'Issued', cell: ({ createdAt }) => formatDateTime(createdAt, cinema) },
          { title: 'Balance', kind: 'figure', cell: ({ balance }) => money(balance.amount) },
          {
            title: 'Actions',
            kind: 'actions',
            cell: ({ id, ending }) => (
              <button
                className="button compact"
                aria-label={`Open ${ending}`}
                onClick={() => setTask({ kind: 'open', id })}
              >
                Open
              </button>
            ),
          },
        ]}
      />
      {giftCards.pageInfo.hasNextPage && (
        <p className="small muted">These are the newest. Search for any other.</p>
      )}
      {task?.kind === 'sell' && <SellDialog onSold={handOver} onClose={close} />}
      {task?.kind === 'import' && <BalancesUpload onClose={close} />}
      {task?.kind === 'hand over' && <NewCardDialog card={task.card} onClose={close} />}
      {opened && <CardDialog card={opened} onReplaced={handOver} onClose={close} />}
    </Page>
  );
}
