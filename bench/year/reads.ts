import { addDays } from '../../src/domain/reports/trading-day.ts';
import { sql } from '../../test/support/postgres.ts';
import { settingsFor } from '../support/cinema.ts';
import { rounded } from '../support/figures.ts';
import { compareReads, type Reader, type Reads } from '../support/growth.ts';
import { releaseScript } from '../support/release.ts';
import { startServer } from '../support/server-process.ts';
import { REFUNDS_OWED, type Seeded } from './seed.ts';

/** As many as the till asks for. */
const PAGE = 50;
const FIGURES = 'admissions gross tax';

export async function compareStaffReads(small: Seeded, large: Seeded): Promise<void> {
  async function start(script: string, databaseUrl: string, reads: Reads): Promise<Reader> {
    return { server: await startServer(script, settingsFor(databaseUrl)), reads };
  }
  const [ofSmall, ofLarge] = [await staffReads(small.upgraded), await staffReads(large.upgraded)];
  await compareReads('Reading bookings', {
    [rounded(small.bookings)]: await start('scripts/start.js', small.upgraded, ofSmall.all),
    [rounded(large.bookings)]: await start('scripts/start.js', large.upgraded, ofLarge.all),
    'The release with as many': await start(releaseScript(), large.released, ofLarge.released),
  });
}

/** What staff read of a seeded database. Each answer is checked against a plain query. */
async function staffReads(databaseUrl: string): Promise<{ released: Reads; all: Reads }> {
  const one = async (query: string) => (await sql(databaseUrl, query))[0];
  const { cinemaId, movieId, toDate } = await one(`
    SELECT "cinemaId", "movieId", max("localDate") FILTER (WHERE "startsAt" < now()) AS "toDate"
    FROM "Show" GROUP BY 1, 2 ORDER BY count(*) DESC LIMIT 1`);
  const cinema = `cinemaId: "${cinemaId}"`;

  /** The page must begin with the newest booking that meets the condition. */
  async function search(text: string | null, condition: string): Promise<Reads[string]> {
    const newest = await one(`
      SELECT number FROM "Booking" b JOIN "Hold" h ON (h."showId", h.id) = (b."showId", b."holdId")
      WHERE ${condition} ORDER BY b."createdAt" DESC, b.id DESC LIMIT 1`);
    return {
      query: `{ bookings(first: ${PAGE}, filter: { ${cinema}, search: ${JSON.stringify(text)} }) {
        nodes { number seats { label } } } }`,
      expected: new RegExp(`"nodes":\\[${newest ? `{"number":"${newest.number}"` : ']'}`),
    };
  }
  const words = (...all: string[]) =>
    search(all.join(' '), all.map((word) => `"contactEmail" ILIKE '%${word}%'`).join(' AND '));
  const seat = (label: string) =>
    search(label, `seats @> '[{"label": "${label}"}]' OR "contactEmail" ILIKE '%${label}%'`);
  const { number } = await one('SELECT number FROM "Booking" ORDER BY "createdAt" LIMIT 1');

  async function report(days: number, film?: string): Promise<Reads[string]> {
    const fromDate = addDays(toDate, 1 - days);
    const { count } = await one(`
      SELECT count(*) FROM "Ticket" JOIN "Show" s ON s.id = "showId" WHERE "canceledAt" IS NULL
        AND "localDate" BETWEEN '${fromDate}' AND '${toDate}' ${film ? `AND "movieId" = '${film}'` : ''}`);
    const period = `${cinema}, fromDate: "${fromDate}", toDate: "${toDate}"`;
    return {
      query: film
        ? `{ boxOfficeReturn(${period}, movieId: "${film}") {
            total { ${FIGURES} } lines { show { startsAt } ticketType unitPrice ${FIGURES} } } }`
        : `{ salesReport(${period}) { total { ${FIGURES} }
            movies { movie { title } shows { show { startsAt } figures { ${FIGURES} } } } } }`,
      expected: new RegExp(`"total":{"admissions":${count},`),
    };
  }

  const released = {
    'The newest bookings': await search(null, 'true'),
    'A booking by its number': await search(number, `number = '${number}'`),
    'The commonest surname': await words('Smith'),
    'A surname of one in 140': await words('Khan'),
    'A rare surname': await words('Alwickal'),
    'A seat that every show sells': await seat('G10'),
    'A seat that one show in 16 sells': await seat('L10'),
    'What is unsettled': {
      query: `{ unsettled(${cinema}) { payments { id } refunds { id } } }`,
      expected: new RegExp(`"refunds":\\[({"id":"[^"]+"},?){${REFUNDS_OWED}}]`),
    },
    "A day's sales report": await report(1),
    'A 93-day sales report': await report(93),
  };
  // The release looks for words only side by side, and has no return.
  const all = {
    ...released,
    'The commonest whole name': await words('David', 'Smith'),
    'Two common words that nobody has together': await words('gmail', 'hotmail'),
    "A 93-day distributor's return": await report(93, movieId),
  };
  return { released, all };
}
