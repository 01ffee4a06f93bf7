import { execFile } from 'node:child_process';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import compiler from 'relay-compiler';
import relay from 'relay-runtime';
import { afterAll, expect, test } from 'vitest';
import { addShow } from '../box-office/support.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher();
const app = await mkdtemp(join(tmpdir(), 'usher-relay-'));
afterAll(() => Promise.all([usher.stop(), rm(app, { recursive: true })]));

const config = {
  src: '.',
  schema: 'schema.graphql',
  language: 'javascript',
  eagerEsModules: false,
};
await cp('test/partners/relay', app, { recursive: true });
await cp('schema.graphql', join(app, 'schema.graphql'));
await writeFile(join(app, 'relay.config.json'), JSON.stringify(config));
await promisify(execFile)(compiler, ['--noWatchman'], { cwd: app });
const compiled = (name: string) =>
  createRequire(import.meta.url)(join(app, '__generated__', `${name}.graphql.js`));

const ids = await createShow(usher);
const showIds = [ids.showId];
for (const days of [2, 3, 4, 5]) showIds.push(await addShow(usher, ids, 24 * days, 900));

/** A Relay store that has fetched the app's first screen. */
async function openApp() {
  const environment = new relay.Environment({
    network: relay.Network.create(({ text }, variables) => usher.anonymous.raw(text, variables)),
    store: new relay.Store(new relay.RecordSource()),
  });
  function fetch(query, variables) {
    environment.retain(relay.createOperationDescriptor(query, variables));
    return relay.fetchQuery(environment, query, variables).toPromise();
  }
  const read = (fragment, key) => environment.lookup(relay.getSelector(fragment, key)).data;
  return { fetch, read, screen: await fetch(compiled('showtimesQuery'), ids) };
}

test.each([
  ['all shows', 'showtimes_all', (screen) => screen],
  ["a cinema's shows", 'showtimes_cinema', (screen) => screen.cinema],
])('Relay pages through %s', async (_, name, keyIn) => {
  const { fetch, read, screen } = await openApp();
  const fragment = compiled(name);
  const { paginationRequest } = relay.getPaginationMetadata(fragment, name);
  const shows = () => read(fragment, keyIn(screen)).shows;
  expect(shows().edges).toHaveLength(2);
  while (shows().pageInfo.hasNextPage) {
    await fetch(paginationRequest, { id: ids.cinemaId, after: shows().pageInfo.endCursor });
  }
  expect(shows().edges.map(({ node }) => node.id)).toEqual(showIds);
});

test('Relay refetches one show, and the list that has it follows', async () => {
  const { fetch, read, screen } = await openApp();
  const fragment = compiled('showtimes_show');
  const [{ node }] = read(compiled('showtimes_cinema'), screen.cinema).shows.edges;
  await mutate(usher.operator, 'updateShow', { showId: node.id, language: 'fr' });
  expect(read(fragment, node).language).toBeNull();
  await fetch(relay.getRefetchMetadata(fragment, 'Show').refetchableRequest, { id: node.id });
  expect(read(fragment, node).language).toBe('fr');
});
