import type { SignedIn } from '../../domain/caller.ts';
import { bookOrders, holdOrders, type Order } from '../../domain/import/orders.ts';
import { Refusal } from '../../domain/refusal.ts';
import { releaseHold } from '../../domain/sales/end-hold.ts';
import { onHold } from '../sales/holds.ts';
import type { Services } from '../services.ts';

/** Sales share the writer's batches with an import, so no command may keep them waiting long. */
const TICKETS_IN_A_COMMAND = 100;

/** Some orders of one show. */
interface Lot {
  readonly showId: string;
  readonly orders: Order[];
}

/**
 * Books the orders, and gives those whose show was cancelled meanwhile. One transaction would lock
 * every show for as long as it ran. So all seats are held first, a lot at a time, and if a sale has
 * taken one since the check, the holds are released and nothing is booked.
 */
export async function storeOrders(
  { writer }: Services,
  actor: SignedIn,
  orders: readonly Order[],
): Promise<{ missed: Order[] } | Refusal> {
  const held = new Map<string, Lot>();
  try {
    for (const lot of lotsOf(orders)) {
      const hold = await writer.submit({
        showIds: [lot.showId],
        subject: 'show',
        actor,
        decide: (locked) => holdOrders(locked, actor, lot.orders),
      });
      if (hold instanceof Refusal) return hold;
      held.set(hold.id, lot);
    }

    const missed: Order[] = [];
    for (const [holdId, lot] of held) {
      const isBooked = await writer.submit({
        ...onHold(holdId),
        actor,
        decide: (locked) => bookOrders(locked, actor, holdId, lot.orders),
      });
      held.delete(holdId);
      if (isBooked !== true) missed.push(...lot.orders);
    }
    return { missed };
  } finally {
    for (const holdId of held.keys()) {
      await writer.submit({
        ...onHold(holdId),
        actor,
        decide: (locked) => releaseHold(locked, actor, holdId),
      });
    }
  }
}

/** `orders` has each show's together. An order is never split. */
function lotsOf(orders: readonly Order[]): Lot[] {
  const lots: Lot[] = [];
  let ticketCount = 0;
  for (const order of orders) {
    const lot = lots.at(-1);
    ticketCount += order.tickets.length;
    if (lot?.showId === order.showId && ticketCount <= TICKETS_IN_A_COMMAND) {
      lot.orders.push(order);
    } else {
      lots.push({ showId: order.showId, orders: [order] });
      ticketCount = order.tickets.length;
    }
  }
  return lots;
}
