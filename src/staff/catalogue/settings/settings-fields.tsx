import type { ReactNode } from 'react';
import { Checkbox, Field, Select, TextArea } from '../../ui/fields.tsx';
import { moneyInput } from '../../ui/money-input.ts';
import { CertificateFields } from './certificate-fields.tsx';
import { type Fee, LABELS, type PlainSetting, type SettingsValues } from './values.ts';

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const MINUTES = { type: 'number', min: 0, max: 240, required: true };
const DEGREES = { type: 'number', step: 'any' };

export function SettingsFields({ start }: { start: SettingsValues }): ReactNode {
  const field = (name: PlainSetting): { label: string } => ({
    label: LABELS[name],
    ...{ name, defaultValue: start[name] ?? '' },
  });
  const fee = (name: Fee): { label: string } => ({
    label: LABELS[name],
    ...{ name, required: true, ...moneyInput(start.currency, start[name]) },
  });
  return (
    <>
      <Group title="The cinema" about="On the booking site, tickets and mail.">
        <Field {...field('name')} required />
        <Field {...field('city')} required />
        <TextArea {...field('address')} rows={1} />
        <Field {...field('country')} hint="Two letters, such as GB." />
        <Field {...field('phone')} type="tel" />
        <Field {...field('email')} inputMode="email" />
        <Field {...field('websiteUrl')} inputMode="url" />
        <Field {...field('latitude')} {...DEGREES} />
        <Field {...field('longitude')} {...DEGREES} />
      </Group>
      <Group title="Look and small print" about="What customers see when they book.">
        <Field {...field('color')} hint="Such as #b3261e." />
        <Field {...field('logoUrl')} type="url" />
        <Field {...field('mailSender')} inputMode="email" />
        <Field {...field('termsUrl')} inputMode="url" />
        <Field {...field('privacyUrl')} inputMode="url" />
        <Field {...field('signInUrl')} inputMode="url" hint="Where account holders book." />
      </Group>
      <Group title="Your own pages" about="Where links and mail lead, if not to this site.">
        <Field {...field('showPageUrl')} inputMode="url" hint="With {id} for the show." />
        <Field {...field('bookingPageUrl')} inputMode="url" hint="With {token} for the booking." />
      </Group>
      <Group title="Time in the hall" about="For shows that are added or moved from now on.">
        <Field {...field('preShowMinutes')} {...MINUTES} />
        <Field {...field('cleaningMinutes')} {...MINUTES} />
      </Group>
      <Group
        title="Fees and tax"
        about={`In ${start.currency} for each ticket, on seats held from now on.`}
      >
        <Field {...fee('onlineFee')} />
        <Field {...fee('tillFee')} />
        <Field {...fee('partnerFee')} />
        <Field
          label={LABELS.taxRateBasisPoints}
          name="taxRateBasisPoints"
          defaultValue={start.taxRateBasisPoints / 100}
          type="number"
          min={0}
          max={100}
          step={0.01}
          required
        />
        <Field {...field('taxNumber')} />
      </Group>
      <Group title="Cancellations" about="Staff can always cancel a booking.">
        <Checkbox
          label={LABELS.customersMayCancel}
          name="customersMayCancel"
          defaultChecked={start.customersMayCancel}
        />
        <Checkbox
          label={LABELS.keepsFeeOnCancellation}
          name="keepsFeeOnCancellation"
          defaultChecked={start.keepsFeeOnCancellation}
        />
        <Field
          {...field('cancellationCutoffMinutes')}
          hint="A day is 1440. With little notice, somebody can buy every seat and give them back too late to resell."
          {...MINUTES}
          max={525_600}
        />
      </Group>
      <Group
        title="Certificates"
        about="Ticket types that are sold on no channel for films with a certificate."
      >
        <CertificateFields rules={start.certificateRules} />
      </Group>
      <Group title="Box office" about="For new reservations, and for days to come.">
        <Field {...field('reservationCutoffMinutes')} {...MINUTES} max={525_600} />
        <Field {...field('tradingDayStartsAt')} type="time" required />
        <Select {...field('filmWeekStartsOn')} hint="For returns to distributors.">
          {WEEKDAYS.map((day) => (
            <option key={day} value={day.toUpperCase()}>
              {day}
            </option>
          ))}
        </Select>
      </Group>
      <Group title="Region" about="The first show fixes the time zone and the currency.">
        <Field {...field('timeZone')} list="zones" hint="Such as Europe/London." required />
        <datalist id="zones">
          {Intl.supportedValuesOf('timeZone').map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
        <Field {...field('currency')} required />
        <Field {...field('locale')} hint="Such as en-GB." required />
      </Group>
    </>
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
