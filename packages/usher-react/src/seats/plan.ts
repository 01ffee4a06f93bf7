import type { UsherClient } from '../client/client.ts';
import { UsherError } from '../client/usher-error.ts';
import { ShowPlanDocument } from '../generated/operations.ts';
import type { Prices, Seat, SeatPrice } from './seat.ts';

/** The terms on which a show is sold. */
export interface Show {
  readonly id: string;
  readonly seating: 'RESERVED' | 'UNRESERVED';
  readonly salesStatus:
    'DRAFT' | 'NOT_YET_ON_SALE' | 'ON_SALE' | 'SOLD_OUT' | 'CLOSED' | 'CANCELED';
  readonly salesOpenAt?: string | null;
  readonly salesCloseAt: string;
  readonly rules: { readonly maxSeatsPerCustomer: number };
  readonly cinema: { readonly locale: string; readonly timeZone: string };
}

export interface Plan {
  readonly show: Show;
  readonly seats: readonly Seat[];
  readonly prices: Prices;
  /** Until sales next open or close, by the server's clock. Infinity if they never will. */
  readonly validForMs: number;
}

/** Everything about a show's seats but their status, with the caller's own prices. */
export async function fetchPlan({ request }: UsherClient, showId: string): Promise<Plan> {
  const answer = await request(ShowPlanDocument, { showId });
  if (!answer.show) throw new UsherError('NOT_FOUND', 'There is no such show.');
  const { seats, prices: offers, ...show } = answer.show;

  const prices = new Map<string, SeatPrice[]>();
  for (const { category, ...price } of offers) {
    prices.set(category, [...(prices.get(category) ?? []), price]);
  }
  const waits = [show.salesOpenAt, show.salesCloseAt]
    .map((instant) => Date.parse(instant ?? answer.now) - Date.parse(answer.now))
    .filter((ms) => ms > 0);
  return { show, seats, prices, validForMs: Math.min(...waits) };
}
