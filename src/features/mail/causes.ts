import type { Transaction } from '../../db/database.ts';
import type { ShowEvent } from '../../db/generated/client.ts';
import type { SaleEvent, Sales } from '../../domain/sales/sales.ts';
import type { Job } from '../jobs/job.ts';
import { mailJob, type Notice } from './notice.ts';

export function mailForSales(events: readonly SaleEvent[], after: Sales): Job[] {
  return events.flatMap((event) => {
    const [holdId, notice] = noticeOf(event, after) ?? [];
    return holdId && notice && after.holds.get(holdId)?.contactEmail ? mailJob(holdId, notice) : [];
  });
}

function noticeOf(event: SaleEvent, { show }: Sales): [holdId: string, notice: Notice] | null {
  if (event.kind === 'claim' && event.action === 'BOOKED') {
    return [event.holdId, { kind: 'CONFIRMATION' }];
  }
  if (event.kind === 'claim' && event.action === 'CANCELED') {
    const labels = event.seats.map((seat) => seat.label);
    return [event.holdId, { kind: 'CANCELLATION', labels, withShow: show.status === 'CANCELED' }];
  }
  return null;
}

export async function mailForMoves(tx: Transaction, events: readonly ShowEvent[]): Promise<Job[]> {
  // Of several moves, the first has the time that customers know.
  const moves = new Map(
    events
      .toReversed()
      .flatMap(({ showId, movedFrom }) => (movedFrom ? [[showId, movedFrom]] : [])),
  );
  if (moves.size === 0) return [];
  const bookings = await tx.booking.findMany({
    where: {
      showId: { in: [...moves.keys()] },
      status: 'CONFIRMED',
      hold: { contactEmail: { not: null } },
    },
    select: { showId: true, holdId: true },
  });
  return bookings.flatMap(({ showId, holdId }) => {
    const from = moves.get(showId)?.toISOString();
    return from ? mailJob(holdId, { kind: 'SHOW_MOVED', from }) : [];
  });
}
