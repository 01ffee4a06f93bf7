import { expect, onTestFinished } from 'vitest';
import { runRound } from '../../src/features/waiting-room/rounds.ts';
import { createShow } from '../support/fixtures.ts';
import { TRANSPORTS } from '../support/watcher.ts';

const PLACE = 'status position estimatedWaitSeconds salesOpenAt turnEndsAt soldOut';
const WHY = '... on Refusal { code message } ... on InvalidInput { field }';
const PATIENCE = { timeout: 10_000 };

export const FREE = [{ category: 'Standard', amount: 0 }];
export const NOT_ADMITTED = { code: 'NOT_ADMITTED' };

async function run(client, name: string, input: object, selection: string) {
  const type = `${name.charAt(0).toUpperCase()}${name.slice(1)}Input`;
  const query = `mutation ($input: ${type}!) { result: ${name}(input: $input) { ${selection} ${WHY} } }`;
  return (await client.request(query, { input })).result;
}

export const openRoom = (client, showId: string, capacity: number, more = {}) =>
  run(
    client,
    'openWaitingRoom',
    { showId, capacity, ...more },
    '... on WaitingRoom { capacity turnSeconds }',
  );

export const closeRoom = (client, showId: string) =>
  run(client, 'closeWaitingRoom', { showId }, '... on Show { waitingRoom { capacity } }');

export const join = (client, showId: string, more = {}) =>
  run(
    client,
    'joinWaitingRoom',
    { showId, ...more },
    `... on QueuePlace { ${PLACE} } ... on SignInRequired { signInUrl }`,
  );

export const leave = (client, showId: string, more = {}) =>
  run(client, 'leaveWaitingRoom', { showId, ...more }, `... on QueuePlace { ${PLACE} }`);

export async function crowdOf({ operator }, id: string) {
  const query = 'query ($id: ID!) { show(id: $id) { waitingRoom { crowd { waiting admitted } } } }';
  return (await operator.request(query, { id })).show.waitingRoom.crowd;
}

/** Admits now, as the node would within a moment. The first try may lose to the node's own. */
export async function round({ services }, showId: string) {
  await runRound(services, showId, new Date(0));
  await runRound(services, showId, new Date(0));
}

/** Each customer's position, or else their status. Asking counts as being present. */
export async function standing(showId: string, ...clients) {
  const places = await Promise.all(clients.map((client) => join(client, showId)));
  return places.map(({ position, status }) => position ?? status);
}

/** A show with free seats and a room, which `count` guests have joined in order. */
export async function queueUp(usher, { count = 3, capacity = 1, turnSeconds = 600, ...show } = {}) {
  const made = await createShow(usher, { prices: FREE, ...show });
  await openRoom(usher.operator, made.showId, capacity, { turnSeconds });
  const guests = await Promise.all(Array.from({ length: count }, () => usher.guest()));
  for (const guest of guests) await join(guest, made.showId);
  await round(usher, made.showId);
  return { ...made, guests };
}

/** Subscribes to a customer's place until the test ends. */
export function watchPlace(url: string, { token }, showId: string, transport = 'ws') {
  const seen = { place: undefined, updates: 0, completed: false, error: undefined };
  const query = `subscription ($showId: ID!) { queuePlace(showId: $showId) { ${PLACE} } }`;
  const close = TRANSPORTS[transport](
    url,
    token,
    { query, variables: { showId } },
    {
      next({ data, errors }) {
        Object.assign(seen, { place: data?.queuePlace, error: errors?.[0].extensions });
        seen.updates++;
      },
      error: (error) => (seen.error = { code: error.code }),
      complete: () => (seen.completed = true),
    },
  );
  onTestFinished(close);
  const reaches = (state: object) => expect.poll(() => seen, PATIENCE).toMatchObject(state);
  return { seen, close, reaches, sees: (place: object) => reaches({ place }) };
}
