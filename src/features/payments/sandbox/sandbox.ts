import type { Database } from '../../../db/database.ts';
import type { SandboxCheckout } from '../../../db/generated/client.ts';
import { isId, newId } from '../../../domain/ids.ts';
import type { RefundStep } from '../../../domain/payments/next-step.ts';
import type { Report } from '../../../domain/payments/report.ts';
import type { Checkout } from '../../../domain/payments/start-payment.ts';
import type { Order, Provider } from '../provider.ts';

export const SANDBOX_PATH = '/payments/sandbox/';

/** A provider that takes no money. It keeps its own records, and Usher asks it as it would Stripe. */
export class Sandbox implements Provider {
  constructor(
    private readonly db: Database,
    private readonly publicUrl: string,
  ) {}

  async open({ payment, description, returnUrl, language }: Order): Promise<Checkout> {
    const { id: paymentId, showId, amount, currency } = payment;
    const id = newId() + newId(); // Whoever knows it can pay.
    await this.db.sandboxCheckout.create({
      data: { id, paymentId, showId, amount, currency, description, returnUrl, language },
    });
    return { id, url: this.publicUrl + SANDBOX_PATH + id };
  }

  async find(id: string): Promise<SandboxCheckout | null> {
    return isId(id) ? this.db.sandboxCheckout.findUnique({ where: { id } }) : null;
  }

  /** The customer's answer on the page. Only the first counts. */
  async answer(id: string, outcome: 'approve' | 'decline'): Promise<void> {
    await this.db.sandboxCheckout.updateMany({
      where: { id, state: 'OPEN' },
      data:
        outcome === 'approve'
          ? { state: 'AUTHORIZED', wasAuthorized: true }
          : { state: 'CLOSED', wasDeclined: true },
    });
  }

  async report(id: string): Promise<Report> {
    const { state, amount, currency, wasAuthorized, wasDeclined, paymentId, refunds } =
      await this.db.sandboxCheckout.findUniqueOrThrow({
        where: { id },
        include: { refunds: true },
      });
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
    await this.db.sandboxCheckout.updateMany({
      where: { id, state: 'AUTHORIZED' },
      data: { state: 'CAPTURED' },
    });
    return this.report(id);
  }

  async close(id: string): Promise<Report> {
    await this.db.sandboxCheckout.updateMany({
      where: { id, state: { in: ['OPEN', 'AUTHORIZED'] } },
      data: { state: 'CLOSED' },
    });
    return this.report(id);
  }

  async refund(checkoutId: string, _: Report, { due, amount }: RefundStep): Promise<Report> {
    const data = { checkoutId, dueId: due.id, amount };
    await this.db.sandboxRefund.createMany({ data, skipDuplicates: true });
    return this.report(checkoutId);
  }
}
