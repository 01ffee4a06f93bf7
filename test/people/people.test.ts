import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createShow, mutate, mutateFor } from '../support/fixtures.ts';
import { keyHolder } from '../support/keys.ts';
import {
  addPerson,
  PASSWORD,
  signedInPerson,
  signInWithPassword,
  signInWithPin,
} from '../support/people.ts';
import { holdSeats } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';
import { watch } from '../support/watcher.ts';

const WRONG = { code: 'WRONG_CREDENTIALS' };
const LOCKED = { code: 'TOO_MANY_ATTEMPTS' };
let usher, other, cinemaId, otherCinemaId;

beforeAll(async () => {
  usher = await startTestUsher();
  const { databaseUrl, clock } = usher;
  // The embedded engine serves one node only.
  other = databaseUrl ? await startTestUsher({ databaseUrl, clock }) : usher;
  cinemaId = (await createShow(usher)).cinemaId;
  otherCinemaId = (await createShow(usher)).cinemaId;
});
afterAll(() => Promise.all([...new Set([usher, other])].map((node) => node.stop())));

/** The role that the other node gives a token, or the code of its error. */
async function roleOf({ token }) {
  const { data, errors } = await other.client(token).raw('{ viewer { role } }');
  return errors?.[0].extensions.code ?? data.viewer.role;
}

describe('a password', () => {
  it('signs in however the name is typed, until sign-out, and is stored only as a hash', async () => {
    const { id } = await addPerson(usher, 'BOX_OFFICE', { username: 'Ann@Roxy.example' });
    const session = await signInWithPassword(usher, ' ann@roxy.EXAMPLE ');
    const ann = other.client(session.token);
    expect((await ann.request('{ viewer { id permissions isPerson } }')).viewer).toEqual({
      id,
      permissions: ['ADMIT', 'SELL'],
      isPerson: true,
    });

    const { db } = usher.services;
    const stored = [await db.person.findMany(), await db.session.findMany(), usher.logs];
    expect(stored[0][0].passwordHash).toMatch(/^\$scrypt\$ln=15,r=8,p=3\$/);
    for (const secret of [PASSWORD, session.token]) {
      expect(JSON.stringify(stored)).not.toContain(secret);
    }
    await ann.request('mutation { signOut }');
    expect(await roleOf(session)).toBe('UNAUTHENTICATED');
  });

  it('gets five tries in 15 minutes across all nodes, even when they come together', async () => {
    const { username } = await addPerson(usher, 'DOOR');
    const tries = [usher, other, usher, other, usher, other, usher].map((node) =>
      signInWithPassword(node, username, 'wrong'),
    );
    const codes = (await Promise.all(tries)).map(({ code }) => code);
    expect(codes.filter((code) => code === WRONG.code)).toHaveLength(5);
    expect(await signInWithPassword(usher, username)).toMatchObject(LOCKED);
    expect(await signInWithPassword(usher, 'nobody')).toMatchObject(WRONG);

    usher.clock.advance({ minutes: 15 });
    const session = await signInWithPassword(usher, username);
    expect(await roleOf(session)).toBe('DOOR');
    usher.clock.advance({ hours: 30 * 24 });
    expect(await roleOf(session)).toBe('UNAUTHENTICATED');
  });

  it("ends a person's other sessions when they change it", async () => {
    const ann = await signedInPerson(usher, 'DOOR');
    const elsewhere = await signInWithPassword(usher, ann.username);
    const change = (currentPassword) =>
      mutateFor('Person', ann, 'changeMySignIn', { currentPassword, password: 'déjà vu encore' });
    expect(await change('wrong')).toMatchObject(WRONG);
    await change(PASSWORD);
    expect([await roleOf(ann), await roleOf(elsewhere)]).toEqual(['DOOR', 'UNAUTHENTICATED']);
    const decomposed = 'déjà vu encore'.normalize('NFD');
    expect(await signInWithPassword(usher, ann.username, decomposed)).toHaveProperty('token');
  });
});

