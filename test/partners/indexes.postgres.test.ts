import pg from 'pg';
import { afterAll, expect, test, vi } from 'vitest';
import { createShow } from '../support/fixtures.ts';
import { startTestUsher } from '../support/usher.ts';

const COPIES = 2000;

const usher = await startTestUsher();
const client = new pg.Client(usher.databaseUrl);
await client.connect();
afterAll(() => Promise.all([client.end(), usher.stop()]));
await createShow(usher);

/** Copies the table's one row with some columns changed. `n` counts the copies. */
async function copy(table: string, changed: Record<string, string>) {
  const { rows } = await client.query(
    `SELECT column_name AS name FROM information_schema.columns
     WHERE table_name = $1 AND is_generated = 'NEVER'`,
    [table],
  );
  const names = rows.map(({ name }) => `"${name}"`);
  const values = rows.map(({ name }) => changed[name] ?? `"${name}"`);
  await client.query(`
    ALTER TABLE "${table}" DISABLE TRIGGER USER;
    INSERT INTO "${table}" (${names}) SELECT ${values} FROM "${table}", generate_series(1, ${COPIES}) n;
    ANALYZE "${table}"`);
}

const [cinemaId, hallId, movieId] = ["'cinema' || n", "'hall' || n", "'movie' || n"];
await copy('Cinema', {
  id: cinemaId,
  latitude: '(n / 50) + 10',
  longitude: 'n % 50',
  country: "CASE WHEN n <= 5 THEN 'IE' ELSE 'FR' END",
});
await copy('Hall', { id: hallId, cinemaId });
await copy('Movie', { id: movieId, imdbId: "'tt' || lpad(n::text, 7, '0')", tmdbId: 'n::text' });
await copy('Show', { id: "'show' || n", cinemaId, hallId, movieId });

const NEAR = 'near: { latitude: 20, longitude: 20, withinKm: 30 }';
const shows = (filter: string) => `{ shows(filter: { ${filter} }) { totalCount nodes { id } } }`;

test.each([
  `{ cinemas(${NEAR}) { id } }`,
  '{ cinemas(country: "IE") { id } }',
  '{ cinemas(ids: ["cinema7"]) { id } }',
  '{ movies(filter: { imdbIds: ["tt0000007"] }) { nodes { id } } }',
  '{ movies(filter: { tmdbIds: ["7"] }) { nodes { id } } }',
  shows(NEAR),
  shows('country: "IE"'),
  shows('imdbId: "tt0000007"'),
  shows('tmdbId: "7"'),
  shows('ids: ["show7"]'),
  shows('cinemaIds: ["cinema7", "cinema8"]'),
  shows('movieIds: ["movie7", "movie8"]'),
])('%s reads no whole table', async (query) => {
  const sent = vi.spyOn(pg.Client.prototype, 'query');
  const answer = await usher.anonymous.request(query);
  const statements = sent.mock.calls
    .map(([config, values]) => ({ text: config.text, values: config.values ?? values }))
    .filter(({ text }) => /^SELECT .* FROM "public"\."(Cinema|Movie|Show)"/.test(text));
  sent.mockRestore();
  expect(JSON.stringify(answer)).toContain('"id"');
  expect(statements).not.toEqual([]);

  for (const { text, values } of statements) {
    const { rows } = await client.query(`EXPLAIN ANALYZE ${text}`, values);
    const plan = rows.map((row) => row['QUERY PLAN']).join('\n');
    expect(plan).not.toMatch(/Seq Scan|Removed by (Join )?Filter: \d{3}/);
  }
});
