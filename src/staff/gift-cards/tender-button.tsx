import { type ReactNode, useState } from 'react';
import { Problem, useAction } from '../api.ts';
import { TenderedGiftCardDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';

export interface TenderedCard {
  readonly code: string;
  readonly balance: number;
}

/** Looks up a card that is offered for a reservation. Nothing is spent until the rest is taken. */
export function TenderButton({ onFound }: { onFound: (card: TenderedCard) => void }): ReactNode {
  const cinemaId = useStaff().cinema.id;
  const [isOpen, setOpen] = useState(false);
  const find = useAction(async (usher, values: FormData) => {
    const code = textOf(values, 'code') ?? '';
    const { giftCard } = await usher.request(TenderedGiftCardDocument, { cinemaId, code });
    if (!giftCard) throw new Problem('No gift card has this code', 'code');
    if (giftCard.isStopped) throw new Problem('This card has been stopped', 'code');
    if (giftCard.balance.amount === 0) throw new Problem('This card is empty', 'code');
    onFound({ code, balance: giftCard.balance.amount });
    setOpen(false);
  });
  return (
    <>
      <button className="button" onClick={() => setOpen(true)}>
        Use a gift card
      </button>
      {isOpen && (
        <Dialog title="Use a gift card" onClose={() => setOpen(false)}>
          <Form action={find} submit="Apply">
            <Field label="Gift card code" name="code" required />
          </Form>
        </Dialog>
      )}
    </>
  );
}
