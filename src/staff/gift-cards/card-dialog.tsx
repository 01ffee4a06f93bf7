import { type ReactNode, useState } from 'react';
import { formatMoney, newIdempotencyKey } from 'usher-react';
import { formatDateTime } from '../../ui/dates.ts';
import { perform, useAction } from '../api.ts';
import { METHOD_NAMES } from '../box-office/pay-buttons.tsx';
import {
  type GiftCardEntryKind,
  type ListedGiftCardFragment,
  type NewGiftCardFragment,
  RefundGiftCardDocument,
  ReplaceGiftCardDocument,
  StopGiftCardDocument,
} from '../generated/operations.ts';
import { may, useStaff } from '../shell/staff.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { Table } from '../ui/table.tsx';
import { MethodChoice, methodOf } from './sell-dialog.tsx';

const KIND_NAMES: Record<GiftCardEntryKind, string> = {
  ISSUED: 'Issued',
  SPENT: 'Spent on tickets',
  RETURNED: 'Returned from a booking',
  REFUNDED: 'Refunded',
  STOPPED: 'Stopped',
  REPLACED: 'Replaced',
};

interface Props {
  readonly card: ListedGiftCardFragment;
  readonly onReplaced: (card: NewGiftCardFragment) => void;
  readonly onClose: () => void;
}

export function CardDialog({ card, onReplaced, onClose }: Props): ReactNode {
  const { cinema, viewer } = useStaff();
  const { id: giftCardId, isStopped } = card;
  const isManager = may(viewer, 'manage');
  const balance = formatMoney(card.balance, cinema.locale);
  const [idempotencyKey] = useState(newIdempotencyKey);
  const stop = useAction<[FormData]>((usher) =>
    perform(usher, StopGiftCardDocument, { giftCardId }),
  );
  const replace = useAction(async (usher, values: FormData) => {
    const contact = { email: textOf(values, 'contact.email') };
    onReplaced(
      await perform(usher, ReplaceGiftCardDocument, { giftCardId, contact, idempotencyKey }),
    );
  });
  const refund = useAction(async (usher, values: FormData) => {
    const shown = { expectedTotal: card.balance.amount, idempotencyKey };
    await perform(usher, RefundGiftCardDocument, {
      giftCardId,
      method: methodOf(values),
      ...shown,
    });
    onClose();
  });

  return (
    <Dialog title={`Gift card …${card.ending}, with ${balance}`} wide onClose={onClose}>
      <Table
        label="The card’s ledger"
        rows={card.ledger ?? []}
        keyOf={({ id }) => id}
        columns={[
          { title: 'When', cell: ({ at }) => formatDateTime(at, cinema) },
          { title: 'What', cell: ({ kind }) => KIND_NAMES[kind] },
          {
            title: 'How',
            cell: ({ method }) => method && method !== 'GIFT_CARD' && METHOD_NAMES[method],
          },
          { title: 'By', cell: ({ actorName }) => actorName },
          {
            title: 'Amount',
            kind: 'figure',
            cell: ({ total }) => total.amount !== 0 && formatMoney(total, cinema.locale),
          },
        ]}
      />
      {!isStopped && (
        <Form action={stop} submit="Stop the card" tone="danger">
          <p>
            If it is lost, stop it. Its code then never works again, and a manager can replace it.
          </p>
        </Form>
      )}
      {isStopped && !isManager && <p>It is stopped. A manager can replace it.</p>}
      {isStopped && isManager && (
        <Form action={replace} submit="Replace the card">
          <Field
            label="Email the new code to"
            name="contact.email"
            type="email"
            defaultValue={card.recipientEmail ?? ''}
          />
        </Form>
      )}
      {isManager && card.balance.amount > 0 && (
        <details>
          <summary>Refund the balance</summary>
          <Form action={refund} submit={`Refund ${balance}`} tone="plain">
            <MethodChoice label="Handed back by" />
          </Form>
        </details>
      )}
    </Dialog>
  );
}
