import { type ReactNode, useState } from 'react';
import { newIdempotencyKey } from 'usher-react';
import { Notice } from '../../ui/notice.tsx';
import { perform, useAction } from '../api.ts';
import { type GuestFragment, MessageCustomersDocument } from '../generated/operations.ts';
import { count } from '../ui/count.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field, TextArea } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';

interface Props {
  readonly showId: string;
  readonly guests: readonly GuestFragment[];
  readonly onClose: () => void;
}

export function MessageDialog({ showId, guests, onClose }: Props): ReactNode {
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [sentCount, setSentCount] = useState<number>();
  const addresses = new Set(guests.flatMap(({ contact }) => contact.email?.toLowerCase() ?? []));
  const unreached = guests.filter(({ contact }) => !contact.email);
  const send = useAction(async (usher, values: FormData) => {
    const words = { subject: textOf(values, 'subject') ?? '', body: textOf(values, 'body') ?? '' };
    const input = { showId, ...words, idempotencyKey };
    setSentCount((await perform(usher, MessageCustomersDocument, input)).mailCount);
  });
  return (
    <Dialog title="Write to everyone" onClose={onClose}>
      {sentCount === undefined ? (
        <Form action={send} submit={`Send to ${count(addresses.size, 'customer')}`}>
          <Field label="Subject" name="subject" maxLength={100} required />
          <TextArea
            label="Message"
            name="body"
            rows={7}
            hint="We add a greeting, the show’s details and the link to their booking."
            required
          />
        </Form>
      ) : (
        <Notice title={`It is on its way to ${count(sentCount, 'customer')}.`} />
      )}
      {unreached.length > 0 && (
        <Notice
          tone="warning"
          title={`There is no email address for ${count(unreached.length, 'booking')}.`}
        >
          {unreached
            .filter(({ contact }) => contact.phone)
            .map(({ id, number, contact }) => (
              <p key={id}>
                {contact.name ?? number}: {contact.phone}
              </p>
            ))}
        </Notice>
      )}
    </Dialog>
  );
}
