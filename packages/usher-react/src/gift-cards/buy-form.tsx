import { type ReactNode, useEffect, useRef, useState } from 'react';
import { leaveFor } from '../checkout/place-order.ts';
import { newIdempotencyKey, untilAnswered } from '../client/retry.ts';
import { minorUnitDigits } from '../format.ts';
import { BuyGiftCardDocument } from '../generated/shop.ts';
import { useWording } from '../messages.ts';
import { Field } from '../ui/field.tsx';
import { Notice } from '../ui/notice.tsx';
import { useAction } from '../ui/use-action.ts';

const MAX_AMOUNT = 1_000_000_000;

interface Props {
  readonly cinemaId: string;
  readonly currency: string;
  readonly onStart: (purchaseId: string) => void;
}

export function BuyForm({ cinemaId, currency, onStart }: Props): ReactNode {
  const { messages, language } = useWording();
  const form = useRef<HTMLFormElement>(null);
  const [invalid, setInvalid] = useState<{ field: string } | null>(null);
  useEffect(() => {
    form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [invalid]);

  const buy = useAction(async (usher, values: FormData) => {
    const typed = (name: string): string => values.get(name) as string;
    const amount = minorUnitsOf(typed('amount'), currency);
    setInvalid(amount ? null : { field: 'amount' });
    if (!amount) return null;
    const input = {
      cinemaId,
      amount,
      contact: { name: typed('name'), email: typed('email'), language: language?.reader },
      message: typed('message'),
      returnUrl: location.href,
      idempotencyKey: newIdempotencyKey(),
    };
    const { result } = await untilAnswered(() => usher.request(BuyGiftCardDocument, { input }));
    if ('field' in result && result.field === 'contact.email') {
      setInvalid(result);
      return null;
    }
    if ('message' in result) return result.message;
    onStart(result.id);
    if (result.checkoutUrl) await leaveFor(result.checkoutUrl);
    return null;
  });

  return (
    <form
      className="usher-contact-form usher-card usher-stack"
      ref={form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        buy.run(new FormData(event.currentTarget));
      }}
    >
      <h2>{messages.buyGiftCard}</h2>
      <Field
        label={messages.giftAmount({ currency })}
        name="amount"
        inputMode="decimal"
        autoComplete="off"
        required
        error={invalid?.field === 'amount' ? messages.giftAmountMistake : undefined}
      />
      <Field label={messages.recipientName} name="name" autoComplete="off" maxLength={200} />
      <Field
        label={messages.recipientEmail}
        name="email"
        type="email"
        required
        hint={messages.recipientEmailHint}
        error={invalid?.field === 'contact.email' ? messages.emailMistake : undefined}
      />
      <Field label={messages.giftMessage} name="message" autoComplete="off" maxLength={500} />
      {buy.problem && <Notice tone="danger" title={buy.problem} />}
      <button className="usher-button usher-primary" aria-disabled={buy.isBusy}>
        {buy.isBusy ? messages.oneMoment : messages.goToPayment}
      </button>
    </form>
  );
}

/** Reads "25", "£25.50" or "25,50 €". Null for "1,000", which could be one or a thousand. */
function minorUnitsOf(typed: string, currency: string): number | null {
  const digits = minorUnitDigits(currency);
  const [, whole, fraction = ''] =
    /^(\d+)(?:[.,](\d*))?$/.exec(typed.replace(/\p{Sc}/gu, '').trim()) ?? [];
  if (!whole || fraction.length > digits) return null;
  const amount = Number(whole + fraction.padEnd(digits, '0'));
  return amount <= MAX_AMOUNT ? amount : null;
}
