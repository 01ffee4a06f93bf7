import { expect } from 'vitest';
import { auditFaults } from './audit.ts';
import type { Client } from './client.ts';
import type { TestUsher } from './usher.ts';

const PAYMENT = 'id status endReason checkoutUrl settledAt';
const ENTRY = `id kind method channel reference reason actorName awaitsStaff
  total { amount } fee { amount } tax { amount }`;

/** Gives the selected fields, or the refusal with its `code`. */
async function run(client: Client, mutation: string, input: object, selection: string) {
  const inputType = `${mutation.charAt(0).toUpperCase()}${mutation.slice(1)}Input`;
  const { result } = await client.request(
    `mutation ($input: ${inputType}!) {
      result: ${mutation}(input: $input) { ... on ${selection} ... on Refusal { code message } }
    }`,
    { input },
  );
  return result;
}

export const startPayment = (client: Client, holdId: string, returnUrl: string) =>
  run(client, 'startPayment', { holdId, returnUrl }, `Payment { ${PAYMENT} }`);

export const checkPayment = (client: Client, paymentId: string) =>
  run(client, 'checkPayment', { paymentId }, `Payment { ${PAYMENT} }`);

export const sell = (client: Client, holdId: string, tenders: object[]) =>
  run(client, 'confirmHold', { holdId, tenders }, 'Booking { id }');

export const refundBooking = (client: Client, bookingId: string, more: object) =>
  run(client, 'refundBooking', { bookingId, reason: 'No sound', ...more }, 'Booking { id }');

export const recordRefund = (client: Client, entryId: string, more = {}) =>
  run(client, 'recordRefund', { entryId, ...more }, `LedgerEntry { ${ENTRY} }`);

export const reserveHold = (client: Client, holdId: string, more = {}) =>
  run(client, 'reserveHold', { holdId, ...more }, 'Booking { id }');

export const payBooking = (client: Client, bookingId: string, tenders: object[], more = {}) =>
  run(client, 'payBooking', { bookingId, tenders, ...more }, 'Booking { id }');

export const exchangeBooking = (client: Client, bookingId: string, seats: string[], more = {}) =>
  run(client, 'exchangeBooking', { bookingId, seats, ...more }, 'Booking { id }');

export const cancelShow = (client: Client, showId: string) =>
  run(client, 'cancelShow', { showId }, 'Show { id }');

/** A hold with its payments, its booking and, for staff, its ledger. */
export async function readSale(client: Client, id: string) {
  const { hold } = await client.request(
    `query ($id: ID!) { hold(id: $id) {
      status expiresAt payments { ${PAYMENT} }
      booking { id status refunded { amount } refundOwed { amount } ledger { ${ENTRY} } }
    } }`,
    { id },
  );
  return hold;
}

export async function readUnsettled(client: Client, cinemaId: string) {
  const { unsettled } = await client.request(
    `query ($cinemaId: ID!) {
      unsettled(cinemaId: $cinemaId) { payments { ${PAYMENT} } refunds { ${ENTRY} } }
    }`,
    { cinemaId },
  );
  return unsettled;
}

/** Each entry as, say, "REFUND_DUE CASH 500". */
export const linesOf = (entries) =>
  entries.map(({ kind, method, total }) => [kind, method ?? [], total.amount].flat().join(' '));

/** Presses a button on the sandbox's page. */
export const answerSandbox = (checkoutUrl: string, outcome: string) =>
  fetch(checkoutUrl, {
    method: 'POST',
    body: new URLSearchParams({ outcome }),
    redirect: 'manual',
  });

export async function expectBooksToBalance({ operator }: Pick<TestUsher, 'operator'>) {
  expect(await auditFaults(operator)).toEqual([]);
}
