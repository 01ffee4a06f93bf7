import type { Command } from 'commander';
import { stringify } from 'csv-stringify/sync';
import { DateTime } from 'luxon';
import type { Api } from '../api.ts';
import { BOOKING_FIELDS, bookingColumns, type Booking } from '../booking-rows.ts';
import { chooseCinema, cinemaOption } from '../choose-cinema.ts';
import { withApi } from '../connect.ts';
import { day, requireInOrder, type Days } from '../days.ts';
import { BYTE_ORDER_MARK, count, example, plain, saveFile, say, withProgress } from '../output.ts';

interface Options extends Days {
  readonly cinema?: string;
  readonly output?: string;
}

interface Page {
  readonly nodes: readonly Booking[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

const PAGE = `query ($filter: BookingFilter, $after: String) {
  bookings(filter: $filter, first: 100, after: $after) {
    nodes { ${BOOKING_FIELDS} }
    pageInfo { hasNextPage endCursor }
  }
}`;

export function addExportBookings(exports: Command): void {
  exports
    .command('bookings')
    .description("write a cinema's bookings as CSV, newest first")
    .addOption(cinemaOption())
    .option('--from <date>', 'only those made on this day or later', day)
    .option('--to <date>', 'only those made on this day or earlier', day)
    .option('--output <file>', 'instead of standard output')
    .addHelpText(
      'after',
      example('usher export bookings --from 2027-01-01 --to 2027-01-31 --output january.csv'),
    )
    .action(exportBookings);
}

function exportBookings({ from, to, output, ...options }: Options): Promise<void> {
  requireInOrder({ from, to });
  return withApi(async (api) => {
    const cinema = await chooseCinema(api, options.cinema);
    const midnight = (date: string, days: number): Date =>
      DateTime.fromISO(date, { zone: cinema.timeZone }).plus({ days }).startOf('day').toJSDate();
    const filter = {
      cinemaId: cinema.id,
      createdFrom: from && midnight(from, 0),
      createdBefore: to && midnight(to, 1),
    };
    const columns = bookingColumns(cinema);
    let written = 0;

    async function* csv(): AsyncGenerator<string> {
      yield (output ? BYTE_ORDER_MARK : '') + stringify([Object.keys(columns)]);
      for await (const bookings of pagesOf(api, filter)) {
        const rows = bookings.map((booking) => Object.values(columns).map((cell) => cell(booking)));
        written += rows.length;
        yield stringify(rows, { escape_formulas: true });
      }
    }

    if (output) {
      await withProgress(() => `Exported ${count(written, 'booking')}`, saveFile(output, csv()));
      say(`Wrote ${count(written, 'booking')} to ${output}.`);
    } else {
      for await (const text of csv()) {
        process.stdout.write(process.stdout.isTTY ? plain(text) : text);
      }
    }
  });
}

async function* pagesOf(api: Api, filter: object): AsyncGenerator<readonly Booking[]> {
  let page: Page | undefined;
  do {
    const after = page?.pageInfo.endCursor;
    page = (await api.query<{ bookings: Page }>(PAGE, { filter, after })).bookings;
    yield page.nodes;
  } while (page.pageInfo.hasNextPage);
}
