import { type ReactNode, useState } from 'react';
import { newIdempotencyKey } from 'usher-react';
import { useLocation } from 'wouter';
import { perform, useAction, useRefresh } from '../api.ts';
import { CreateCinemaDocument } from '../generated/operations.ts';
import { useStaff } from '../shell/staff.ts';
import { Field } from '../ui/fields.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { Page } from '../ui/page.tsx';
import './catalogue.css';
import { askAbout, doubtsAboutZone } from './settings/side-effects.ts';

/** Without a cutoff, somebody could buy every seat and give them back as the film starts. */
const CANCELLATION_CUTOFF_MINUTES = 24 * 60;

export function AddCinemaPage(): ReactNode {
  return (
    <Page title="Add a cinema">
      <AddCinemaForm onAdded={useStaff().chooseCinema} />
    </Page>
  );
}

export function AddCinemaForm({ onAdded }: { onAdded: (cinemaId: string) => void }): ReactNode {
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [, navigate] = useLocation();
  const refresh = useRefresh();
  const add = useAction(async (usher, values: FormData) => {
    const typed = (name: string): string => textOf(values, name) ?? '';
    askAbout(values, doubtsAboutZone(typed('timeZone')));
    const { id } = await perform(usher, CreateCinemaDocument, {
      ...{ name: typed('name'), city: typed('city') },
      ...{ timeZone: typed('timeZone'), currency: typed('currency') },
      cancellationCutoffMinutes: CANCELLATION_CUTOFF_MINUTES,
      idempotencyKey,
    });
    // The session must list the new cinema before it can be chosen.
    await refresh();
    onAdded(id);
    navigate('/halls');
  });
  return (
    <div className="card add-cinema">
      <Form action={add} submit="Add the cinema">
        <div className="fields">
          <Field label="Name" name="name" required />
          <Field label="City" name="city" required />
          <Field
            label="Time zone"
            name="timeZone"
            defaultValue={Intl.DateTimeFormat().resolvedOptions().timeZone}
            hint="Such as Europe/London."
            required
          />
          <Field label="Currency" name="currency" hint="Such as GBP." required />
        </div>
        <p className="small muted">
          Customers may cancel until a day before a show. Settings has that, tax and fees.
        </p>
      </Form>
    </div>
  );
}
