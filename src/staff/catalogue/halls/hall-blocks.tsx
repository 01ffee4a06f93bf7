import { type ReactNode, useState } from 'react';
import { SeatMap } from 'usher-react';
import { formatDateTime } from '../../../ui/dates.ts';
import { Notice } from '../../../ui/notice.tsx';
import { perform, Problem, useAction } from '../../api.ts';
import '../../box-office/till.css';
import { useSeatChoice } from '../../box-office/use-seat-choice.ts';
import {
  BlockInHallDocument,
  type HallPlanFragment,
  UnblockSeatsDocument,
} from '../../generated/operations.ts';
import { useStaff } from '../../shell/staff.ts';
import { Field } from '../../ui/fields.tsx';
import { Form, textOf } from '../../ui/form.tsx';
import { ProblemNotice } from '../../ui/problem-notice.tsx';

/** A hall's plan, on which seats are taken off sale for all of its shows. */
export function HallBlocks({ hall }: { hall: HallPlanFragment }): ReactNode {
  const { cinema } = useStaff();
  const { id: hallId, seats } = hall;
  const { chosen, toggle, drop } = useSeatChoice(seats);
  const [occupied, setOccupied] = useState<string[]>([]);
  const blocks = hall.blocks ?? [];

  const block = useAction(async (usher, values: FormData) => {
    if (chosen.size === 0) throw new Problem('Pick the seats on the map first.');
    const input = { hallId, seats: [...chosen], reason: textOf(values, 'reason') ?? '' };
    const report = await perform(usher, BlockInHallDocument, input);
    setOccupied(
      report.occupied.map(
        ({ label, show }) => `${label}, ${formatDateTime(show.startsAt, cinema)}`,
      ),
    );
    drop([...chosen]);
  });
  const unblock = useAction(async (usher, label: string) => {
    await perform(usher, UnblockSeatsDocument, { hallId, seats: [label] });
    setOccupied([]);
  });

  return (
    <div className="till">
      <div className="stage card">
        <SeatMap
          seats={seats}
          selected={chosen}
          flagged={new Set(blocks.map(({ label }) => label))}
          onSelect={toggle}
        />
      </div>
      <section className="side card" aria-label="Blocks">
        <h3>{chosen.size > 0 ? [...chosen].join(', ') : 'Block seats'}</h3>
        <p className="muted">Pick seats to take off sale for every show in this hall.</p>
        <Form action={block} submit="Block">
          <Field label="Reason" name="reason" required hint="Only staff see it." />
        </Form>
        {occupied.length > 0 && (
          <Notice tone="warning" title="Customers have these, and keep them until you move them">
            {occupied.map((seat) => (
              <p key={seat}>{seat}</p>
            ))}
          </Notice>
        )}
        {blocks.map(({ label, reason }) => (
          <div key={label} className="heading row small">
            <span>
              <b>{label}</b> {reason}
            </span>
            <button
              className="button compact"
              aria-label={`Unblock ${label}`}
              onClick={() => unblock.run(label)}
            >
              Unblock
            </button>
          </div>
        ))}
        <ProblemNotice problem={unblock.problem} />
      </section>
    </div>
  );
}
