import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { useStaff } from '../shell/staff.ts';
import { Field } from '../ui/fields.tsx';
import { numberOf, textOf } from '../ui/form.tsx';

const COUNTS = {
  maxOrders: 'Most orders',
  maxTickets: 'Most tickets',
  maxOrdersPerCustomer: 'Orders per customer',
  maxTicketsPerCustomer: 'Tickets per customer',
};
const TIMES = { validFrom: 'Codes work from', validUntil: 'Codes work until' };

export const LIMIT_LABELS = { ...COUNTS, ...TIMES };

export type Limits = Record<keyof typeof COUNTS, number | null> &
  Record<keyof typeof TIMES, string | null>;

export function LimitFields({ start = {} }: { start?: Partial<Limits> }): ReactNode {
  const zone = useStaff().cinema.timeZone;
  const onWallClock = (instant?: string | null): string =>
    instant ? DateTime.fromISO(instant, { zone }).toFormat("yyyy-MM-dd'T'HH:mm") : '';
  return (
    <fieldset className="stack">
      <legend>
        <b>Limits</b> <span className="small muted">Leave empty for none.</span>
      </legend>
      <div className="fields">
        {Object.entries(COUNTS).map(([name, label]) => (
          <Field
            key={name}
            {...{ name, label }}
            type="number"
            min={1}
            defaultValue={start[name as keyof typeof COUNTS] ?? ''}
          />
        ))}
      </div>
      <div className="fields">
        {Object.entries(TIMES).map(([name, label]) => (
          <Field
            key={name}
            {...{ name, label }}
            type="datetime-local"
            defaultValue={onWallClock(start[name as keyof typeof TIMES])}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function limitsIn(values: FormData, zone: string): Limits {
  const instant = (name: string): string | null =>
    DateTime.fromISO(textOf(values, name) ?? '', { zone })
      .toUTC()
      .toISO();
  return {
    maxOrders: numberOf(values, 'maxOrders'),
    maxTickets: numberOf(values, 'maxTickets'),
    maxOrdersPerCustomer: numberOf(values, 'maxOrdersPerCustomer'),
    maxTicketsPerCustomer: numberOf(values, 'maxTicketsPerCustomer'),
    validFrom: instant('validFrom'),
    validUntil: instant('validUntil'),
  };
}
