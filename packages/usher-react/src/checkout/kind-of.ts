import type { LineFragment } from '../generated/shop.ts';
import type { Messages } from '../messages.ts';

/** A ticket's type and kind of seat, such as "Child · Sofa". */
export function kindOf({ ticketType, category, access }: LineFragment, messages: Messages): string {
  const names = {
    STANDARD: category,
    WHEELCHAIR: messages.wheelchair,
    COMPANION: messages.companionTicket,
  };
  return [...new Set([ticketType.name, names[access]])].join(' · ');
}
