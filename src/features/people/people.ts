import { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import { StaffRole, type Person } from '../../db/generated/client.ts';
import { authorize, may, type Caller, type SignedIn } from '../../domain/caller.ts';
import { parseInput, text } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { ServiceError } from '../../domain/service-error.ts';
import { editedMeanwhile, expectedRevision } from '../catalogue/revision.ts';
import { createOnce } from '../common/create-once.ts';
import { anyId, optional } from '../common/fields.ts';
import { idempotencyKey } from '../common/idempotency.ts';
import type { Services } from '../services.ts';
import { editShows } from '../writer/edit-shows.ts';
import { checkPassword, forgetAttempts } from './attempts.ts';
import { guess, newPassword, newPin, username } from './fields.ts';
import { hashSecret } from './password-hash.ts';
import { endSessions } from './sessions.ts';

const cinemaIds = z.array(anyId).min(1, 'must name a cinema, or be null').max(1000).nullish();
const secrets = { password: optional(newPassword), pin: optional(newPin) };

const newPerson = z.object({
  name: text(100),
  username,
  role: z.enum(StaffRole),
  cinemaIds,
  ...secrets,
  password: newPassword,
  idempotencyKey,
});
const personChanges = z.object({
  personId: anyId,
  expectedRevision,
  name: optional(text(100)),
  username: optional(username),
  role: optional(z.enum(StaffRole)),
  cinemaIds,
  ...secrets,
});
const ownChanges = z.object({ currentPassword: guess, ...secrets });

export function listPeople({ db }: Services, caller: Caller, cinemaId: string): Promise<Person[]> {
  authorize(caller, 'admit', cinemaId);
  return db.person.findMany({
    where: {
      leftAt: null,
      OR: [{ cinemaIds: { isEmpty: true } }, { cinemaIds: { has: anyId.parse(cinemaId) } }],
    },
    orderBy: [{ name: 'asc' }, { id: 'asc' }],
  });
}

export async function createPerson(
  services: Services,
  caller: Caller,
  given: z.input<typeof newPerson>,
): Promise<Person | Refusal> {
  const actor = authorizeManager(caller);
  const parsed = parseInput(newPerson, given);
  if (parsed instanceof Refusal) return parsed;
  // The secrets stay out of the idempotency key's fingerprint, which is a fast hash.
  const { password, pin, ...input } = parsed;
  const hashes = await hashesOf({ password, pin });
  return createOnce<Person>(services, actor, {
    thing: 'person',
    input,
    find: (tx, id) => tx.person.findUnique({ where: { id } }),
    async create(tx, id) {
      const { name, username, role } = input;
      const data = { id, name, username, role, cinemaIds: [...new Set(input.cinemaIds)] };
      const problem = await problemWith(tx, actor, data);
      if (problem) return problem;
      const person = await tx.person.create({ data: { ...data, ...hashes } });
      await forgetAttempts(tx, person);
      return person;
    },
  });
}

export async function updatePerson(
  services: Services,
  caller: Caller,
  given: z.input<typeof personChanges>,
): Promise<Person | Refusal> {
  const actor = authorizeManager(caller);
  const changes = parseInput(personChanges, given);
  if (changes instanceof Refusal) return changes;
  const hashes = await hashesOf(changes);
  return editShows(services, async (tx) => {
    const before = await findManaged(tx, actor, changes.personId);
    if (!before || before.leftAt) return notFound('person');
    const { name, role, username = before.username, cinemaIds = before.cinemaIds } = changes;
    const data = { id: before.id, name, role, username, cinemaIds: [...new Set(cinemaIds)] };
    const problem =
      editedMeanwhile(before, changes.expectedRevision) ?? (await problemWith(tx, actor, data));
    return problem ?? save(tx, actor, { ...data, ...hashes });
  });
}

/** Shuts a leaver out. Their row stays, so that their id goes on meaning them. */
export function removePerson(
  services: Services,
  caller: Caller,
  { personId }: { personId: string },
): Promise<Person | Refusal> {
  const actor = authorizeManager(caller);
  return editShows(services, async (tx) => {
    const person = await findManaged(tx, actor, anyId.parse(personId));
    if (!person) return notFound('person');
    if (person.id === actor.id) return new InvalidInput('personId', 'you cannot remove yourself');
    await endSessions(tx, person.id);
    const leftAt = person.leftAt ?? services.clock.now();
    const data = { leftAt, username: null, passwordHash: null, pinHash: null };
    return tx.person.update({ where: { id: person.id }, data });
  });
}

export async function changeMySignIn(
  services: Services,
  caller: Caller,
  given: z.input<typeof ownChanges>,
): Promise<Person | Refusal> {
  const actor = authorize(caller, 'admit');
  const changes = parseInput(ownChanges, given);
  if (changes instanceof Refusal) return changes;
  const own = await services.db.person.findUnique({ where: { id: actor.id } });
  if (!own?.username) return notFound('person');
  const checked = await checkPassword(services, own.username, changes.currentPassword);
  if (checked instanceof Refusal) return checked;
  const hashes = await hashesOf(changes);
  return editShows(services, async (tx) => {
    // A manager may have removed the person, or reset their password, while it was checked.
    const where = { id: own.id, passwordHash: checked.passwordHash };
    const isUnchanged = await tx.person.count({ where });
    return isUnchanged ? save(tx, actor, { id: own.id, ...hashes }) : notFound('person');
  });
}

/** A PIN is typed in front of others, so it must not be enough to make a lasting sign-in. */
function authorizeManager(caller: Caller): SignedIn {
  const actor = authorize(caller, 'manage');
  if (!actor.session?.isByPin) return actor;
  throw new ServiceError('FORBIDDEN', 'Sign in with your password to add or change people.');
}

/** A manager is in charge of those who work in the manager's own cinemas and nowhere else. */
function isInChargeOf(actor: SignedIn, { cinemaIds }: Pick<Person, 'cinemaIds'>): boolean {
  if (cinemaIds.length === 0) return actor.cinemaIds === null;
  return cinemaIds.every((id) => may(actor, 'manage', id));
}

async function findManaged(tx: Transaction, actor: SignedIn, id: string): Promise<Person | null> {
  const person = await tx.person.findUnique({ where: { id } });
  if (!person || isInChargeOf(actor, person)) return person;
  throw new ServiceError('FORBIDDEN', 'This person also works in a cinema that you do not manage.');
}

async function problemWith(
  tx: Transaction,
  actor: SignedIn,
  { id, username, cinemaIds }: Pick<Person, 'id' | 'username' | 'cinemaIds'>,
): Promise<Refusal | null> {
  if (!isInChargeOf(actor, { cinemaIds })) {
    return new InvalidInput('cinemaIds', 'must name only cinemas that you manage');
  }
  const known = await tx.cinema.count({ where: { id: { in: cinemaIds } } });
  if (known < cinemaIds.length) return notFound('cinema');
  const isTaken = await tx.person.count({ where: { username, id: { not: id } } });
  return isTaken ? new InvalidInput('username', 'is taken') : null;
}

type Hashes = Partial<Pick<Person, 'passwordHash' | 'pinHash'>>;

async function hashesOf({ password, pin }: { password?: string; pin?: string }): Promise<Hashes> {
  return {
    passwordHash: password && (await hashSecret(password)),
    pinHash: pin && (await hashSecret(pin)),
  };
}

/** A new secret lifts any lock, and signs out whoever knew the old one. */
async function save(
  tx: Transaction,
  actor: SignedIn,
  { id, ...data }: Partial<Person> & Pick<Person, 'id'>,
): Promise<Person> {
  const person = await tx.person.update({ where: { id }, data });
  const own = actor.session?.tokenHash;
  if (data.passwordHash || data.pinHash) await forgetAttempts(tx, person);
  if (data.passwordHash) await endSessions(tx, id, own);
  else if (data.pinHash) {
    await tx.session.deleteMany({
      where: { personId: id, isByPin: true, tokenHash: { not: own } },
    });
  }
  return person;
}
