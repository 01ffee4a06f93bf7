import type { ReactNode } from 'react';
import { formatBriefly } from '../../ui/dates.ts';
import { useAllPages } from '../../ui/queries.ts';
import { CHANNELS } from '../catalogue/price-words.ts';
import { filmName, useFilms, useVenue } from '../catalogue/use-catalogue.ts';
import { type Channel, type CreateDiscountInput, type Weekday } from '../generated/operations.ts';
import { ShowsToComeDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Checkbox, Field, Select } from '../ui/fields.tsx';
import { numberOf, textOf } from '../ui/form.tsx';
import { minorUnitsOf, moneyInput } from '../ui/money-input.ts';
import { WEEKDAYS } from './discount-words.ts';

const SEVERAL = 'Hold Ctrl or ⌘ to choose several, or none.';

export function OfferFields(): ReactNode {
  const { currency } = useStaff().cinema;
  const lines = useVenue().venue?.priceLists.flatMap(({ priceLines }) => priceLines) ?? [];
  const types = [...new Set(lines.map(({ ticketType }) => ticketType))];
  return (
    <>
      <div className="fields">
        <Field label="Per cent off" name="percentOff" type="number" min={1} max={100} />
        <Field label="Or an amount off each ticket" name="amountOff" {...moneyInput(currency)} />
      </div>
      <details>
        <summary>Unlock tickets</summary>
        <div className="fields">
          <Field
            label="Ticket type to unlock"
            name="unlocksTicketType"
            list="ticket-types"
            hint="One that only the till sells, such as Member."
          />
          <Field
            label="Seats set aside for the code"
            name="unlocksSetAside"
            hint="As typed when the seats are set aside."
          />
          <Checkbox label="Book before sales open" name="unlocksPresale" />
        </div>
      </details>
      <details>
        <summary>Only some shows or tickets</summary>
        <Restrictions />
      </details>
      <datalist id="ticket-types">
        {types.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

function Restrictions(): ReactNode {
  const { cinema } = useStaff();
  const { films = [] } = useFilms();
  const pages = useAllPages(
    ShowsToComeDocument,
    { cinemaId: cinema.id },
    (page) => page.shows.pageInfo,
  );
  const shows = pages.data?.flatMap((page) => page.shows.nodes) ?? [];
  return (
    <div className="stack">
      <div className="fields">
        <Select label="Films" name="movieIds" multiple hint={SEVERAL}>
          {films.map((film) => (
            <option key={film.id} value={film.id}>
              {filmName(film)}
            </option>
          ))}
        </Select>
        <Select label="Shows" name="showIds" multiple hint={SEVERAL}>
          {shows.map(({ id, startsAt, movie, hall }) => (
            <option key={id} value={id}>
              {formatBriefly(startsAt, cinema)} {movie.title}, {hall.name}
            </option>
          ))}
        </Select>
      </div>
      <div className="fields">
        <Field label="Shows from" name="firstShowDate" type="date" />
        <Field label="Shows to" name="lastShowDate" type="date" />
        <Field
          label="Ticket types"
          name="ticketTypes"
          list="ticket-types"
          hint="Such as Adult, Senior."
        />
        <Field
          label="Tickets per show"
          name="ticketsPerShow"
          type="number"
          min={1}
          hint="For each customer. The rest cost the usual price."
        />
      </div>
      <Choices legend="Only on" name="weekdays" labels={WEEKDAYS} />
      <Choices legend="Only when sold" name="channels" labels={CHANNELS} />
    </div>
  );
}

function Choices(props: {
  legend: string;
  name: string;
  labels: Record<string, string>;
}): ReactNode {
  return (
    <fieldset>
      <legend>{props.legend}</legend>
      <div className="row">
        {Object.entries(props.labels).map(([value, label]) => (
          <Checkbox key={value} name={props.name} {...{ value, label }} />
        ))}
      </div>
    </fieldset>
  );
}

export function offerIn(values: FormData, currency: string): Omit<CreateDiscountInput, 'cinemaId'> {
  const chosen = (name: string): string[] | null =>
    values.has(name) ? (values.getAll(name) as string[]) : null;
  return {
    percentOff: numberOf(values, 'percentOff'),
    amountOff: minorUnitsOf(numberOf(values, 'amountOff'), currency) || null,
    unlocksTicketType: textOf(values, 'unlocksTicketType'),
    unlocksSetAside: textOf(values, 'unlocksSetAside'),
    unlocksPresale: values.has('unlocksPresale'),
    movieIds: chosen('movieIds'),
    showIds: chosen('showIds'),
    firstShowDate: textOf(values, 'firstShowDate'),
    lastShowDate: textOf(values, 'lastShowDate'),
    ticketTypes: textOf(values, 'ticketTypes')
      ?.split(',')
      .filter((name) => name.trim()),
    ticketsPerShow: numberOf(values, 'ticketsPerShow'),
    weekdays: chosen('weekdays') as Weekday[] | null,
    channels: chosen('channels') as Channel[] | null,
  };
}
