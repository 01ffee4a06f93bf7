import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { formatMoney, untilAnswered } from 'usher-react';
import { useAction } from '../use-action.ts';
import { SetContactDocument } from '../generated/operations.ts';
import { Field } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';
import { OrderChanges } from './order-changes.tsx';
import { placeOrder } from './place-order.ts';
import { SmallPrint } from './small-print.tsx';
import type { Order } from './use-order.ts';
import { type ContactField, useTyped } from './use-typed.ts';

const MISTAKES = {
  name: 'Enter your name.',
  email: 'Enter an email address like name@example.com.',
};

interface Props {
  readonly hold: Order;
  readonly refresh: () => Promise<unknown>;
}

export function ContactForm({ hold, refresh }: Props): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [name, setName] = useTyped('name', hold.contact.name);
  const [email, setEmail] = useTyped('email', hold.contact.email);
  const [wrong, setWrong] = useState<readonly string[]>([]);
  const errorOf = (field: ContactField): string | undefined =>
    wrong.includes(field) ? MISTAKES[field] : undefined;

  function pointOut(fields: readonly string[]): null {
    flushSync(() => setWrong(fields));
    form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    return null;
  }

  const submit = useAction(async (usher) => {
    const blanks = Object.entries({ name, email }).filter(([, value]) => !value.trim());
    pointOut(blanks.map(([field]) => field));
    if (blanks.length > 0) return null;

    const input = { holdId: hold.id, name, email };
    const { result } = await untilAnswered(() => usher.request(SetContactDocument, { input }));
    if ('field' in result && result.field in MISTAKES) return pointOut([result.field]);
    const problem = 'message' in result ? result.message : await placeOrder(usher, hold);
    await refresh();
    return problem;
  });

  const problem = submit.problem ?? hold.problems[0]?.message;
  const { total, show } = hold;
  const action =
    total.amount === 0 ? 'Confirm booking' : `Pay ${formatMoney(total, show.cinema.locale)}`;
  return (
    <form
      className="contact-form card stack"
      ref={form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit.run();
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
      <OrderChanges hold={hold} />
      {problem && <Notice tone="danger" title={problem} />}
      <button className="button primary" aria-disabled={submit.isBusy}>
        {submit.isBusy ? 'One moment…' : action}
      </button>
      <SmallPrint order={hold} />
    </form>
  );
}
