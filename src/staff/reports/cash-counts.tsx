import { type ReactNode, useState } from 'react';
import { formatBriefly } from '../../ui/dates.ts';
import { perform, useAction } from '../api.ts';
import { type CashUpQuery, RecordCashCountDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Form, numberOf } from '../ui/form.tsx';
import { minorUnitsOf, moneyInput } from '../ui/money-input.ts';
import { Table } from '../ui/table.tsx';
import { useAmounts } from './use-amounts.ts';

interface Props {
  readonly date: string;
  readonly cashUp: CashUpQuery['cashUp'];
}

export function CashCounts({ date, cashUp }: Props): ReactNode {
  const { cinema } = useStaff();
  const { money } = useAmounts();
  // The dialog keeps the cash-up that it was opened on, so a count made meanwhile is noticed.
  const [opened, open] = useState<Props | null>(null);

  function verdictOn(difference: number | null): ReactNode {
    if (difference === null) return null;
    if (difference === 0) return <span className="tag good">Agrees</span>;
    return (
      <span className="tag warning">
        {money(Math.abs(difference))} {difference < 0 ? 'short' : 'over'}
      </span>
    );
  }

  return (
    <div className="part stack">
      <div className="heading row">
        <h2>Cash in the drawers</h2>
        <button className="button screen-only" onClick={() => open({ date, cashUp })}>
          Enter float or count
        </button>
      </div>
      <Table
        label="Cash in the drawers"
        rows={cashUp.counts}
        keyOf={(_, index) => index}
        empty="No float or count has been entered."
        columns={[
          {
            title: 'Entered',
            cell: (count) => (
              <>
                {count.actorName}{' '}
                <span className="small muted">{formatBriefly(count.at, cinema)}</span>{' '}
                {count !== cashUp.counts[0] && <span className="tag">Replaced</span>}
              </>
            ),
          },
          { title: 'Float', kind: 'figure', cell: ({ float }) => money(float) },
          { title: 'Expected', kind: 'figure', cell: ({ expected }) => money(expected) },
          {
            title: 'Counted',
            kind: 'figure',
            cell: ({ counted }) => (counted === null ? '–' : money(counted)),
          },
          { title: 'Difference', kind: 'figure', cell: ({ difference }) => verdictOn(difference) },
        ]}
      />
      {opened && <CountDialog {...opened} onClose={() => open(null)} />}
    </div>
  );
}

function CountDialog({ date, cashUp, onClose }: Props & { onClose: () => void }): ReactNode {
  const { id: cinemaId, currency } = useStaff().cinema;
  const [last] = cashUp.counts;
  const save = useAction(async (usher, values: FormData) => {
    const counted = numberOf(values, 'counted');
    const input = {
      cinemaId,
      date,
      float: minorUnitsOf(numberOf(values, 'float'), currency),
      counted: counted === null ? null : minorUnitsOf(counted, currency),
      expectedRevision: cashUp.revision,
    };
    await perform(usher, RecordCashCountDocument, input, {
      EDITED_MEANWHILE: 'Somebody has just entered a count. Close this to see it.',
    });
    onClose();
  });
  return (
    <Dialog title="Float and count" onClose={onClose}>
      <Form action={save} submit="Save">
        <Field
          label="Float"
          name="float"
          hint="The cash that the day began with."
          required
          {...moneyInput(currency, last?.float)}
        />
        <Field
          label="Counted"
          name="counted"
          hint="All the cash at the end of the day, float included. Leave it empty until then."
          {...moneyInput(currency, last?.counted ?? undefined)}
        />
      </Form>
    </Dialog>
  );
}
