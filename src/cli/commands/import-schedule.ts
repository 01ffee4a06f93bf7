import { Option, type Command } from 'commander';
import type { Problem } from '../../domain/import/problems.ts';
import { readAmount } from '../amounts.ts';
import { chooseCinema } from '../choose-cinema.ts';
import { withApi } from '../connect.ts';
import {
  describeProblems,
  readText,
  sendImport,
  withImportOptions,
  type ImportOptions,
} from '../import-file.ts';
import { aligned, count, example, say, warn } from '../output.ts';

interface Options extends ImportOptions {
  readonly price?: string;
  readonly dateOrder?: keyof typeof DATE_ORDERS;
  readonly dropMissing?: true;
  readonly moveSold?: true;
}

interface Change {
  readonly date: string;
  readonly time: string;
  readonly hallName: string;
  readonly movieTitle: string;
  readonly kind: keyof typeof SIGNS;
  readonly reference: string | null;
  readonly changed: readonly string[];
}

interface Report {
  readonly createdCount: number;
  readonly updatedCount: number;
  readonly droppedCount: number;
  readonly unchangedCount: number;
  readonly pastCount: number;
  readonly dryRun: boolean;
  readonly newMovieTitles: readonly string[];
  readonly changes: readonly Change[];
  readonly warnings: readonly Problem[];
}

const DATE_ORDERS = { 'day-first': 'DAY_FIRST', 'month-first': 'MONTH_FIRST' };
const SIGNS = { CREATE: '+', UPDATE: '~', DROP: '-' };
/** A dry run is there to be read, so it lists all that the API gives. */
const MAX_CHANGES_AFTER_IMPORT = 20;
const SELECTION = `... on ScheduleImport {
  dryRun createdCount updatedCount droppedCount unchangedCount pastCount newMovieTitles warnings { line column message }
  changes { kind line showId reference hallName movieTitle date time changed }
}`;

export function addImportSchedule(imports: Command): void {
  const command = imports
    .command('schedule')
    .description('add and update shows, all or none')
    .argument('<file>', 'a CSV with the columns reference, hall, title, runtime, date and time')
    .option('--price-list <name>', 'for rows that give no price')
    .addOption(new Option('--price <amount>', 'or one price for every seat').conflicts('priceList'))
    .addOption(
      new Option('--date-order <order>', 'of dates such as 01/02/2027').choices(
        Object.keys(DATE_ORDERS),
      ),
    )
    .option(
      '--drop-missing',
      "cancel unsold shows that the file lacks, in the file's halls and days",
    )
    .option('--move-sold', 'let shows with sales move to another time')
    .addHelpText(
      'after',
      example('usher import schedule week-12.csv --price-list Evening --dry-run'),
    );
  withImportOptions(command).action(importSchedule);
}

async function importSchedule(path: string, options: Options): Promise<void> {
  const { priceList: priceListName, dropMissing, moveSold, dryRun } = options;
  const file = await readText(path, options.encoding);
  const report = await withApi(async (api) => {
    const { id: cinemaId, currency } = await chooseCinema(api, options.cinema);
    const price = options.price === undefined ? null : readAmount(options.price, currency);
    const dateOrder = options.dateOrder && DATE_ORDERS[options.dateOrder];
    const input = {
      cinemaId,
      file,
      price,
      priceListName,
      dateOrder,
      dropMissing,
      moveSold,
      dryRun,
    };
    return sendImport<Report>(
      api,
      { mutation: 'importSchedule', input, selection: SELECTION },
      path,
      options,
    );
  });
  if (options.json) return;
  if (report.warnings.length > 0) warn(...describeProblems(path, report.warnings));
  say(...changesIn(report), ...summaryOf(report));
}

function changesIn({
  changes,
  dryRun,
  createdCount,
  updatedCount,
  droppedCount,
}: Report): string[] {
  const listed = dryRun ? changes : changes.slice(0, MAX_CHANGES_AFTER_IMPORT);
  const lines = aligned(
    listed.map(({ kind, date, time, hallName, movieTitle, reference, changed }) => [
      SIGNS[kind],
      `${date} ${time}`,
      hallName,
      movieTitle,
      reference ?? '',
      changed.length > 0 ? `new ${changed.join(', ')}` : '',
    ]),
  );
  const unlisted = createdCount + updatedCount + droppedCount - listed.length;
  return unlisted > 0 ? [...lines, `… and ${count(unlisted, 'more show')}`] : lines;
}

function summaryOf({ dryRun, newMovieTitles, pastCount, ...shows }: Report): string[] {
  return [
    newMovieTitles.length > 0 &&
      `${count(newMovieTitles.length, 'new film')}: ${newMovieTitles.join('; ')}`,
    `${count(shows.createdCount, 'show')} added, ${shows.updatedCount} changed, ${shows.droppedCount} dropped, ${shows.unchangedCount} unchanged.`,
    pastCount > 0 && `Skipped ${count(pastCount, 'row')} in the past.`,
    dryRun && 'This was a dry run: nothing was stored.',
  ].filter((line) => line !== false);
}
