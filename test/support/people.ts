import { mutate, mutateFor } from './fixtures.ts';

export const PASSWORD = 'correct horse battery';
let count = 0;

export const signInWithPassword = (node, username: string, password = PASSWORD) =>
  mutateFor('Session', node.anonymous, 'signInWithPassword', { username, password }, 'token');

export const signInWithPin = (device, personId: string, pin: string, more = {}) =>
  mutateFor('Session', device, 'signInWithPin', { personId, pin, ...more }, 'token');

/** A person whom the operator has added, with their `id` and `username`. */
export async function addPerson(node, role: string, more = {}) {
  const username = `person${++count}`;
  const input = { name: username, username, role, password: PASSWORD, ...more };
  const { id, message } = await mutate(node.operator, 'createPerson', input);
  if (!id) throw new Error(message);
  return { id, username: input.username };
}

/** As `addPerson`, and a client that is signed in as them. */
export async function signedInPerson(node, role: string, more = {}) {
  const person = await addPerson(node, role, more);
  const { token } = await signInWithPassword(node, person.username);
  return { ...node.client(token), ...person };
}
