import type { EntryFragment } from '../generated/operations.ts';
import { count } from '../ui/count.ts';

export const STATUS_NAMES: Record<EntryFragment['status'], string> = {
  WAITING: 'Waiting',
  OFFERED: 'Offered',
  BOOKED: 'Booked',
  ENDED: 'Ended',
};

export function describeParty(
  party: Pick<EntryFragment, 'count' | 'wheelchairSpaces' | 'allowSplit'>,
): string {
  const spaces = party.wheelchairSpaces > 0 && count(party.wheelchairSpaces, 'wheelchair space');
  return [count(party.count, 'seat'), spaces && `with ${spaces}`, party.allowSplit && 'may split']
    .filter(Boolean)
    .join(', ');
}

export function nameOf({ contact }: Pick<EntryFragment, 'contact'>): string {
  return contact.name ?? contact.email ?? 'An erased customer';
}
