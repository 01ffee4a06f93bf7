import type { ReactNode } from 'react';
import { useSeatMap } from 'usher-react';
import { formatDateTime } from '../../ui/dates.ts';
import { useQuery } from '../../ui/queries.ts';
import { perform, useAction } from '../api.ts';
import { ChoiceStage } from '../box-office/choice-stage.tsx';
import { nothingChosen, useSeatChoice } from '../box-office/use-seat-choice.ts';
import {
  ReturnSetAsideSeatsDocument,
  SetAsideSeatsDocument,
  SetAsidesDocument,
  type TillShowFragment,
} from '../generated/operations.ts';
import { Field, Select } from '../ui/fields.tsx';
import { Form, numberOf, textOf } from '../ui/form.tsx';
import { ProblemNotice } from '../ui/problem-notice.tsx';
import { labelList } from '../ui/seat-names.ts';

const HOUR_MS = 60 * 60 * 1000;

export function SettingAside({ show }: { show: TillShowFragment }): ReactNode {
  const showId = show.id;
  const map = useSeatMap(showId);
  const isUnreserved = map.show?.seating === 'UNRESERVED';
  const choice = useSeatChoice(map.seats);
  const { chosen, drop } = choice;
  const stored = useQuery(SetAsidesDocument, { showId }, { refreshInterval: 5000 }).data?.show;
  const setAsides = stored?.setAsides ?? [];
  const partners = stored?.cinema.partners ?? [];
  const kept = setAsides.flatMap(({ labels }) => labels);
  const toReturn = kept.filter((label) => chosen.has(label));

  const setAside = useAction(async (usher, values: FormData) => {
    if (chosen.size === 0) throw nothingChosen(isUnreserved);
    const hours = numberOf(values, 'returnsAt');
    const returnsAt = hours === null ? null : new Date(Date.parse(show.startsAt) - hours * HOUR_MS);
    await perform(usher, SetAsideSeatsDocument, {
      showId,
      seats: [...chosen],
      name: textOf(values, 'name') ?? '',
      partnerId: textOf(values, 'partnerId'),
      code: textOf(values, 'code'),
      returnsAt: returnsAt?.toISOString(),
    });
    drop([...chosen]);
  });
  const giveBack = useAction(async (usher, labels: string[]) => {
    await perform(usher, ReturnSetAsideSeatsDocument, { showId, seats: labels });
    drop(labels);
  });

  return (
    <div className="till">
      <ChoiceStage map={map} choice={choice} flagged={new Set(kept)} />
      <section className="side card" aria-label="Seats set aside">
        <h2>{chosen.size > 0 ? labelList([...chosen]) : 'Set seats aside'}</h2>
        <p className="muted">
          {isUnreserved
            ? 'Keep places for somebody.'
            : 'Pick seats to keep for somebody, or ringed ones to put on sale.'}
        </p>
        {toReturn.length > 0 && (
          <button className="button primary" onClick={() => giveBack.run(toReturn)}>
            Return {labelList(toReturn)} to sale
          </button>
        )}
        <ProblemNotice problem={giveBack.problem} />
        <Form action={setAside} submit="Set aside" tone={toReturn.length > 0 ? 'plain' : 'primary'}>
          <Field label="Name" name="name" placeholder="Press" required />
          <Field label="For whoever has this code" name="code" />
          {partners.length > 0 && (
            <Select label="Or for this partner" name="partnerId">
              <option value="">No partner</option>
              {partners.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          )}
          <Field
            label="Back on sale, hours before the start"
            name="returnsAt"
            {...{ type: 'number', min: 0, max: 8760, step: 'any' }}
            hint="Leave it empty to keep them."
          />
        </Form>
        {setAsides.length > 0 && <h3 className="eyebrow">Set aside now</h3>}
        {setAsides.map(({ id, name, labels, code, partnerId, returnsAt }) => (
          <p key={id} className="small">
            <b>{labelList(labels)}</b> {name}, for{' '}
            {code
              ? `the code ${code}`
              : (partners.find((it) => it.id === partnerId)?.name ?? 'a former partner')}
            {returnsAt && `, until ${formatDateTime(returnsAt, show.cinema)}`}{' '}
            {isUnreserved && labels.length > 0 && (
              <button className="button" onClick={() => giveBack.run(labels)}>
                Return to sale
              </button>
            )}
          </p>
        ))}
      </section>
    </div>
  );
}
