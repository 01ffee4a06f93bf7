import { type ReactNode, useState } from 'react';
import { formatBriefly } from '../../ui/dates.ts';
import { Notice } from '../../ui/notice.tsx';
import { Problem, useAction } from '../api.ts';
import {
  PersonalDataDocument,
  type ListedGiftCardFragment,
  type PersonalEntryFragment,
  type PersonalRecordFragment,
} from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { count } from '../ui/count.ts';
import { download } from '../ui/download.ts';
import { EmailField, Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { Page } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import { EraseDialog, type Person } from './erase-dialog.tsx';
import { WaitlistEntries } from './waitlist-entries.tsx';

interface Found {
  readonly person: Person;
  readonly records: readonly PersonalRecordFragment[];
  readonly entries: readonly PersonalEntryFragment[];
  readonly cards: readonly ListedGiftCardFragment[];
}

export function PersonalDataPage(): ReactNode {
  const [found, setFound] = useState<Found | null>(null);
  const [isErasing, setIsErasing] = useState(false);
  const [erased, setErased] = useState<string | null>(null);
  const find = useAction(async (usher, values: FormData) => {
    const person = { email: textOf(values, 'email'), phone: textOf(values, 'phone') };
    if (!person.email && !person.phone) throw new Problem('Give an email or a phone', 'email');
    setErased(null);
    const answer = await usher.request(PersonalDataDocument, person);
    setFound({
      person,
      records: answer.personalData,
      entries: answer.waitlistEntriesOf,
      cards: answer.giftCardsOf,
    });
  });

  function finish(holdCount?: number): void {
    setIsErasing(false);
    if (holdCount === undefined) return;
    setFound(null);
    const waitlists = found?.entries.length
      ? ` and ${count(found.entries.length, 'waitlist')}`
      : '';
    const cards = found?.cards.length ? ` and ${count(found.cards.length, 'gift card')}` : '';
    setErased(count(holdCount, 'order') + waitlists + cards);
  }

  return (
    <Page
      title="Personal data"
      subtitle="For a customer who asks to see their data, or to have it erased."
    >
      <section className="card">
        <Form action={find} submit="Find" onChange={() => setFound(null)}>
          <div className="fields">
            <EmailField name="email" />
            <Field label="Phone" name="phone" type="tel" />
          </div>
        </Form>
      </section>
      {erased !== null && <Notice title={`Their details are erased from ${erased}.`} />}
      {found && <Records records={found.records} />}
      {found && <WaitlistEntries entries={found.entries} />}
      {found && found.cards.length > 0 && (
        <p>
          They are named on {count(found.cards.length, 'gift card')}. Erasing that leaves the
          balance.
        </p>
      )}
      {found && found.records.length + found.entries.length + found.cards.length > 0 && (
        <div className="row">
          <button
            className="button"
            onClick={() =>
              download(
                'personal-data.json',
                JSON.stringify([...found.records, ...found.entries, ...found.cards], null, 2),
                'application/json',
              )
            }
          >
            Download a copy
          </button>
          <button className="button risky" onClick={() => setIsErasing(true)}>
            Erase their details…
          </button>
        </div>
      )}
      {found && isErasing && <EraseDialog person={found.person} onDone={finish} />}
    </Page>
  );
}

function Records({ records }: Pick<Found, 'records'>): ReactNode {
  const { cinema } = useStaff();
  return (
    <Table
      label="Orders"
      rows={records}
      keyOf={({ id }) => id}
      empty="No order has that email or phone."
      columns={[
        { title: 'Booking', cell: ({ booking }) => booking?.number ?? 'Never booked' },
        { title: 'Film', cell: ({ show }) => show.movie.title },
        { title: 'Show', cell: ({ show }) => formatBriefly(show.startsAt, cinema) },
        { title: 'Name', cell: ({ contact }) => contact.name },
        { title: 'Email', cell: ({ contact }) => contact.email },
        { title: 'Phone', cell: ({ contact }) => contact.phone },
      ]}
    />
  );
}
