import { type ReactNode, useEffect, useRef } from 'react';
import { formatMoney } from '../format.ts';
import { Field } from '../ui/field.tsx';
import { Notice } from '../ui/notice.tsx';
import { OrderChanges } from './order-changes.tsx';
import { SmallPrint } from './small-print.tsx';
import type { CheckoutControls } from './use-checkout.ts';
import type { Order } from './use-order.ts';
import { type ContactField, useTyped } from './use-typed.ts';

const MISTAKES = {
  name: 'Enter your name.',
  email: 'Enter an email address like name@example.com.',
};

interface Props {
  readonly hold: Order;
  readonly checkout: CheckoutControls;
  readonly shownStartsAt: string | undefined;
}

export function ContactForm({ hold, checkout, shownStartsAt }: Props): ReactNode {
  const { invalid, problem, isPaying } = checkout;
  const form = useRef<HTMLFormElement>(null);
  const [name, setName] = useTyped('name', hold.contact.name);
  const [email, setEmail] = useTyped('email', hold.contact.email);
  const errorOf = (field: ContactField): string | undefined =>
    invalid.includes(field) ? MISTAKES[field] : undefined;

  useEffect(() => {
    form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [invalid]);

  const { total, show } = hold;
  const action =
    total.amount === 0 ? 'Confirm booking' : `Pay ${formatMoney(total, show.cinema.locale)}`;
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
      <h2>Your details</h2>
      <Field
        label="Name"
        name="name"
        autoComplete="name"
        required
        maxLength={200}
        value={name}
        onChange={({ target }) => setName(target.value)}
        error={errorOf('name')}
      />
      <Field
        label="Email"
        name="email"
        type="email"
        autoComplete="email"
        required
        hint="We’ll send your tickets here."
        value={email}
        onChange={({ target }) => setEmail(target.value)}
        error={errorOf('email')}
      />
      <OrderChanges hold={hold} shownStartsAt={shownStartsAt} />
      {problem && <Notice tone="danger" title={problem} />}
      <button className="usher-button usher-primary" aria-disabled={isPaying}>
        {isPaying ? 'One moment…' : action}
      </button>
      <SmallPrint order={hold} />
    </form>
  );
}
