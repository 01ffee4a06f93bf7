import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import type { UsherClient } from 'usher-react';
import { perform, Problem } from '../../api.ts';
import {
  CloseWaitingRoomDocument,
  OpenWaitingRoomDocument,
  type SlotFragment,
} from '../../generated/operations.ts';
import { useStaff } from '../../shell/staff.ts';
import { Checkbox, Field } from '../../ui/fields.tsx';
import { numberOf, textOf } from '../../ui/form.tsx';

/** The part of the show form that says when and how the show is sold. */
export interface SaleValues {
  readonly salesOpenAt: string | null;
  readonly rules: SlotFragment['rules'];
  /** How many may shop at once, or null for no waiting room. */
  readonly waitingRoom: number | null;
}

const NEW_SHOW: SaleValues = {
  salesOpenAt: null,
  rules: {
    holdSeconds: 600,
    maxSeatsPerCustomer: 10,
    allowSingleGaps: false,
    onlineSalesCloseMinutes: 0,
    companionReleaseMinutes: 60,
    requireSignIn: false,
  },
  waitingRoom: null,
};

const LABELS = {
  salesOpenAt: 'Sales open',
  waitingRoom: 'Waiting room for more than',
  holdSeconds: 'Seconds to pay',
  maxSeatsPerCustomer: 'Most seats for one customer',
  allowSingleGaps: 'Customers may leave a single seat empty',
  onlineSalesCloseMinutes: 'Online sales close, in minutes',
  companionReleaseMinutes: 'Companion seats go on sale',
  requireSignIn: 'Customers must sign in',
};

type Rule = Exclude<keyof SaleValues['rules'], '__typename'>;

export function SaleFields({ start }: { start: Partial<SaleValues> }): ReactNode {
  const { timeZone } = useStaff().cinema;
  const { salesOpenAt, rules, waitingRoom } = { ...NEW_SHOW, ...start };
  const number = (rule: Rule, min: number, max: number): { label: string } => ({
    label: LABELS[rule],
    ...{ name: `rules.${rule}`, defaultValue: rules[rule], type: 'number', required: true },
    ...{ min, max },
  });
  const box = (rule: Rule): { label: string } => ({
    label: LABELS[rule],
    ...{ name: `rules.${rule}`, defaultChecked: rules[rule] },
  });
  return (
    <details
      open={salesOpenAt !== null || waitingRoom !== null}
      // A browser can't point at a wrong field that is folded away.
      onInvalid={({ currentTarget }) => (currentTarget.open = true)}
    >
      <summary>Sales and seat rules</summary>
      <div className="fields sale-fields">
        <Field
          label={LABELS.salesOpenAt}
          name="salesOpenAt"
          type="datetime-local"
          defaultValue={onWallClock(salesOpenAt, timeZone)}
          hint="Empty means at once."
        />
        <Field
          label={LABELS.waitingRoom}
          name="waitingRoom"
          {...{ type: 'number', min: 0, max: 10_000, defaultValue: waitingRoom ?? '' }}
          hint="Customers at once. Empty for none."
        />
        <Field {...number('maxSeatsPerCustomer', 1, 1000)} />
        <Field {...number('holdSeconds', 1, 3600)} />
        <Field
          {...number('onlineSalesCloseMinutes', -10_080, 1440)}
          hint="After the start. -30 is before it."
        />
        <Field
          {...number('companionReleaseMinutes', 0, 525_600)}
          hint="Minutes before the start."
        />
      </div>
      <Checkbox {...box('allowSingleGaps')} />
      <Checkbox {...box('requireSignIn')} />
    </details>
  );
}

export function saleIn(values: FormData, zone: string): SaleValues {
  const number = (rule: Rule): number => numberOf(values, `rules.${rule}`) ?? 0;
  const typed = textOf(values, 'salesOpenAt');
  const salesOpenAt = typed && DateTime.fromISO(typed, { zone }).toUTC().toISO();
  if (typed && onWallClock(salesOpenAt, zone) !== typed) {
    throw new Problem('The cinema’s clock never shows that time.', 'salesOpenAt');
  }
  return {
    salesOpenAt,
    rules: {
      holdSeconds: number('holdSeconds'),
      maxSeatsPerCustomer: number('maxSeatsPerCustomer'),
      allowSingleGaps: values.has('rules.allowSingleGaps'),
      onlineSalesCloseMinutes: number('onlineSalesCloseMinutes'),
      companionReleaseMinutes: number('companionReleaseMinutes'),
      requireSignIn: values.has('rules.requireSignIn'),
    },
    waitingRoom: numberOf(values, 'waitingRoom'),
  };
}

export function saleOf({ salesOpenAt, rules, waitingRoom }: SlotFragment): SaleValues {
  return {
    // The form has no seconds, and must not take their loss for an edit.
    salesOpenAt: salesOpenAt && `${salesOpenAt.slice(0, 16)}:00.000Z`,
    rules,
    waitingRoom: waitingRoom?.capacity ?? null,
  };
}

export function saleWords(show: SlotFragment, zone: string): Record<string, string> {
  const rules = Object.entries(show.rules).map(([rule, value]): [string, string] => [
    LABELS[rule as Rule],
    typeof value === 'number' ? String(value) : value ? 'yes' : 'no',
  ]);
  return {
    [LABELS.salesOpenAt]: onWallClock(show.salesOpenAt, zone).replace('T', ' '),
    [LABELS.waitingRoom]: String(show.waitingRoom?.capacity ?? ''),
    ...Object.fromEntries(rules),
  };
}

/** A waiting room is no field of its show, so it is saved after the show. */
export async function saveWaitingRoom(
  usher: UsherClient,
  showId: string,
  capacity: number | null,
): Promise<void> {
  if (capacity === null) await perform(usher, CloseWaitingRoomDocument, { showId });
  else await perform(usher, OpenWaitingRoomDocument, { showId, capacity });
}

function onWallClock(instant: string | null, zone: string): string {
  return instant ? DateTime.fromISO(instant, { zone }).toFormat("yyyy-MM-dd'T'HH:mm") : '';
}
