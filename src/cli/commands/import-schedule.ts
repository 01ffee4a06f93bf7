import { Option, type Command } from 'commander';
import { readAmount } from '../amounts.ts';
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
import { aligned, count, example, say } from '../output.ts';

interface Options extends ImportOptions {
  readonly price?: string;
  readonly dateOrder?: keyof typeof DATE_ORDERS;
  readonly dropMissing?: true;
  readonly moveSold?: true;
  readonly keepPrices?: true;
}

interface Listing {
  readonly date: string;
  readonly time: string;
  readonly hallName: string;
  readonly movieTitle: string;
  readonly isDraft: boolean;
}

interface Change extends Listing {
  readonly before: Listing | null;
  readonly kind: keyof typeof SIGNS;
  readonly reference: string | null;
  readonly changed: readonly string[];
}

interface Report extends Checked {
  readonly createdCount: number;
  readonly updatedCount: number;
  readonly droppedCount: number;
  readonly unchangedCount: number;
  readonly pastCount: number;
  readonly newMovieTitles: readonly string[];
  readonly changes: readonly Change[];
}

const SIGNS = { CREATE: '+', UPDATE: '~', DROP: '-' };
/** How many changes a real import prints. A dry run prints all that the API gives. */
const MAX_CHANGES_AFTER_IMPORT = 20;
const LISTING = 'hallName movieTitle date time isDraft';
const SELECTION = `... on ScheduleImport {
  dryRun fingerprint createdCount updatedCount droppedCount unchangedCount pastCount newMovieTitles
  warnings { ${PROBLEM_FIELDS} }
  changes { kind line showId reference ${LISTING} changed before { ${LISTING} } }
}`;

export function addImportSchedule(imports: Command): void {
  const command = imports
    .command('schedule')
    .description('add and update shows, all or none')
    .argument(
      '<file>',
      'a CSV or .xlsx with the columns reference, hall, title, runtime, date and time',
    )
    .option('--price-list <name>', 'for rows that give no price')
    .addOption(new Option('--price <amount>', 'or one price for every seat').conflicts('priceList'))
    .addOption(dateOrderOption())
    .option(
      '--drop-missing',
      "cancel unsold shows that the file lacks, in the file's halls and days",
    )
    .option('--move-sold', 'let shows with sales move to another time')
    .option('--keep-prices', 'price only new shows, and leave the others their own')
    .addHelpText(
      'after',
      example('usher import schedule week-12.csv --price-list Evening --dry-run'),
    );
  withImportOptions(command).action(importSchedule);
}

async function importSchedule(path: string, options: Options): Promise<void> {
  const { priceList: priceListName, dropMissing, moveSold, keepPrices } = options;
  const upload = await readUpload(path, options);
  const report = await withApi(async (api) => {
    const { id: cinemaId, currency } = await chooseCinema(api, options.cinema);
    const price = options.price === undefined ? null : readAmount(options.price, currency);
    const dateOrder = options.dateOrder && DATE_ORDERS[options.dateOrder];
    const input = {
      cinemaId,
      ...upload,
      price,
      priceListName,
      dateOrder,
      dropMissing,
      moveSold,
      keepPrices,
    };
    return sendImport<Report>(
      api,
      { mutation: 'importSchedule', input, selection: SELECTION },
      path,
      options,
    );
  });
  if (options.json) return;
  say(...changesIn(report), ...summaryOf(report), ...howToApply(report));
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
    listed.map((change) => [
      SIGNS[change.kind],
      ...cellsOf(change),
      change.reference ?? '',
      whatIsNew(change),
    ]),
  );
  const unlisted = createdCount + updatedCount + droppedCount - listed.length;
  return unlisted > 0 ? [...lines, `… and ${count(unlisted, 'more show')}`] : lines;
}

function cellsOf({ date, time, hallName, movieTitle, isDraft }: Listing): string[] {
  return [`${date} ${time}`, hallName, isDraft ? `${movieTitle} (draft)` : movieTitle];
}

function whatIsNew({ before, changed, ...after }: Change): string {
  if (!before) return '';
  const replaced = cellsOf(before).filter((cell, index) => cell !== cellsOf(after)[index]);
  return `new ${changed.join(', ')}${replaced.length > 0 ? `; was ${replaced.join(', ')}` : ''}`;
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
