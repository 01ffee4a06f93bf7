import { createShows, LABELS, mutate } from './support/cinema.ts';
import { copyShow, dateOfCopy } from './support/copy-show.ts';
import { compareGrowth, type Reads } from './support/growth.ts';

const page = (filter: string): Reads[string] => ({
  query: `{ shows(filter: { ${filter} }, first: 50) {
    nodes { id startsAt availableSeatCount movie { title } hall { name cinema { name } } }
  } }`,
  expected: /("availableSeatCount":290.*?){50}/,
});

/** A page of 50 shows with their availability, each with ten seats taken. */
export function benchListing(newDatabase: () => Promise<string>): Promise<void> {
  return compareGrowth('Listing shows', newDatabase, 10_000, async (url, databaseUrl, count) => {
    const [showId = ''] = await createShows(url, 1);
    await mutate(url, 'holdSeats', 'Hold', { showId, seats: LABELS.slice(0, 10) });
    await copyShow(databaseUrl, showId, count);
    return {
      'The first page': page(''),
      'From a date in the middle': page(`fromDate: "${dateOfCopy(count / 2)}"`),
    };
  });
}
