import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { dayAt, formatDateTime, isDay } from '../../ui/dates.ts';
import { useAllPages } from '../../ui/queries.ts';
import { perform, Problem, useAction } from '../api.ts';
import { startOf } from '../catalogue/schedule/show-fields.tsx';
import { useVenue, type Venue } from '../catalogue/use-catalogue.ts';
import {
  type MovePlanFragment,
  MoveShowsDocument,
  type SlotFragment,
  WeekDocument,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { Checkbox, Field, Select } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import { fits, MovePlan } from './move-plan.tsx';

export function MovePage(): ReactNode {
  const { venue, error } = useVenue();
  if (!venue) return <Loading query={{ error }} as="h1" />;
  return (
    <Page
      title="Move shows"
      subtitle="Each ticked show goes to the other hall, with its customers. Choose one hall twice to give its shows its newest seats."
    >
      <MoveForm venue={venue} />
    </Page>
  );
}

function MoveForm({ venue: { halls, priceLists } }: { venue: Venue }): ReactNode {
  const { cinema, now } = useStaff();
  const [search] = useSearchParams();
  const [, navigate] = useLocation();
  const askedDay = search.get('day') ?? '';
  const day = isDay(askedDay) ? askedDay : dayAt(now, cinema);
  const first = (halls.find(({ id }) => id === search.get('hall')) ?? halls[0])?.id ?? '';
  const second = halls.find(({ id }) => id !== first)?.id ?? first;
  const [choice, setChoice] = useState({ one: first, other: second, from: day, to: day });
  const [ticked, setTicked] = useState(search.getAll('show'));
  const [plan, setPlan] = useState<{ of: string; moves: MovePlanFragment } | null>(null);

  const { one, other, from, to } = choice;
  const days = useAllPages(
    WeekDocument,
    { cinemaId: cinema.id, from, to: to < from ? from : to },
    (page) => page.shows.pageInfo,
  );
  const shows = (days.data ?? [])
    .flatMap((page) => page.shows.nodes)
    .filter(({ hall }) => hall.id === one || hall.id === other)
    .filter(({ status, endsAt }) => status !== 'CANCELED' && Date.parse(endsAt) > Date.parse(now));
  const moving = shows.filter(({ id }) => ticked.includes(id));
  const hallFor = ({ hall }: SlotFragment): string => (hall.id === one ? other : one);

  const move = useAction(async (usher, values: FormData) => {
    if (moving.length === 0) throw new Problem('Tick the shows to move.');
    const moves = moving.map((show) => {
      const typed = textOf(values, `start.${show.id}`) ?? '';
      const isSame = typed === show.localStartsAt.slice(0, 16);
      const startsAt = isSame ? null : startOf(typed, cinema.timeZone, now);
      const priceListId = textOf(values, 'priceListId');
      return { showId: show.id, hallId: hallFor(show), startsAt, priceListId };
    });
    const input = { moves, allowSplit: values.has('allowSplit') };
    const of = JSON.stringify(input);
    const dryRun = plan?.of !== of || !fits(plan.moves);
    setPlan(null);
    const answer = await perform(usher, MoveShowsDocument, { ...input, dryRun });
    if (dryRun) setPlan({ of, moves: answer });
    else navigate(`/schedule?from=${from}`);
  });

  const hallField = (name: 'one' | 'other', label: string): ReactNode => (
    <Select
      label={label}
      value={choice[name]}
      onChange={({ target }) => setChoice({ ...choice, [name]: target.value })}
    >
      {halls.map(({ id, name, seatCount }) => (
        <option key={id} value={id}>
          {name} ({count(seatCount, 'seat')})
        </option>
      ))}
    </Select>
  );
  const dayField = (name: 'from' | 'to', label: string): ReactNode => (
    <Field
      label={label}
      type="date"
      defaultValue={day}
      onChange={({ target }) =>
        isDay(target.value) && setChoice({ ...choice, [name]: target.value })
      }
    />
  );
  const submit =
    plan && fits(plan.moves) ? `Move ${count(moving.length, 'show')}` : 'Check the move';
  return (
    <Form action={move} submit={submit} onChange={() => setPlan(null)}>
      <div className="fields">
        {hallField('one', 'Hall')}
        {hallField('other', 'Other hall')}
        {dayField('from', 'First day')}
        {dayField('to', 'Last day')}
      </div>
      {!days.data && <Loading query={days} />}
      {shows.length > 1 && (
        <Checkbox
          label="All of these shows"
          checked={moving.length === shows.length}
          onChange={({ target }) => setTicked(target.checked ? shows.map(({ id }) => id) : [])}
        />
      )}
      <Table
        label="Shows"
        rows={shows}
        keyOf={({ id }) => id}
        empty={days.data && 'These halls have no coming shows on these days.'}
        columns={[
          {
            title: 'Move',
            cell: ({ id, movie, startsAt }) => (
              <Checkbox
                label={`${movie.title}, ${formatDateTime(startsAt, cinema)}`}
                checked={ticked.includes(id)}
                onChange={({ target }) =>
                  setTicked(target.checked ? [...ticked, id] : ticked.filter((it) => it !== id))
                }
              />
            ),
          },
          { title: 'Tickets', kind: 'figure', cell: ({ attendance }) => attendance.ticketCount },
          { title: 'From', cell: ({ hall }) => hall.name },
          { title: 'To', cell: (show) => halls.find(({ id }) => id === hallFor(show))?.name },
          {
            title: 'Start',
            cell: ({ id, movie, localStartsAt }) => (
              <input
                key={localStartsAt}
                className="input"
                type="datetime-local"
                name={`start.${id}`}
                aria-label={`Start of ${movie.title}`}
                defaultValue={localStartsAt.slice(0, 16)}
                disabled={!ticked.includes(id)}
                required
              />
            ),
          },
        ]}
      />
      <div className="fields">
        <Select label="Prices for categories that a show lacks" name="priceListId">
          <option value="">Its own list’s, or else those of most of its seats</option>
          {priceLists.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </div>
      <Checkbox label="Split a party if it fits in no other way" name="allowSplit" />
      {plan && <MovePlan plan={plan.moves} />}
    </Form>
  );
}
