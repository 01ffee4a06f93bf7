import type { Transaction } from '../../../db/database.ts';
import { isSamePhone, phoneEnding } from '../../../domain/phone.ts';
import { asciiEmail, spellingsOfEmail } from '../../common/email.ts';
import { contactHas } from './contact-has.ts';

export interface Person {
  readonly email?: string;
  readonly phone?: string;
}

interface Candidate {
  readonly id: string;
  readonly email: string | null;
  readonly phone: string | null;
}

/** The ids of the holds, in any cinema, with this very address or number, however it was written. */
export async function selectHoldIdsOf(db: Transaction, person: Person): Promise<string[]> {
  const { email, phone } = person;
  const pieces = [
    ...(email ? spellingsOfEmail(email) : []),
    ...(phone ? [phoneEnding(phone) || phone] : []),
  ];
  const candidates = await Promise.all(
    pieces.map(
      (piece) => db.$queryRaw<Candidate[]>`
        SELECT id, "contactEmail" AS email, "contactPhone" AS phone FROM "Hold"
        WHERE ${contactHas([piece])}`,
    ),
  );
  const own = candidates.flat().filter((candidate) => isPerson(candidate, person));
  return [...new Set(own.map(({ id }) => id))];
}

export function isPerson(stored: Omit<Candidate, 'id'>, { email, phone }: Person): boolean {
  const comparable = (address: string): string => asciiEmail(address).toLowerCase();
  if (email && stored.email && comparable(email) === comparable(stored.email)) return true;
  return Boolean(phone && stored.phone && isSamePhone(phone, stored.phone));
}
