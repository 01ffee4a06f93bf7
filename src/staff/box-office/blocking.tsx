import { type ReactNode, useEffect, useState } from 'react';
import { useSeatMap } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import { useQuery } from '../../ui/queries.ts';
import { perform, useAction } from '../api.ts';
import {
  BlockSeatsDocument,
  SeatBlocksDocument,
  UnblockSeatsDocument,
} from '../generated/operations.ts';
import { Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { ProblemNotice } from '../ui/problem-notice.tsx';
import { labelList, seatList } from '../ui/seat-names.ts';
import { ChoiceStage } from './choice-stage.tsx';
import { nothingChosen, useSeatChoice } from './use-seat-choice.ts';

export function Blocking({ show: { id: showId } }: { show: { id: string } }): ReactNode {
  const map = useSeatMap(showId);
  const isUnreserved = map.show?.seating === 'UNRESERVED';
  const choice = useSeatChoice(map.seats);
  const { chosen, drop } = choice;
  const [occupied, setOccupied] = useState('');
  const { data, mutate } = useQuery(SeatBlocksDocument, { showId }, { refreshInterval: 5000 });
  // The map is live but has no reasons, so the list is read again whenever its blocks change.
  const blockedOnMap = [...map.statuses].filter(([, status]) => status === 'BLOCKED').join();
  useEffect(() => void mutate(), [mutate, blockedOnMap]);
  const blocks = data?.show?.seats ?? [];
  const blocked = blocks.filter(({ blockReason }) => blockReason);
  const reasons = [...new Set(blocked.map(({ blockReason }) => blockReason))].map((reason) => ({
    reason,
    labels: blocked.flatMap((seat) => (seat.blockReason === reason ? seat.label : [])),
  }));
  const toUnblock = blocked.map(({ label }) => label).filter((label) => chosen.has(label));

  const block = useAction(async (usher, values: FormData) => {
    if (chosen.size === 0) throw nothingChosen(isUnreserved);
    const input = { showId, seats: [...chosen], reason: textOf(values, 'reason') ?? '' };
    const report = await perform(usher, BlockSeatsDocument, input);
    setOccupied(seatList(report.occupied));
    drop([...chosen]);
  });
  const unblock = useAction(async (usher, labels: string[]) => {
    await perform(usher, UnblockSeatsDocument, { showId, seats: labels });
    setOccupied('');
    drop([...chosen]);
  });

  return (
    <div className="till">
      <ChoiceStage map={map} choice={choice} flagged={new Set(blocked.map(({ label }) => label))} />
      <section className="side card" aria-label="Blocks">
        <h2>{chosen.size > 0 ? labelList([...chosen]) : 'Block seats'}</h2>
        <p className="muted">
          {isUnreserved
            ? 'Take places off sale for this show.'
            : 'Pick seats to take off sale for this show, or ringed ones to put back.'}
        </p>
        {toUnblock.length > 0 && (
          <button className="button primary" onClick={() => unblock.run(toUnblock)}>
            Unblock {labelList(toUnblock)}
          </button>
        )}
        <ProblemNotice problem={unblock.problem} />
        <Form action={block} submit="Block" tone={toUnblock.length > 0 ? 'plain' : 'primary'}>
          <Field label="Reason" name="reason" required hint="Only staff see it." />
        </Form>
        {occupied && (
          <Notice tone="warning" title={`Somebody has ${occupied}.`}>
            <p>The block starts if they give that up.</p>
          </Notice>
        )}
        {reasons.length > 0 && <h3 className="eyebrow">Blocked now</h3>}
        {reasons.map(({ reason, labels }) => (
          <p key={reason} className="small">
            <b>{labelList(labels)}</b> {reason}{' '}
            {isUnreserved && (
              <button className="button" onClick={() => unblock.run(labels)}>
                Unblock
              </button>
            )}
          </p>
        ))}
      </section>
    </div>
  );
}
