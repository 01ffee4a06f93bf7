import { type ReactNode, useState } from 'react';
import { newIdempotencyKey } from 'usher-react';
import { Link, useLocation, useParams } from 'wouter';
import { Message } from '../../../ui/message.tsx';
import { useQuery } from '../../../ui/queries.ts';
import { accepted, Problem, useAction } from '../../api.ts';
import {
  CreateHallDocument,
  type DrawnSeatFragment as Seat,
  HallPlanDocument,
  type HallPlanFragment,
  type SeatInput,
  UpdateHallDocument,
} from '../../generated/operations.ts';
import { PriceListChoice } from '../../import/price-list-choice.tsx';
import { useStaff } from '../../shell/staff.ts';
import { count } from '../../ui/count.ts';
import { Checkbox, Field } from '../../ui/fields.tsx';
import { Form, numberOf, textOf } from '../../ui/form.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Page } from '../../ui/page.tsx';
import '../catalogue.css';
import { useVenue } from '../use-catalogue.ts';
import { DrawingBoard } from './drawing-board.tsx';
import { drawRows } from './drawing.ts';

const DISCARD = (
  <Link className="button" href="/halls">
    Discard
  </Link>
);

export function NewHallPage(): ReactNode {
  const { cinema } = useStaff();
  const [, navigate] = useLocation();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const { seats, ...board } = useDrawing([]);
  const draw = useAction((_, values: FormData) => {
    board.onChange(
      drawRows({
        count: numberOf(values, 'rows') ?? 1,
        blocks: textOf(values, 'blocks') ?? '',
        isNumberedFromRight: values.has('fromRight'),
      }),
    );
    return Promise.resolve();
  });
  const save = useAction(async (usher, values: FormData) => {
    const name = textOf(values, 'name') ?? '';
    const input = { cinemaId: cinema.id, name, seats: seats.map(inputOf), idempotencyKey };
    const { id } = accepted(await usher.request(CreateHallDocument, { input }));
    navigate(`/halls?hall=${id}`);
  });
  return (
    <Page title="Draw a hall" subtitle={count(seats.length, 'seat')}>
      <div className="card hall-form">
        <Form action={draw} submit="Draw the rows" tone={seats.length > 0 ? 'plain' : 'primary'}>
          <Field label="Rows" name="rows" type="number" min={1} max={200} required />
          <Field label="Seats between aisles" name="blocks" placeholder="4, 10, 4" required />
          <Checkbox label="Seat 1 is on the right" name="fromRight" />
        </Form>
      </div>
      {seats.length > 0 && (
        <>
          <DrawingBoard seats={seats} {...board} />
          <div className="card hall-form">
            <Form action={save} submit="Save the hall" beside={DISCARD}>
              <Field label="Hall’s name" name="name" required />
            </Form>
          </div>
        </>
      )}
    </Page>
  );
}

export function EditHallPage(): ReactNode {
  const { hallId = '' } = useParams();
  const query = useQuery(HallPlanDocument, { hallId });
  if (!query.data) return <Loading query={query} as="h1" />;
  if (query.data.hall) return <EditHall latest={query.data.hall} />;
  return (
    <Message icon="film" title="There is no such hall here">
      Choose one under Halls.
    </Message>
  );
}

function EditHall({ latest }: { latest: HallPlanFragment }): ReactNode {
  const { venue } = useVenue();
  const [, navigate] = useLocation();
  // The drawing follows the stored hall until the first edit, and then remembers what it began from.
  const [begunFrom, setBegunFrom] = useState<HallPlanFragment>();
  const hall = begunFrom ?? latest;
  const { seats, onChange, onUndo } = useDrawing(hall.seats);
  const save = useAction(async (usher, values: FormData) => {
    const list = venue?.priceLists.find(({ name }) => name === textOf(values, 'priceListName'));
    const input = {
      ...{ hallId: hall.id, expectedRevision: hall.revision },
      ...{ seats: seats.map(inputOf), prices: list?.priceLines },
    };
    const answer = await usher.request(UpdateHallDocument, { input });
    if ('field' in answer.result && answer.result.field === 'prices') {
      throw new Problem(`${answer.result.message}. Choose a list that has one.`, 'priceListName');
    }
    const { keptShows } = accepted(answer, {
      EDITED_MEANWHILE:
        'Not saved: somebody has changed this hall since you began. Discard, and look.',
    });
    navigate(`/halls?hall=${hall.id}&kept=${keptShows.length}`);
  });
  function edit(drawn: Seat[]): void {
    setBegunFrom(hall);
    onChange(drawn);
  }
  return (
    <Page title={`Edit ${hall.name}`} subtitle={count(seats.length, 'seat')}>
      <DrawingBoard seats={seats} onChange={edit} onUndo={onUndo} />
      <div className="card hall-form">
        <Form action={save} submit="Save the hall" beside={DISCARD}>
          {venue && (
            <PriceListChoice venue={venue} hint="If its shows have no price for a new category." />
          )}
        </Form>
      </div>
    </Page>
  );
}

function useDrawing(first: readonly Seat[]): Parameters<typeof DrawingBoard>[0] {
  const [steps, setSteps] = useState<Seat[][]>([]);
  return {
    seats: steps.at(-1) ?? first,
    onChange: (seats) => setSteps([...steps, seats]),
    onUndo: steps.length > 0 ? () => setSteps(steps.slice(0, -1)) : undefined,
  };
}

function inputOf({ section, row, number, x, y, category, access, group }: Seat): SeatInput {
  return { section, row, number, x, y, category, access, group };
}
