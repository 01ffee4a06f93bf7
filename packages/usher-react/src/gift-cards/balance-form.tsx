import { type ReactNode, useState } from 'react';
import { UsherError } from '../client/usher-error.ts';
import { formatMoney } from '../format.ts';
import { GiftCardBalanceDocument } from '../generated/shop.ts';
import { useWording } from '../messages.ts';
import { Field } from '../ui/field.tsx';
import { useAction } from '../ui/use-action.ts';

interface Props {
  readonly cinemaId: string;
  readonly cinema: { readonly locale: string };
}

export function BalanceForm({ cinemaId, cinema }: Props): ReactNode {
  const { messages, locale } = useWording(cinema);
  const [code, setCode] = useState('');
  const [balance, setBalance] = useState<string | null>(null);

  const check = useAction(async (usher) => {
    setBalance(null);
    if (!code.trim()) return messages.giftCardUnknown;
    try {
      const { giftCard } = await usher.request(GiftCardBalanceDocument, { cinemaId, code });
      if (!giftCard) return messages.giftCardUnknown;
      if (giftCard.isStopped) return messages.giftCardStopped;
      setBalance(formatMoney(giftCard.balance, locale));
      return null;
    } catch (error) {
      if (error instanceof UsherError && error.code === 'TOO_MANY_ATTEMPTS') return error.message;
      throw error;
    }
  });

  return (
    <form
      className="usher-contact-form usher-card usher-stack"
      onSubmit={(event) => {
        event.preventDefault();
        check.run();
      }}
    >
      <h2>{messages.checkBalance}</h2>
      <Field
        label={messages.giftCardCode}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={100}
        value={code}
        onChange={({ target }) => {
          setCode(target.value);
          setBalance(null);
        }}
      />
      <button className="usher-button" aria-disabled={check.isBusy}>
        {messages.showBalance}
      </button>
      <p role="status" className={check.problem ? 'usher-field-error' : undefined}>
        {check.problem ?? (balance && <b>{messages.giftCardBalance({ balance })}</b>)}
      </p>
    </form>
  );
}
