import type { LineFragment } from '../generated/shop.ts';

const ACCESS_NAMES = { STANDARD: null, WHEELCHAIR: 'Wheelchair space', COMPANION: 'Companion' };

/** A ticket's type and kind of seat, such as "Child · Sofa". */
export function kindOf({ ticketType, category, access }: LineFragment): string {
  return [...new Set([ticketType.name, ACCESS_NAMES[access] ?? category])].join(' · ');
}