describe('a PIN', () => {
  it("works only on a colleague's device, and locks until the password is given", async () => {
    const bea = await addPerson(usher, 'MANAGER', { pin: '2468', cinemaIds: [cinemaId] });
    const till = await keyHolder(usher, 'BOX_OFFICE', [cinemaId]);
    const stranger = await keyHolder(usher, 'BOX_OFFICE', [otherCinemaId]);
    expect(await signInWithPin(stranger, bea.id, '2468')).toMatchObject({ code: 'NOT_FOUND' });

    for (let i = 0; i < 5; i++) expect(await signInWithPin(till, bea.id, '0')).toMatchObject(WRONG);
    usher.clock.advance({ hours: 24 });
    expect(await signInWithPin(till, bea.id, '2468')).toMatchObject(LOCKED);
    await signInWithPassword(usher, bea.username);
    const session = await signInWithPin(till, bea.id, '2468');
    expect(await roleOf(session)).toBe('MANAGER');

    const takeOver = { personId: bea.id, password: 'one that I know' };
    await expect(
      mutate(usher.client(session.token), 'updatePerson', takeOver),
    ).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await mutate(usher.operator, 'revokeApiKey', { apiKeyId: till.id });
    expect(await roleOf(session)).toBe('UNAUTHENTICATED');
  });
});

describe('a manager', () => {
  it("changes a role, and ends a leaver's sessions and devices, on every node at once", async () => {
    const leaver = await signedInPerson(usher, 'BOX_OFFICE');
    const colleague = await addPerson(usher, 'DOOR', { pin: '1357' });
    const byPin = await signInWithPin(leaver, colleague.id, '1357');
    expect([await roleOf(leaver), await roleOf(byPin)]).toEqual(['BOX_OFFICE', 'DOOR']);

    await mutate(usher.operator, 'updatePerson', { personId: leaver.id, role: 'DOOR' });
    expect(await roleOf(leaver)).toBe('DOOR');
    await mutate(usher.operator, 'removePerson', { personId: leaver.id });
    expect(await roleOf(leaver)).toBe('UNAUTHENTICATED');
    expect(await roleOf(byPin)).toBe('UNAUTHENTICATED');
    expect(await signInWithPassword(usher, leaver.username)).toMatchObject(WRONG);
  });

  it("stops a leaver's open seat map before its next change", async () => {
    const { showId } = await createShow(usher, { show: { visibility: 'TILL_ONLY' } });
    const leaver = await signedInPerson(usher, 'BOX_OFFICE');
    const watcher = await watch(other.url, showId, { token: leaver.token });
    await mutate(usher.operator, 'removePerson', { personId: leaver.id });
    await holdSeats(usher.operator, showId, ['A1']);
    await expect(watcher.until(({ statuses }) => statuses.A1 === 'HELD')).rejects.toThrow(
      'The stream completed',
    );
    await watcher.close();
  });

  it('reaches nobody, and grants nothing, beyond their own cinemas', async () => {
    const manager = await keyHolder(usher, 'MANAGER', [cinemaId]);
    const roaming = await addPerson(usher, 'DOOR', { cinemaIds: [cinemaId, otherCinemaId] });
    const own = await addPerson(usher, 'DOOR', { cinemaIds: [cinemaId] });
    const update = (change) => mutate(manager, 'updatePerson', { personId: own.id, ...change });

    await expect(update({ personId: roaming.id })).rejects.toMatchObject({ code: 'FORBIDDEN' });
    expect(await update({ cinemaIds: null })).toMatchObject({ field: 'cinemaIds' });
    expect(await update({ cinemaIds: [otherCinemaId] })).toMatchObject({ field: 'cinemaIds' });
    expect(await update({ username: roaming.username })).toMatchObject({ field: 'username' });
    expect(await update({ password: 'short' })).toMatchObject({ field: 'password' });
    expect(await update({ pin: '12a4' })).toMatchObject({ field: 'pin' });
    expect(await update({ name: 'Cy', expectedRevision: 1 })).toEqual({ id: own.id });
    expect(await update({ expectedRevision: 1 })).toMatchObject({ code: 'EDITED_MEANWHILE' });
  });
});
