import { type ReactNode, useId } from 'react';
import { formatMoney } from 'usher-react';
import { formatDateTime } from '../../ui/dates.ts';
import { Notice } from '../../ui/notice.tsx';
import { useQuery } from '../../ui/queries.ts';
import { perform, Problem, useAction } from '../api.ts';
import {
  type PriceChangeFragment,
  PriceChangesDocument,
  RepriceShowsDocument,
  type TariffFragment,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Loading } from '../ui/loading.tsx';
import { Table } from '../ui/table.tsx';
import { useTicks } from '../ui/use-ticks.tsx';
import { type PriceLine, priceWords } from './price-words.ts';

interface Props {
  readonly list: TariffFragment;
  readonly onClose: () => void;
}

export function RepriceDialog({ list, onClose }: Props): ReactNode {
  const { cinema } = useStaff();
  // The API ignores `opening`. It is a cache key, so a reopened dialog never shows an old list.
  const variables = { priceListId: list.id, opening: useId() };
  const query = useQuery(PriceChangesDocument, variables);
  const changes = query.data?.priceChanges ?? [];
  const { ticked, tickAll, column } = useTicks(changes, {
    idOf: ({ show }) => show.id,
    labelOf: ({ show }) => formatDateTime(show.startsAt, cinema),
    startOf: ({ priceLines, isFromList }) => (priceLines ? isFromList : null),
  });
  const apply = useAction(async (usher) => {
    if (ticked.length === 0) throw new Problem('Tick the shows to change.');
    const shows = ticked.map(({ show }) => ({ showId: show.id, expectedRevision: show.revision }));
    const input = { priceListId: list.id, expectedRevision: list.revision, shows };
    await perform(usher, RepriceShowsDocument, input, {
      EDITED_MEANWHILE:
        'Nothing was changed: somebody has just edited the list or a show. Close this, and look again.',
    });
    onClose();
  });

  function content(): ReactNode {
    if (!query.data) return <Loading query={query} />;
    if (changes.length === 0) return <Notice title="No coming show would change." />;
    return (
      <Form action={apply} submit={`Change ${count(ticked.length, 'show')}`}>
        <p className="muted">
          Seats that are held or booked keep their prices. Shows with prices of their own start
          unticked, and those of another list are left out.
        </p>
        <Checkbox
          label="All of them"
          checked={ticked.length === changes.filter(({ priceLines }) => priceLines).length}
          onChange={({ target }) => tickAll(target.checked)}
        />
        <Table
          label="Shows that would change"
          rows={changes}
          keyOf={({ show }) => show.id}
          columns={[
            column('Show'),
            { title: 'Film', cell: ({ show }) => `${show.movie.title}, ${show.hall.name}` },
            { title: 'Change', cell: (change) => <Difference {...change} /> },
          ]}
        />
      </Form>
    );
  }
  return (
    <Dialog title={`Apply ${list.name} to coming shows`} wide onClose={onClose}>
      {content()}
    </Dialog>
  );
}

function Difference({ show, priceLines }: PriceChangeFragment): ReactNode {
  const { cinema } = useStaff();
  if (!priceLines) return 'The list has no price for some of its seats.';
  const amounts = (lines: readonly PriceLine[]): Partial<Record<string, string>> =>
    Object.fromEntries(
      lines.map(({ category, ticketType, amount }) => [
        `${category} ${ticketType}`,
        formatMoney({ amount, currency: cinema.currency }, cinema.locale),
      ]),
    );
  const own = show.priceLines ?? [];
  const [was, now] = [amounts(own), amounts(priceLines)];
  const [wasInFull, nowInFull] = [priceWords(own, cinema), priceWords(priceLines, cinema)];
  const names = Object.keys({ ...was, ...now }).filter((it) => wasInFull[it] !== nowInFull[it]);
  if (names.length === 0) return 'The order of the ticket types.';
  return names.map((name) => {
    const [from, to] = was[name] === now[name] ? [wasInFull, nowInFull] : [was, now];
    return (
      <p key={name}>
        {name}: {from[name] ?? 'not sold'} → <b>{to[name] ?? 'not sold'}</b>
      </p>
    );
  });
}
