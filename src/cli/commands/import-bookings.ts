import type { Command } from 'commander';
import { formatMoney, type Money } from '../../domain/money.ts';
import { chooseCinema } from '../choose-cinema.ts';
import { withApi } from '../connect.ts';
import {
  DATE_ORDERS,
  dateOrderOption,
  howToApply,
  PROBLEM_FIELDS,
  readUpload,
  sendImport,
  withImportOptions,
  type Checked,
  type ImportOptions,
} from '../import-file.ts';
import { count, example, say } from '../output.ts';

interface Options extends ImportOptions {
  readonly dateOrder?: keyof typeof DATE_ORDERS;
}

interface Report extends Checked {
  readonly createdCount: number;
  readonly unchangedCount: number;
  readonly ticketCount: number;
  readonly showCount: number;
  readonly total: Money;
}

const SELECTION = `... on BookingImport {
  dryRun fingerprint createdCount unchangedCount ticketCount showCount total { amount currency }
  warnings { ${PROBLEM_FIELDS} }
}`;

export function addImportBookings(imports: Command): void {
  const command = imports
    .command('bookings')
    .description('add the tickets that another system sold')
    .argument('<file>', 'a CSV or .xlsx with the columns order, show, seat, ticket type and price')
    .addOption(dateOrderOption())
    .addHelpText('after', example('usher import bookings advance-sales.csv --dry-run'));
  withImportOptions(command).action(importBookings);
}

async function importBookings(path: string, options: Options): Promise<void> {
  const upload = await readUpload(path, options);
  const report = await withApi(async (api) => {
    const { id: cinemaId } = await chooseCinema(api, options.cinema);
    const dateOrder = options.dateOrder && DATE_ORDERS[options.dateOrder];
    const input = { cinemaId, ...upload, dateOrder };
    const request = { mutation: 'importBookings', input, selection: SELECTION };
    return sendImport<Report>(api, request, path, options);
  });
  if (options.json) return;
  const { createdCount, unchangedCount, ticketCount, showCount, total, dryRun } = report;
  say(
    `${count(createdCount, 'booking')} added, ${unchangedCount.toLocaleString('en')} unchanged.`,
    `New: ${count(ticketCount, 'ticket')} for ${count(showCount, 'show')}, worth ${formatMoney(total, 'en')}.`,
    ...(dryRun ? ['This was a dry run: nothing was stored.'] : []),
    ...howToApply(report),
  );
}
