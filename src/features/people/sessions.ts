import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import type { Person, Prisma } from '../../db/generated/client.ts';
import { serializable } from '../../db/serializable.ts';
import { authorize, may, type Caller, type SignedIn } from '../../domain/caller.ts';
import { addMinutes } from '../../domain/clock.ts';
import { parseInput } from '../../domain/input.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { hashOfKey, SESSION_PREFIX } from '../access/credentials.ts';
import { anyId, flag } from '../common/fields.ts';
import type { Services } from '../services.ts';
import { checkPassword, whyWrongPin } from './attempts.ts';
import { guess, username } from './fields.ts';

const SESSION_MINUTES = 30 * 24 * 60;
const APPROVAL_MINUTES = 1;

export interface NewSession {
  readonly token: string;
  readonly expiresAt: Date;
}

const byPassword = z.object({ username, password: guess });
const byPin = z.object({ personId: anyId, pin: guess, forApproval: flag });

export async function signInWithPassword(
  services: Services,
  _caller: Caller,
  given: z.input<typeof byPassword>,
): Promise<NewSession | Refusal> {
  const input = parseInput(byPassword, given);
  if (input instanceof Refusal) return input;
  const person = await checkPassword(services, input.username, input.password);
  if (person instanceof Refusal) return person;
  const expiresAt = addMinutes(services.clock.now(), SESSION_MINUTES);
  return open(services, person, { openerId: person.id, isByPin: false, expiresAt });
}

/** Signs a colleague in on a device that is signed in already, for no longer than the device is. */
export async function signInWithPin(
  services: Services,
  caller: Caller,
  given: z.input<typeof byPin>,
): Promise<NewSession | Refusal> {
  const device = authorize(caller, 'admit');
  const input = parseInput(byPin, given);
  if (input instanceof Refusal) return input;
  const person = await services.db.person.findUnique({ where: { id: input.personId } });
  if (!person || person.leftAt || !sharesCinema(device, person)) return notFound('person');
  const wrong = await whyWrongPin(services, person, input.pin);
  if (wrong) return wrong;

  const minutes = input.forApproval ? APPROVAL_MINUTES : SESSION_MINUTES;
  const latest = addMinutes(services.clock.now(), minutes);
  const { openerId = device.id, expiresAt = latest } = device.session ?? {};
  const terms = { openerId, isByPin: true, expiresAt: expiresAt < latest ? expiresAt : latest };
  const cashier = input.forApproval && { cashierId: device.id, cashierName: device.name };
  return open(services, person, { ...terms, ...cashier });
}

export async function signOut({ db }: Services, caller: Caller): Promise<boolean> {
  const { session } = authorize(caller, 'admit');
  if (session) await db.session.deleteMany({ where: { tokenHash: session.tokenHash } });
  return session !== undefined;
}

/** Ends a person's or a key's sessions, and those begun by PIN on a device that they signed in. */
export async function endSessions(db: Transaction, id: string, except?: string): Promise<void> {
  await db.session.deleteMany({
    where: {
      OR: [{ personId: id }, { openerId: id }, { cashierId: id }],
      tokenHash: { not: except },
    },
  });
}

function sharesCinema(device: SignedIn, { cinemaIds }: Person): boolean {
  return cinemaIds.length === 0 || cinemaIds.some((id) => may(device, 'admit', id));
}

/** Checking a secret takes a while, so the person is read again: they may have been shut out since. */
async function open(
  { db, clock }: Services,
  { id: personId, passwordHash, pinHash }: Person,
  terms: Omit<Prisma.SessionUncheckedCreateInput, 'tokenHash' | 'personId'> & { expiresAt: Date },
): Promise<NewSession | Refusal> {
  const token = SESSION_PREFIX + randomBytes(24).toString('hex');
  await db.session.deleteMany({ where: { expiresAt: { lte: clock.now() } } });
  return serializable(db, async (tx) => {
    const isUnchanged = await tx.person.count({ where: { id: personId, passwordHash, pinHash } });
    const openerHasGone =
      (await tx.person.count({ where: { id: terms.openerId, leftAt: { not: null } } })) ||
      (await tx.apiKey.count({ where: { id: terms.openerId, revokedAt: { not: null } } }));
    if (!isUnchanged || openerHasGone) {
      return new Refusal('WRONG_CREDENTIALS', { secret: terms.isByPin ? 'pin' : 'password' });
    }
    await tx.session.create({ data: { ...terms, personId, tokenHash: hashOfKey(token) } });
    return { token, expiresAt: terms.expiresAt };
  });
}
