import type { Database } from '../../../db/database.ts';
import type { Prisma, SandboxState } from '../../../db/generated/client.ts';
import { newId } from '../../../domain/ids.ts';
import type { RefundStep } from '../../../domain/payments/next-step.ts';
import type { Report } from '../../../domain/payments/report.ts';
import type { Checkout } from '../../../domain/payments/start-payment.ts';
import { sharedRead, sharedStatement } from '../../common/coalesce.ts';
import type { Order, Provider } from '../provider.ts';

export const SANDBOX_PATH = '/payments/sandbox/';

type Stored = Prisma.SandboxCheckoutGetPayload<{ include: { refunds: true } }>;

const create = sharedStatement((db, data: Prisma.SandboxCheckoutCreateManyInput[]) =>
  db.sandboxCheckout.createMany({ data }),
);
const read = sharedRead('id', (db, ids) =>
  db.sandboxCheckout.findMany({ where: { id: { in: ids } }, include: { refunds: true } }),
);
const STEPS = {
  approve: step(['OPEN'], { state: 'AUTHORIZED', wasAuthorized: true }),
  decline: step(['OPEN'], { state: 'CLOSED', wasDeclined: true }),
  capture: step(['AUTHORIZED'], { state: 'CAPTURED' }),
  close: step(['OPEN', 'AUTHORIZED'], { state: 'CLOSED' }),
};

/** A provider that takes no money. It keeps its own records, and Usher asks it as it would Stripe. */
export class Sandbox implements Provider {
  constructor(
    private readonly db: Database,
    private readonly publicUrl: string,
  ) {}

  async open({ payment, description, returnUrl, language }: Order): Promise<Checkout> {
    const { id: paymentId, showId, amount, currency } = payment;
    const id = newId() + newId(); // Whoever knows it can pay.
    await create(this.db, {
      id,
      paymentId,
      showId,
      amount,
      currency,
      description,
      returnUrl,
      language,
    });
    return { id, url: this.publicUrl + SANDBOX_PATH + id };
  }

  async find(id: string): Promise<Stored | null> {
    const [checkout] = await read(this.db, [id]);
    return checkout ?? null;
  }

  /** The customer's answer on the page. Only the first counts. */
  async answer(id: string, outcome: 'approve' | 'decline'): Promise<void> {
    await STEPS[outcome](this.db, id);
  }

  async report(id: string): Promise<Report> {
    const checkout = await this.find(id);
    if (!checkout) throw new Error('The sandbox does not know this payment');
    const { state, amount, currency, wasAuthorized, wasDeclined, paymentId, refunds } = checkout;
    return {
      state,
      amount: Number(amount),
      currency,
      wasAuthorized,
      wasDeclined,
      reference: `sandbox-${paymentId}`,
      refunds: refunds.map(({ dueId, amount }) => ({
        reference: `sandbox-${dueId}`,
        dueId,
        amount: Number(amount),
        state: 'PAID',
      })),
      disputes: [],
    };
  }

  async capture({ checkoutId: id }: { checkoutId: string }): Promise<Report> {
    await STEPS.capture(this.db, id);
    return this.report(id);
  }

  async close(id: string): Promise<Report> {
    await STEPS.close(this.db, id);
    return this.report(id);
  }

  async refund(checkoutId: string, _: Report, { due, amount }: RefundStep): Promise<Report> {
    const data = { checkoutId, dueId: due.id, amount };
    await this.db.sandboxRefund.createMany({ data, skipDuplicates: true });
    return this.report(checkoutId);
  }
}

/** Changes a checkout, but only from one of these states. */
function step(
  from: SandboxState[],
  data: Prisma.SandboxCheckoutUpdateManyMutationInput,
): (db: Database, id: string) => Promise<unknown> {
  return sharedStatement((db, ids) =>
    db.sandboxCheckout.updateMany({ where: { id: { in: ids }, state: { in: from } }, data }),
  );
}
