import type { Transaction } from '../../db/database.ts';
import type { Person } from '../../db/generated/client.ts';
import { addMinutes } from '../../domain/clock.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Services } from '../services.ts';
import { matchesHash } from './password-hash.ts';
import { countAttempt } from './sql/count-attempt.ts';

const MAX_ATTEMPTS = 5;
const PASSWORD_WINDOW_MINUTES = 15;

const passwordOf = (username: string): string => `password:${username}`;
const pinOf = (personId: string): string => `pin:${personId}`;

/** A username that nobody has is counted and refused just as a real one is. */
export async function checkPassword(
  { db, clock }: Services,
  username: string,
  password: string,
): Promise<Person | Refusal> {
  const now = clock.now();
  await db.signInAttempts.deleteMany({ where: { forgottenAt: { lte: now } } });
  const forgottenAt = addMinutes(now, PASSWORD_WINDOW_MINUTES);
  if ((await countAttempt(db, passwordOf(username), forgottenAt)) > MAX_ATTEMPTS) {
    return new Refusal('TOO_MANY_ATTEMPTS', { secret: 'password' });
  }
  const person = await db.person.findUnique({ where: { username } });
  const isRight = await matchesHash(password, person?.passwordHash ?? null);
  if (!person || !isRight) return new Refusal('WRONG_CREDENTIALS', { secret: 'password' });
  await forgetAttempts(db, person);
  return person;
}

/** A PIN is short enough to guess slowly, so only the password or a manager unlocks it. */
export async function whyWrongPin(
  { db }: Services,
  person: Person,
  pin: string,
): Promise<Refusal | null> {
  const subject = pinOf(person.id);
  if ((await countAttempt(db, subject, null)) > MAX_ATTEMPTS) {
    return new Refusal('TOO_MANY_ATTEMPTS', { secret: 'pin' });
  }
  if (!(await matchesHash(pin, person.pinHash))) {
    return new Refusal('WRONG_CREDENTIALS', { secret: 'pin' });
  }
  await db.signInAttempts.deleteMany({ where: { subject } });
  return null;
}

export async function forgetAttempts(db: Transaction, { id, username }: Person): Promise<void> {
  const subjects = username ? [pinOf(id), passwordOf(username)] : [pinOf(id)];
  await db.signInAttempts.deleteMany({ where: { subject: { in: subjects } } });
}
