import type { ReactNode } from 'react';
import { formatDateTime } from '../../ui/dates.ts';
import { accepted, useAction } from '../api.ts';
import { ErasePersonalDataDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { requireConsent, Warning } from '../ui/warning.tsx';

export interface Person {
  readonly email: string | null;
  readonly phone: string | null;
}

interface Props {
  readonly person: Person;
  /** Given how many orders had their details erased, or nothing if the manager backed out. */
  readonly onDone: (holdCount?: number) => void;
}

export function EraseDialog({ person, onDone }: Props): ReactNode {
  const { cinema } = useStaff();
  const erase = useAction(async (usher, values: FormData) => {
    const { comingBookings } = accepted(
      await usher.request(ErasePersonalDataDocument, { input: { ...person, dryRun: true } }),
    );
    if (comingBookings.length > 0) {
      const title = `They have ${count(comingBookings.length, 'booking')} still to come`;
      const details = [
        ...comingBookings
          .map(
            ({ number, show }) =>
              `${number}: ${show.movie.title}, ${formatDateTime(show.startsAt, cinema)}`,
          )
          .sort(),
        'The tickets stay valid, but you can’t tell them of a change, or find them by name.',
      ];
      requireConsent(values, new Warning(title, details, 'Go ahead all the same'));
    }
    onDone(accepted(await usher.request(ErasePersonalDataDocument, { input: person })).holdCount);
  });
  return (
    <Dialog title="Erase their details?" onClose={onDone}>
      <Form action={erase} submit="Erase them" tone="danger">
        <p>
          Every order with <b>{[person.email, person.phone].filter(Boolean).join(' or ')}</b> loses
          its name, email and phone. They leave any waitlist. Tickets and figures stay. This can’t
          be undone.
        </p>
      </Form>
    </Dialog>
  );
}
