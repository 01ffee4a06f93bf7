import { showIdOf } from '../../domain/ids.ts';
import { Refusal } from '../../domain/refusal.ts';
import * as contacts from '../../domain/sales/change-contact.ts';
import type { Services } from '../services.ts';

/** Clears the personal details of all of these holds or of none, and says how many there were. */
export async function eraseContacts(
  { writer }: Pick<Services, 'writer'>,
  holdIds: readonly string[],
): Promise<number> {
  if (holdIds.length === 0) return 0;
  const count = await writer.submit({
    showIds: [...new Set(holdIds.map(showIdOf))],
    subject: 'hold',
    actor: null,
    holdIds,
    isQuiet: true,
    decide: (...shows) => contacts.eraseContacts(shows, new Set(holdIds)),
  });
  if (count instanceof Refusal) throw new Error('A show was deleted while its holds were erased');
  return count;
}
