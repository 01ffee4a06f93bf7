import { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import { showIdOf } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import type { Payment } from '../../domain/payments/payment.ts';
import * as start from '../../domain/payments/start-payment.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { ServiceError } from '../../domain/service-error.ts';
import { wordsOf } from '../../messages/words.ts';
import { findShowInFull } from '../catalogue/show-in-full.ts';
import { asciiEmail } from '../common/email.ts';
import { anyId, webUrl } from '../common/fields.ts';
import { submitWithSource } from '../exchanges/with-source.ts';
import { shownHold } from '../sales/fields.ts';
import { ifReachable } from '../sales/find-sales.ts';
import { onHold } from '../sales/holds.ts';
import { holdsById } from '../sales/records.ts';
import type { Services } from '../services.ts';
import { askProvider } from './ask-provider.ts';
import { findPayment } from './find-payments.ts';
import { stepJob } from './payment-jobs.ts';
import { providerNameFor, type Order, type PaymentSetup } from './provider.ts';
import { reconcile } from './reconcile.ts';

const startPaymentInput = z.object({ holdId: anyId, returnUrl: webUrl, ...shownHold });

/** Stores the payment before the provider hears of it, so that no money can arrive unrecorded. */
export async function startPayment(
  services: Services,
  caller: Caller,
  input: z.input<typeof startPaymentInput>,
): Promise<Payment | Refusal> {
  const { writer, payments } = services;
  const actor = authorize(caller, 'buy');
  const request = parseInput(startPaymentInput, input);
  if (request instanceof Refusal) return request;
  const { holdId, returnUrl } = request;
  const unreturnable = whyNotReturnable(payments, returnUrl);
  if (unreturnable) return unreturnable;
  const show = await findShowInFull(services, showIdOf(holdId));
  if (!show) return notFound('hold');

  const provider = providerNameFor(payments, show.cinema);
  const started = await submitWithSource(services, actor, holdId, (locked, ...otherShows) =>
    start.startPayment(locked, actor, holdId, provider, request, otherShows),
  );
  if (started instanceof Refusal) return started;

  const { payment, hold, payableUntil } = started;
  const language = hold.contactLanguage;
  const say = wordsOf('payment', language);
  const description = say('description', {
    count: hold.seats.length,
    title: show.movie.title,
    cinema: show.cinema.name,
  });
  const checkout = await openCheckout(services, {
    payment,
    description,
    language,
    email: hold.contactEmail && asciiEmail(hold.contactEmail),
    returnUrl,
    payableUntil,
  });
  const opened = await writer.submit({
    ...onHold(holdId),
    actor,
    decide: (locked) =>
      start.attachCheckout(locked, payment.id, checkout instanceof Refusal ? null : checkout),
  });
  return checkout instanceof Refusal ? checkout : opened;
}

/** Asks the provider when the customer returns, since its callback may be late or lost. */
export async function checkPayment(
  services: Services,
  caller: Caller,
  { paymentId }: { readonly paymentId: string },
): Promise<Payment | Refusal> {
  const actor = authorize(caller, 'buy');
  const payment = await findPayment(services, paymentId);
  const [hold = null] = payment ? await holdsById(services.db, [payment.holdId]) : [];
  if (!payment || !(await ifReachable(services, caller, hold))) return notFound('payment');
  const isPayer = actor.id === payment.payerId;
  if (isPayer && payment.status !== 'PENDING') return payment;
  try {
    const standing = await reconcile(services, payment, {
      customerHasReturned: isPayer,
      isUrgent: true,
    });
    // Queue the step afresh: after a long fault, the earlier job's next try may be hours away.
    if (standing.step)
      await services.jobs.enqueue(services.db, [stepJob(payment.id, standing.step)]);
    return standing.payment;
  } catch (error) {
    if (error instanceof ServiceError) throw error;
    return providerUnavailable(services, payment, error);
  }
}

export function whyNotReturnable({ returnOrigins }: PaymentSetup, url: string): Refusal | null {
  if (returnOrigins.includes(new URL(url).origin)) return null;
  return new InvalidInput('returnUrl', 'must be on an origin in USHER_ALLOWED_ORIGINS');
}

export async function openCheckout(
  services: Services,
  order: Order,
): Promise<start.Checkout | Refusal> {
  try {
    return await askProvider(services, order.payment, 'OPEN_PAYMENT', (provider) =>
      provider.open(order),
    );
  } catch (error) {
    return providerUnavailable(services, order.payment, error);
  }
}

export function providerUnavailable(
  { log }: Services,
  { id }: Pick<Payment, 'id'>,
  error: unknown,
): Refusal {
  const reason = error instanceof Error ? error.message : String(error);
  log.warn({ paymentId: id, reason }, 'The payment provider did not answer');
  return new Refusal('PROVIDER_UNAVAILABLE');
}
