import { type ReactNode, useState } from 'react';
import { SeatMap, useSeatMap } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import { useQuery } from '../../ui/queries.ts';
import { accepted, Problem, useAction } from '../api.ts';
import {
  BlockSeatsDocument,
  SeatBlocksDocument,
  UnblockSeatsDocument,
} from '../generated/operations.ts';
import { Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { ProblemNotice } from '../ui/problem-notice.tsx';
import { useSeatChoice } from './use-seat-choice.ts';

export function Blocking({ showId }: { showId: string }): ReactNode {
  const { seats, statuses } = useSeatMap(showId);
  const { chosen, toggle, clear } = useSeatChoice(seats);
  const [occupied, setOccupied] = useState('');
  const blocks = useQuery(SeatBlocksDocument, { showId }).data?.show?.seats ?? [];
  const blocked = blocks.filter(({ blockReason }) => blockReason);
  const reasons = [...new Set(blocked.map(({ blockReason }) => blockReason))];
  const toUnblock = blocked.map(({ label }) => label).filter((label) => chosen.has(label));

  const block = useAction(async (usher, values: FormData) => {
    if (chosen.size === 0) throw new Problem('Pick the seats on the map first.');
    const input = { showId, seats: [...chosen], reason: textOf(values, 'reason') ?? '' };
    const report = accepted(await usher.request(BlockSeatsDocument, { input }));
    setOccupied(report.occupied.map(({ label }) => label).join(', '));
    clear();
  });
  const unblock = useAction(async (usher) => {
    accepted(await usher.request(UnblockSeatsDocument, { input: { showId, seats: toUnblock } }));
    setOccupied('');
    clear();
  });

  return (
    <div className="till">
      <div className="stage card">
        <SeatMap
          seats={seats}
          statuses={statuses}
          selected={chosen}
          flagged={new Set(blocked.map(({ label }) => label))}
          onSelect={toggle}
        />
      </div>
      <section className="side card" aria-label="Blocks">
        <h2>{chosen.size > 0 ? [...chosen].join(', ') : 'Block seats'}</h2>
        <p className="muted">
          Pick seats to take off sale for this show, or ringed ones to put back.
        </p>
        {toUnblock.length > 0 && (
          <button className="button primary" onClick={() => unblock.run()}>
            Unblock {toUnblock.join(', ')}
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
        {reasons.map((reason) => (
          <p key={reason} className="small">
            <b>
              {blocked
                .flatMap((seat) => (seat.blockReason === reason ? seat.label : []))
                .join(', ')}
            </b>{' '}
            {reason}
          </p>
        ))}
      </section>
    </div>
  );
}
