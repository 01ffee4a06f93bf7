import { type ReactNode, useState } from 'react';
import { formatMoney } from 'usher-react';
import { Link, useParams } from 'wouter';
import { formatFullDate, formatTime } from '../../ui/dates.ts';
import { Message } from '../../ui/message.tsx';
import { useQuery } from '../../ui/queries.ts';
import { InvoiceDocument, type InvoiceFragment } from '../generated/operations.ts';
import { useStored } from '../shell/use-stored.ts';
import { Field, TextArea } from '../ui/fields.tsx';
import { Loading } from '../ui/loading.tsx';
import { Page } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import './invoice.css';

type Ticket = InvoiceFragment['seats'][number];

export function InvoicePage(): ReactNode {
  const { bookingId = '' } = useParams();
  const query = useQuery(InvoiceDocument, { bookingId });
  if (!query.data) return <Loading query={query} as="h1" />;
  if (query.data.booking?.status === 'CONFIRMED') return <Invoice booking={query.data.booking} />;
  return (
    <Message icon="film" title="There is nothing to invoice">
      This booking is cancelled, or is not here.
    </Message>
  );
}

function Invoice({ booking }: { booking: InvoiceFragment }): ReactNode {
  const { show, number, total, amountDue } = booking;
  const { cinema } = show;
  const [billTo, setBillTo] = useState(booking.contact.name ?? '');
  const [order, setOrder] = useState('');
  const [howToPay, setHowToPay] = useStored(`how-to-pay:${cinema.id}`);
  const money = (amount: number): string => formatMoney({ ...total, amount }, cinema.locale);
  const lines = linesOf(booking.seats);
  const tax = booking.seats.reduce((sum, seat) => sum + seat.tax.amount, 0);
  const taxNumber = cinema.taxNumber && `Tax number ${cinema.taxNumber}`;
  const from = [cinema.address ?? cinema.city, cinema.phone, cinema.email, taxNumber];
  const actions = (
    <>
      <Link className="button" href={`/bookings/${booking.id}`}>
        Back to the booking
      </Link>
      <button className="button primary" onClick={() => print()}>
        Print
      </button>
    </>
  );

  return (
    <Page
      title={`Invoice ${number}`}
      subtitle={formatFullDate(booking.createdAt, cinema)}
      actions={actions}
    >
      <div className="fields screen-only">
        <TextArea
          label="Bill to"
          value={billTo}
          onChange={({ target }) => setBillTo(target.value)}
        />
        <Field
          label="Their order number"
          value={order}
          onChange={({ target }) => setOrder(target.value)}
        />
        <TextArea
          label="How and when to pay"
          hint="This device remembers it."
          value={howToPay ?? ''}
          onChange={({ target }) => setHowToPay(target.value)}
        />
      </div>
      <article className="invoice card stack">
        <div className="fields">
          <div>
            <h2>{cinema.name}</h2>
            <p>{from.filter(Boolean).join('\n')}</p>
          </div>
          <div>
            <h2>To</h2>
            <p>{billTo}</p>
            {order && <p>Your order {order}</p>}
          </div>
        </div>
        <p>
          Admission to <b>{show.movie.title}</b> on {formatFullDate(show.startsAt, cinema)} at{' '}
          {formatTime(show.startsAt, cinema)}, {show.hall.name}.
        </p>
        <Table
          label="Tickets"
          rows={lines}
          keyOf={(_, index) => index}
          columns={[
            { title: 'Ticket', cell: (line) => `${line.ticketType.name}, ${line.category}` },
            { title: 'Number', kind: 'figure', cell: (line) => line.count },
            { title: 'Each', kind: 'figure', cell: (line) => money(line.price.amount) },
            {
              title: 'Tax within',
              kind: 'figure',
              cell: (line) => `${line.taxRateBasisPoints / 100}%`,
            },
            {
              title: 'Amount',
              kind: 'figure',
              cell: (line) => money(line.count * line.price.amount),
            },
          ]}
        />
        <dl>
          {Object.entries({
            'Before tax': total.amount - tax,
            Tax: tax,
            Total: total.amount,
            'To pay': amountDue.amount,
          }).map(([name, amount]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{money(amount)}</dd>
            </div>
          ))}
        </dl>
        <p>
          {amountDue.amount > 0
            ? `${howToPay ?? ''}\nPlease quote ${number}.`.trim()
            : 'Nothing is owed. Thank you.'}
        </p>
      </article>
    </Page>
  );
}

/** One line for each kind of ticket at one price. */
function linesOf(tickets: readonly Ticket[]): (Ticket & { count: number })[] {
  const lines = new Map<string, Ticket & { count: number }>();
  for (const ticket of tickets) {
    const key = JSON.stringify(ticket);
    lines.set(key, { ...ticket, count: (lines.get(key)?.count ?? 0) + 1 });
  }
  return [...lines.values()];
}
