import { type ReactNode, useEffect, useRef } from 'react';
import { formatMoney } from '../format.ts';
import { Field } from '../ui/field.tsx';
import { Notice } from '../ui/notice.tsx';
import { useWording } from '../messages.ts';
import { OrderChanges } from './order-changes.tsx';
import { SmallPrint } from './small-print.tsx';
import type { CheckoutControls } from './use-checkout.ts';
import type { Order } from './use-order.ts';
import { type ContactField, useTyped } from './use-typed.ts';

interface Props {
  readonly hold: Order;
  readonly checkout: CheckoutControls;
  readonly shownStartsAt: string | undefined;
}

export function ContactForm({ hold, checkout, shownStartsAt }: Props): ReactNode {
  const { invalid, problem, isPaying } = checkout;
  const { messages, locale } = useWording(hold.show.cinema);
  const form = useRef<HTMLFormElement>(null);
  const [name, setName] = useTyped('name', hold.contact.name);
  const [email, setEmail] = useTyped('email', hold.contact.email);
  const errorOf = (field: ContactField): string | undefined =>
    invalid.includes(field) ? messages[`${field}Mistake`] : undefined;

  useEffect(() => {
    form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [invalid]);

  const total = hold.amountToPay;
  const action =
    total.amount === 0
      ? messages[hold.exchange ? 'confirmExchange' : 'confirmBooking']
      : messages.pay({ total: formatMoney(total, locale) });
  return (
    <form
      className="usher-contact-form usher-card usher-stack"
      ref={form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        checkout.pay({ name, email });
      }}
    >
      <h2>{messages.yourDetails}</h2>
      <Field
        label={messages.name}
        name="name"
        autoComplete="name"
        required
        maxLength={200}
        value={name}
        onChange={({ target }) => setName(target.value)}
        error={errorOf('name')}
      />
      <Field
        label={messages.email}
        name="email"
        // With type="email", Chrome would rewrite müller.example as xn--mller-kva.example.
        inputMode="email"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        autoComplete="email"
        required
        hint={messages.emailHint}
        value={email}
        onChange={({ target }) => setEmail(target.value)}
        error={errorOf('email')}
      />
      <OrderChanges hold={hold} shownStartsAt={shownStartsAt} />
      {problem && <Notice tone="danger" title={problem} />}
      <button className="usher-button usher-primary" aria-disabled={isPaying}>
        {isPaying ? messages.oneMoment : action}
      </button>
      <SmallPrint order={hold} />
    </form>
  );
}
