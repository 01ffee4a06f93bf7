import type { ReactNode } from 'react';
import type { StandingFragment } from '../generated/operations.ts';

export function Standing({ booking }: { booking: StandingFragment }): ReactNode {
  const { status, exchangedFor, amountDue, onInvoice } = booking;
  if (status === 'CANCELED')
    return <span className="tag">{exchangedFor ? 'Exchanged' : 'Cancelled'}</span>;
  if (amountDue.amount === 0) return <span className="tag good">Booked</span>;
  return <span className="tag warning">{onInvoice ? 'On invoice' : 'To pay'}</span>;
}
