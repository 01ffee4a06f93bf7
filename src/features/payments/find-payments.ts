import { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import { holdIdOf } from '../../domain/ids.ts';
import { parseInput, wholeNumber } from '../../domain/input.ts';
import type { Ledger, LedgerEntry } from '../../domain/payments/ledger.ts';
import type { Payment } from '../../domain/payments/payment.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import { groupBy } from '../../domain/collections.ts';
import { sharedRead } from '../common/coalesce.ts';
import { anyId, optional } from '../common/fields.ts';
import { selectGiftCardDisputes, type GiftCardDispute } from '../gift-cards/find-gift-cards.ts';
import type { Services } from '../services.ts';
import { entriesByHoldId, paymentsByHoldId, selectPayments } from './records.ts';
import { selectOwedByPartner, selectOwedInCinema } from './sql/select-owed-refunds.ts';

export interface Unsettled {
  readonly payments: readonly Payment[];
  readonly refunds: readonly LedgerEntry[];
  readonly partnerRefunds: readonly LedgerEntry[];
  readonly disputes: readonly Payment[];
  readonly giftCardDisputes: readonly GiftCardDispute[];
}

/** PENDING is left out: a customer who is still on the provider's page needs no attention. */
const UNSETTLED = { settledAt: null, status: { not: 'PENDING' } } as const;
const oldestQuery = z.object({ first: optional(wholeNumber(1, 1000)) });
const unsettledQuery = oldestQuery.extend({ cinemaId: anyId });

const paymentsOfHolds = sharedRead('holdId', paymentsByHoldId);

/** By hold, oldest first. A hold with none is left out. */
export async function findPayments(
  { db }: Services,
  holdIds: string[],
): Promise<Map<string, Payment[]>> {
  return groupBy(await paymentsByHoldId(db, holdIds), ({ holdId }) => holdId);
}

export async function findLedgers(
  { db }: Services,
  holdIds: string[],
): Promise<Map<string, Ledger>> {
  return groupBy(await entriesByHoldId(db, holdIds), ({ holdId }) => holdId);
}

export async function findPayment({ db }: Services, id: string): Promise<Payment | null> {
  const payments = await paymentsOfHolds(db, [holdIdOf(id)]);
  return payments.find((payment) => payment.id === id) ?? null;
}

export function countUnsettledPayments({ db }: Services): Promise<number> {
  return db.payment.count({ where: UNSETTLED });
}

/** The payments and refunds that a cinema has outstanding, oldest first. */
export async function listUnsettled(
  { db }: Services,
  caller: Caller,
  given: z.input<typeof unsettledQuery>,
): Promise<Unsettled | InvalidInput> {
  authorize(caller, 'sell', given.cinemaId);
  const query = parseInput(unsettledQuery, given);
  if (query instanceof InvalidInput) return query;
  const { cinemaId, first = 100 } = query;
  const where = { cinemaId, ...UNSETTLED };
  return {
    payments: await selectPayments(db, { where, take: first }),
    refunds: await selectOwedInCinema(db, { cinemaId, byPartners: false }, first),
    partnerRefunds: await selectOwedInCinema(db, { cinemaId, byPartners: true }, first),
    disputes: await selectPayments(db, {
      where: { cinemaId, disputedAt: { not: null } },
      take: first,
    }),
    giftCardDisputes: await selectGiftCardDisputes(db, cinemaId, first),
  };
}

/** The refunds that a partner has still to make, oldest first. */
export async function listOwnRefundsOwed(
  { db }: Services,
  caller: Caller,
  given: z.input<typeof oldestQuery>,
): Promise<LedgerEntry[] | InvalidInput> {
  const partner = authorize(caller, 'integrate');
  const query = parseInput(oldestQuery, given);
  if (query instanceof InvalidInput) return query;
  return selectOwedByPartner(db, partner.id, query.first ?? 100);
}
