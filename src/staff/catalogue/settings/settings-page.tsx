import { type ReactNode, useState } from 'react';
import { useQuery } from '../../../ui/queries.ts';
import { accepted, useAction } from '../../api.ts';
import {
  type CinemaSettingsFragment as Settings,
  SettingsDocument,
  UpdateCinemaDocument,
} from '../../generated/operations.ts';
import { useStaff } from '../../shell/staff.ts';
import { Checkbox, Field, TextArea } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Loading } from '../../ui/loading.tsx';
import { moneyInput } from '../../ui/money-input.ts';
import { Page } from '../../ui/page.tsx';
import { changesBetween, type PlainSetting, typedFrom, typedIn } from './changes.ts';
import './settings.css';

const MINUTES = { type: 'number', min: 0, max: 240, required: true };
const DEGREES = { type: 'number', step: 'any' };

export function SettingsPage(): ReactNode {
  const query = useQuery(SettingsDocument, { cinemaId: useStaff().cinema.id });
  return (
    <Page title="Settings">
      {query.data?.cinema ? <SettingsForm cinema={query.data.cinema} /> : <Loading query={query} />}
    </Page>
  );
}

function SettingsForm({ cinema }: { cinema: Settings }): ReactNode {
  const [isSaved, setIsSaved] = useState(false);
  const [before, setBefore] = useState(() => typedFrom(cinema));
  const save = useAction(async (usher, values: FormData) => {
    setIsSaved(false);
    const after = typedIn(values);
    const input = { ...changesBetween(before, after), cinemaId: cinema.id };
    accepted(await usher.request(UpdateCinemaDocument, { input }));
    setBefore(after);
    setIsSaved(true);
  });
  const field = (name: PlainSetting): object => ({ name, defaultValue: cinema[name] ?? '' });
  const fee = (name: 'onlineFee' | 'tillFee' | 'partnerFee'): object => ({
    name,
    required: true,
    ...moneyInput(cinema.currency, cinema[name].amount),
  });
  const saved = <span role="status">{isSaved && <span className="tag good">Saved</span>}</span>;

  return (
    <div className="settings">
      <Form action={save} submit="Save" beside={saved} onChange={() => setIsSaved(false)}>
        <Group title="The cinema" about="On the booking site, tickets and mail.">
          <Field label="Name" {...field('name')} required />
          <Field label="City" {...field('city')} required />
          <TextArea label="Address" {...field('address')} rows={1} />
          <Field label="Phone" {...field('phone')} type="tel" />
          <Field label="Email" {...field('email')} type="email" />
          <Field label="Website" {...field('websiteUrl')} inputMode="url" />
          <Field label="Latitude" {...field('latitude')} {...DEGREES} />
          <Field label="Longitude" {...field('longitude')} {...DEGREES} />
        </Group>
        <Group title="Look and small print" about="What customers see when they book.">
          <Field label="Colour" {...field('color')} hint="Such as #b3261e." />
          <Field label="Logo’s web address" {...field('logoUrl')} type="url" />
          <Field label="Mail is sent from" {...field('mailSender')} type="email" />
          <Field label="Terms’ web address" {...field('termsUrl')} inputMode="url" />
          <Field label="Privacy notice’s web address" {...field('privacyUrl')} inputMode="url" />
          <Field
            label="Sign-in page’s web address"
            {...field('signInUrl')}
            inputMode="url"
            hint="Where account holders book."
          />
        </Group>
        <Group title="Time in the hall" about="For shows that are added or moved from now on.">
          <Field label="Minutes of trailers" {...field('preShowMinutes')} {...MINUTES} />
          <Field label="Minutes for cleaning" {...field('cleaningMinutes')} {...MINUTES} />
        </Group>
        <Group
          title="Fees and tax"
          about={`In ${cinema.currency} for each ticket, on seats held from now on.`}
        >
          <Field label="Online fee" {...fee('onlineFee')} />
          <Field label="Till fee" {...fee('tillFee')} />
          <Field label="Partners’ fee" {...fee('partnerFee')} />
          <Field
            label="Tax within prices (%)"
            name="taxRateBasisPoints"
            defaultValue={cinema.taxRateBasisPoints / 100}
            type="number"
            min={0}
            max={100}
            step={0.01}
            required
          />
          <Field label="Tax number" {...field('taxNumber')} />
        </Group>
        <Group title="Cancellations" about="Staff can always cancel a booking.">
          <Checkbox
            label="Customers may cancel online"
            name="customersMayCancel"
            defaultChecked={cinema.customersMayCancel}
          />
          <Field
            label="Until this many minutes before"
            {...field('cancellationCutoffMinutes')}
            hint="A day is 1440. With little notice, somebody can buy every seat and give them back too late to resell."
            {...MINUTES}
            max={525_600}
          />
        </Group>
        <Group title="Box office" about="For new reservations, and for days to come.">
          <Field
            label="Free unpaid seats, minutes before"
            {...field('reservationCutoffMinutes')}
            {...MINUTES}
            max={525_600}
          />
          <Field
            label="The trading day begins at"
            {...field('tradingDayStartsAt')}
            type="time"
            required
          />
        </Group>
        <Group title="Region" about="The first show fixes the time zone and the currency.">
          <Field label="Time zone" {...field('timeZone')} required />
          <Field label="Currency" {...field('currency')} required />
          <Field
            label="Dates and money as in"
            {...field('locale')}
            hint="Such as en-GB."
            required
          />
        </Group>
      </Form>
    </div>
  );
}

function Group(props: { title: string; about: string; children: ReactNode }): ReactNode {
  return (
    <section className="card">
      <div>
        <h2>{props.title}</h2>
        <p className="small muted">{props.about}</p>
      </div>
      <div className="fields">{props.children}</div>
    </section>
  );
}
