import type { ReactNode, Ref } from 'react';
import type { Action } from '../api.ts';
import type { PaymentMethod } from '../generated/operations.ts';
import { ProblemNotice } from '../ui/problem-notice.tsx';
import './till.css';

export const METHOD_NAMES: Record<PaymentMethod, string> = {
  CASH: 'Cash',
  CARD: 'Card',
  COMPLIMENTARY: 'Complimentary',
  ONLINE: 'Online',
  EXTERNAL: 'Other',
  GIFT_CARD: 'Gift card',
  IMPORTED: 'In the old system',
};

interface Props {
  readonly action: Action<[PaymentMethod]>;
  /** There is nothing to pay for yet. The buttons keep their place, and can keep the focus. */
  readonly isIdle?: boolean;
  readonly cashRef?: Ref<HTMLButtonElement>;
  readonly children?: ReactNode;
}

export function PayButtons({ action, isIdle, cashRef, children }: Props): ReactNode {
  return (
    <>
      <ProblemNotice problem={action.problem} />
      <div className="pay" data-idle={isIdle || undefined}>
        {(['CASH', 'CARD', 'COMPLIMENTARY'] as const).map((method) => (
          <button
            key={method}
            ref={method === 'CASH' ? cashRef : undefined}
            className={method === 'COMPLIMENTARY' ? 'button' : 'button primary'}
            aria-disabled={action.isBusy || isIdle}
            onClick={() => action.run(method)}
          >
            {METHOD_NAMES[method]}
          </button>
        ))}
        {children}
      </div>
    </>
  );
}
