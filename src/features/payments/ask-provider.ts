import type { SetupTask } from '../../db/generated/client.ts';
import type { Payment } from '../../domain/payments/payment.ts';
import type { Answer } from '../../domain/payments/report.ts';
import { SetupError } from '../../domain/setup-error.ts';
import type { Services } from '../services.ts';
import { clearSetupProblem, reportSetupProblem } from '../setup/setup-problems.ts';
import { DisputesUnreadable, providerOf, type Provider } from './provider.ts';

/** Makes one call of a payment's provider, and keeps the list of set-up problems in step with it. */
export async function askProvider<Result>(
  services: Services,
  payment: Pick<Payment, 'provider'>,
  task: SetupTask,
  call: (provider: Provider) => Promise<Result>,
): Promise<Result> {
  try {
    const result = await call(providerOf(services.payments, payment));
    // The sandbox works whatever is wrong with the real provider, so its success clears nothing.
    if (payment.provider !== 'SANDBOX') await clearSetupProblem(services, task);
    return result;
  } catch (error) {
    const refused = error instanceof DisputesUnreadable ? 'READ_DISPUTES' : task;
    if (error instanceof SetupError) await reportSetupProblem(services, refused, error.message);
    throw error;
  }
}

/** Asks the provider for a report. A real payment that it does not know is a set-up problem. */
export async function lookUp(
  services: Services,
  payment: Pick<Payment, 'provider'>,
  checkoutId: string,
  isUrgent: boolean,
): Promise<Answer> {
  try {
    return await askProvider(services, payment, 'READ_PAYMENT', async (provider) => {
      const answer = await provider.report(checkoutId, isUrgent);
      if (answer.state === 'MISSING' && !answer.wasTest) throw new WrongAccount();
      if (answer.state !== 'MISSING' && answer.disputes.length > 0) {
        await clearSetupProblem(services, 'READ_DISPUTES');
      }
      return answer;
    });
  } catch (error) {
    if (error instanceof WrongAccount) return { state: 'MISSING', wasTest: false };
    throw error;
  }
}

class WrongAccount extends SetupError {
  constructor() {
    super(
      'The provider does not know a payment that was started with a live key. ' +
        "STRIPE_SECRET_KEY is a test key, or another account's.",
    );
  }
}
