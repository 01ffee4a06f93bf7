import { useState } from 'react';
import { untilAnswered } from '../client/retry.ts';
import type { CodeControls } from '../codes/code-box.tsx';
import {
  ApplyCodeDocument,
  RemoveCodeDocument,
  RemoveGiftCardDocument,
} from '../generated/operations.ts';
import { useUsher } from '../provider.tsx';
import { SetContactDocument } from '../generated/shop.ts';
import type { Loaded } from '../ui/queries.ts';
import { useAction } from '../ui/use-action.ts';
import { useWording } from '../messages.ts';
import { placeOrder } from './place-order.ts';
import { type Order, useOrder } from './use-order.ts';
import type { ContactField } from './use-typed.ts';

const FIELDS = ['name', 'email'] as const;

export type Contact = Readonly<Record<ContactField, string>>;

export interface CheckoutControls extends Loaded<Order | null>, CodeControls {
  /** Books a free order, or else leaves for the provider's page, which returns to this one. */
  readonly pay: (contact: Contact) => void;
  readonly isPaying: boolean;
  /** The fields that the last `pay` found empty or malformed. */
  readonly invalid: readonly ContactField[];
  /** Why the order cannot be paid for, in words for the customer. */
  readonly problem: string | null;
}

/** A hold on its way to being a booking. `data.booking` is set once it is one. */
export function useCheckout(holdId: string): CheckoutControls {
  const order = useOrder(holdId);
  const { language } = useWording();
  const [invalid, setInvalid] = useState<readonly ContactField[]>([]);

  const payment = useAction(async (usher, contact: Contact) => {
    const blanks = FIELDS.filter((field) => !contact[field].trim());
    setInvalid(blanks);
    if (blanks.length > 0 || !order.data) return null;

    // The customer may have chosen another language since the hold was made.
    const input = { holdId, name: contact.name, email: contact.email, language: language?.reader };
    const { result } = await untilAnswered(() => usher.request(SetContactDocument, { input }));
    const refused = FIELDS.filter((field) => 'field' in result && result.field === field);
    setInvalid(refused);
    if (refused.length > 0) return null;
    const problem = 'message' in result ? result.message : await placeOrder(usher, order.data);
    await order.refresh();
    return problem;
  });

  const { request } = useUsher();
  async function changeCode(
    send: () => Promise<{ result: { id: string } | { message: string } }>,
  ): ReturnType<CodeControls['removeCode']> {
    const { result } = await untilAnswered(send);
    await order.refresh();
    return 'message' in result ? result : null;
  }
  const codes: CodeControls = {
    code: order.data?.discountCode ?? null,
    applyCode: (code) => changeCode(() => request(ApplyCodeDocument, { holdId, code })),
    removeCode: () => changeCode(() => request(RemoveCodeDocument, { holdId })),
    removeGiftCard: (giftCardId) =>
      changeCode(() => request(RemoveGiftCardDocument, { holdId, giftCardId })),
  };

  const problem = payment.problem ?? order.data?.problems[0]?.message ?? null;
  return { ...order, ...codes, pay: payment.run, isPaying: payment.isBusy, invalid, problem };
}
