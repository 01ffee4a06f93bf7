import type { SignedIn } from '../../domain/caller.ts';
import type { Ticket } from '../../domain/sales/booking.ts';
import type { Door } from '../../domain/tickets/check-in.ts';
import type { Services } from '../services.ts';

/**
 * The imported ticket with one of these barcodes. A barcode is unique only among one cinema's live
 * tickets, so this takes the likeliest: the door's own, a live one, and then the one on soonest.
 */
export async function findImportedTicket(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  { cinemaIds }: SignedIn,
  door: Door,
  codes: string[],
): Promise<Ticket | undefined> {
  const tickets = await db.ticket.findMany({ where: { importedCode: { in: codes } } });
  if (tickets.length < 2) return tickets[0];
  const shows = await db.show.findMany({
    where: { id: { in: tickets.map(({ showId }) => showId) } },
    select: { id: true, cinemaId: true, startsAt: true },
  });
  const doorCinemaId = door.cinemaId ?? shows.find(({ id }) => id === door.showId)?.cinemaId;
  const doorCinemaIds = doorCinemaId ? [doorCinemaId] : cinemaIds;
  const now = clock.now().getTime();
  const candidates = shows.flatMap((show) =>
    tickets
      .filter(({ showId }) => showId === show.id)
      .map((ticket) => ({
        ticket,
        isHere: doorCinemaIds?.includes(show.cinemaId) ?? true,
        isLive: ticket.canceledAt === null,
        reading: codes.indexOf(ticket.importedCode ?? ''),
        distance: show.id === door.showId ? -1 : Math.abs(show.startsAt.getTime() - now),
      })),
  );
  candidates.sort(
    (a, b) =>
      Number(b.isHere) - Number(a.isHere) ||
      a.reading - b.reading ||
      Number(b.isLive) - Number(a.isLive) ||
      a.distance - b.distance,
  );
  return candidates[0]?.ticket;
}
