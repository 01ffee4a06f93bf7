import { type ReactNode, useState } from 'react';
import useSWR from 'swr';
import { useUsher } from 'usher-react';
import { addDays, daysBetween, formatDateTime } from '../../../ui/dates.ts';
import { accepted, perform, Problem, useAction } from '../../api.ts';
import { CopyShowsDocument, type SlotFragment } from '../../generated/operations.ts';
import { useStaff } from '../../shell/staff.ts';
import { count } from '../../ui/count.ts';
import { DayInput } from '../../ui/day-stepper.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Table } from '../../ui/table.tsx';
import { useTicks } from '../../ui/use-ticks.tsx';

interface Props {
  /** The first day of the week that the shows are in. */
  readonly from: string;
  readonly shows: readonly SlotFragment[];
  readonly onDone: (day?: string) => void;
}

export function CopyWeekDialog({ from, shows, onDone }: Props): ReactNode {
  const { cinema } = useStaff();
  const usher = useUsher();
  const [to, setTo] = useState(addDays(from, 7));
  const daysLater = daysBetween(from, to);
  const showIds = shows.filter(({ status }) => status !== 'CANCELED').map(({ id }) => id);
  const preview = useSWR(['copies', showIds, daysLater], async () => {
    if (showIds.length === 0) throw new Problem('This week has no shows to copy.');
    if (daysLater < 1 || daysLater > 366) throw new Problem('Choose a later day, within a year.');
    return (await perform(usher, CopyShowsDocument, { showIds, daysLater, dryRun: true })).copies;
  });
  const { ticked, column } = useTicks(preview.data ?? [], {
    idOf: ({ original }) => original.id,
    labelOf: ({ startsAt }) => formatDateTime(startsAt, cinema),
    startOf: ({ problem }) => (problem ? null : true),
  });

  const copy = useAction(async (_, values: FormData) => {
    if (ticked.length === 0) throw new Problem('Tick the shows to copy.');
    const chosen = ticked.map(({ original }) => original.id);
    const input = { showIds: chosen, daysLater, draft: values.has('draft') };
    const { copies } = accepted(await usher.request(CopyShowsDocument, { input }));
    const missed = copies.filter(({ problem }) => problem).length;
    if (missed > 0) throw new Problem(`Copied, but for ${count(missed, 'show')} with no room now.`);
    onDone(to);
  });

  return (
    <Dialog title="Copy this week" wide onClose={onDone}>
      <div className="row">
        To the week that begins on <DayInput label="First day" day={to} onChange={setTo} />
      </div>
      {preview.data ? (
        <Form action={copy} submit={`Copy ${count(ticked.length, 'show')}`}>
          <Table
            label="Copies"
            rows={preview.data}
            keyOf={({ original }) => original.id}
            columns={[
              column('Copy'),
              { title: 'Film', cell: ({ original }) => original.movie.title },
              { title: 'Hall', cell: ({ original }) => original.hall.name },
              { title: 'Left out because', cell: ({ problem }) => problem },
            ]}
          />
          <Checkbox label="As drafts, which customers can’t see" name="draft" />
        </Form>
      ) : (
        <Loading query={preview} />
      )}
    </Dialog>
  );
}
