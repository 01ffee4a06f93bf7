import { type ReactNode, useState } from 'react';
import { Problem, useAction } from '../api.ts';
import { type GiftCardTenderInput, TenderedGiftCardDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';

export interface TenderedCard {
  readonly code: string;
  readonly balance: number;
}

interface Props {
  readonly card: TenderedCard | null;
  readonly onChange: (card: TenderedCard | null) => void;
}

/** As much of the card as `due` needs. */
export function tenderOf(card: TenderedCard | null, due: number): GiftCardTenderInput | null {
  return card && { code: card.code, amount: Math.min(card.balance, due) };
}

export function CardPays({ amount }: { amount: string }): ReactNode {
  return (
    <p className="small muted">The gift card pays {amount} once you press a way to pay the rest.</p>
  );
}

/** Looks up a card that is offered for a booking. Nothing is spent until the rest is taken. */
export function TenderButton({ card, onChange }: Props): ReactNode {
  const cinemaId = useStaff().cinema.id;
  const [isOpen, setOpen] = useState(false);
  const find = useAction(async (usher, values: FormData) => {
    const code = textOf(values, 'code') ?? '';
    const { giftCard } = await usher.request(TenderedGiftCardDocument, { cinemaId, code });
    if (!giftCard) throw new Problem('No gift card has this code', 'code');
    if (giftCard.isStopped) throw new Problem('This card has been stopped', 'code');
    if (giftCard.balance.amount === 0) throw new Problem('This card is empty', 'code');
    onChange({ code, balance: giftCard.balance.amount });
    setOpen(false);
  });
  if (card) {
    return (
      <button className="button" onClick={() => onChange(null)}>
        Remove the gift card
      </button>
    );
  }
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
