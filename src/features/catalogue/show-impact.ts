import { authorize, type Caller } from '../../domain/caller.ts';
import { type Money, sum } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import { cancelShow, refundsDueIn } from '../../domain/sales/cancel.ts';
import { unchanged } from '../../domain/writer/decision.ts';
import type { WriterEvent } from '../../domain/writer/events.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import { mailForSales } from '../mail/causes.ts';
import type { Services } from '../services.ts';
import { anyId } from '../common/fields.ts';

export interface ShowImpact {
  readonly bookingCount: number;
  readonly mailCount: number;
  readonly refund: Money;
  readonly refundByStaff: Money;
}

/** Previews a show's cancellation. It runs the real decision, unstored, so the figures match. */
export async function findShowImpact(
  { writer }: Services,
  caller: Caller,
  showId: string,
): Promise<ShowImpact | null> {
  const actor = authorize(caller, 'manage');
  const impact = await writer.submit({
    showIds: [anyId.parse(showId)],
    subject: 'show',
    actor,
    holdIds: 'live',
    decide: (locked) => unchanged(impactOf(cancelShow(locked, actor).events, locked)),
  });
  return impact instanceof Refusal ? null : impact;
}

function impactOf(events: readonly WriterEvent[], locked: LockedShow): ShowImpact {
  const { currency } = locked.show.cinema;
  const refunds = refundsDueIn(events);
  const byStaff = refunds.filter((refund) => refund.paymentId === null);
  return {
    bookingCount: events.filter((event) => event.kind === 'booking').length,
    mailCount: mailForSales(events, locked).length,
    refund: { amount: sum(refunds, ({ amount }) => amount), currency },
    refundByStaff: { amount: sum(byStaff, ({ amount }) => amount), currency },
  };
}
