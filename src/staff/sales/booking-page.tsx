import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatDateTime } from '../../ui/dates.ts';
import { PrintButton } from '../box-office/print-button.tsx';
import type { DossierFragment as Booking } from '../generated/operations.ts';
import { Page } from '../ui/page.tsx';
import { RefundDialog, SendDialog } from './booking-dialogs.tsx';
import './bookings.css';
import { CancelDialog } from './cancel-dialog.tsx';
import { Disputed } from './disputed.tsx';
import { Lapsed } from './lapsed.tsx';
import { AmountDue, RefundsToHandOver } from './outstanding.tsx';
import { History, Payments, Seats } from './records.tsx';
import { Standing } from './standing.tsx';
import { UnsentMail } from './unsent-mail.tsx';
import { WithBooking } from './with-booking.tsx';

const CHANNELS = {
  ONLINE: 'Booked online',
  TILL: 'Booked at the till',
  PARTNER: 'Booked by a partner',
};
const DIALOGS = { send: SendDialog, refund: RefundDialog, cancel: CancelDialog };

export function BookingPage(): ReactNode {
  return <WithBooking>{(booking) => <Dossier booking={booking} />}</WithBooking>;
}

function Dossier({ booking }: { booking: Booking }): ReactNode {
  const [opened, open] = useState<keyof typeof DIALOGS | null>(null);
  const OpenDialog = opened && DIALOGS[opened];
  const { id, show, contact, exchangedFor, exchangedFrom } = booking;
  const isLive = booking.status === 'CONFIRMED';
  return (
    <Page
      title={`Booking ${booking.number}`}
      subtitle={
        <>
          <Standing booking={booking} /> <Link href={`/shows/${show.id}`}>{show.movie.title}</Link>{' '}
          · {formatDateTime(show.startsAt, show.cinema)} · {show.hall.name}
        </>
      }
    >
      <RefundsToHandOver booking={booking} />
      <div className="dossier">
        <div className="stack">
          <Disputed booking={booking} />
          <UnsentMail booking={booking} />
          <Seats booking={booking} />
          <Payments booking={booking} />
          <History booking={booking} />
        </div>
        <div className="stack screen-only">
          <Lapsed booking={booking} />
          <AmountDue booking={booking} />
          <section className="side card" aria-label="Customer">
            <div>
              <h2>{contact.name ?? 'No name'}</h2>
              <p>{contact.email}</p>
              <p>{contact.phone}</p>
              <p className="small muted">
                {booking.importedNumber
                  ? `Imported, as order ${booking.importedNumber}`
                  : CHANNELS[booking.channel]}
              </p>
              <Other words="Replaces" booking={exchangedFrom} />
              <Other words="Exchanged for" booking={exchangedFor} />
            </div>
            {isLive && (
              <>
                {!booking.payBy && <PrintButton bookingId={id} />}
                <button className="button" onClick={() => open('send')}>
                  Send again
                </button>
                <Link className="button" href={`/bookings/${id}/exchange`}>
                  Exchange
                </Link>
                <Link className="button" href={`/bookings/${id}/invoice`}>
                  Invoice
                </Link>
              </>
            )}
            {booking.refundable.amount > 0 && (
              <button className="button" onClick={() => open('refund')}>
                Refund
              </button>
            )}
            {isLive && (
              <button className="button cancel" onClick={() => open('cancel')}>
                Cancel seats
              </button>
            )}
          </section>
        </div>
      </div>
      {OpenDialog && <OpenDialog booking={booking} onClose={() => open(null)} />}
    </Page>
  );
}

function Other({ words, booking }: { words: string; booking: Booking['exchangedFor'] }): ReactNode {
  if (!booking) return null;
  return (
    <p className="small muted">
      {words}{' '}
      <Link className="number" href={`/bookings/${booking.id}`}>
        {booking.number}
      </Link>
    </p>
  );
}
