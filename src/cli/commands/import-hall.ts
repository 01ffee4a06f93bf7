import type { Command } from 'commander';
import type { SeatChanges } from '../../domain/import/seat-changes.ts';
import type { Seat } from '../../domain/seating/seat.ts';
import { chooseCinema } from '../choose-cinema.ts';
import { withApi } from '../connect.ts';
import { drawHall } from '../draw-hall.ts';
import {
  howToApply,
  PROBLEM_FIELDS,
  readUpload,
  sendImport,
  withImportOptions,
  type Checked,
  type ImportOptions,
} from '../import-file.ts';
import { count, example, say } from '../output.ts';

interface Report extends SeatChanges, Checked {
  readonly isNew: boolean;
  readonly seats: readonly Omit<Seat, 'index'>[];
  readonly keptShows: readonly { readonly id: string }[];
}

const MAX_LABELS_NAMED = 20;
const SELECTION = `... on HallImport {
  dryRun fingerprint warnings { ${PROBLEM_FIELDS} }
  isNew hall { id } added removed changed keptShows { id }
  seats { label section row number x y category access group }
}`;

export function addImportHall(imports: Command): void {
  const command = imports
    .command('hall')
    .description('add a hall or replace its seats, and draw it')
    .argument(
      '<file>',
      'a CSV or .xlsx of seats, a pretix seating plan, or rows like "A: 1-8 _ 9-12"',
    )
    .requiredOption('--name <name>', "the hall's name")
    .option('--price-list <name>', "for categories that the hall's shows have no price for")
    .addHelpText('after', example('usher import hall screen-1.csv --name "Screen 1" --dry-run'));
  withImportOptions(command).action(importHall);
}

async function importHall(path: string, options: ImportOptions & { name: string }): Promise<void> {
  const { name, priceList: priceListName } = options;
  const upload = await readUpload(path, options);
  const report = await withApi(async (api) => {
    const { id: cinemaId } = await chooseCinema(api, options.cinema);
    const input = { ...upload, cinemaId, name, priceListName };
    return sendImport<Report>(
      api,
      { mutation: 'importHall', input, selection: SELECTION },
      path,
      options,
    );
  });
  if (options.json) return;
  say(...drawHall(report.seats.map((seat, index) => ({ ...seat, index }))), '');
  say(...summaryOf(name, report), ...howToApply(report));
}

function summaryOf(name: string, report: Report): string[] {
  const { dryRun, isNew, seats, keptShows } = report;
  const size = count(seats.length, 'seat');
  if (isNew) return [`${dryRun ? 'Would add' : 'Added'} ${name}, with ${size}.`];

  const changes = (['added', 'removed', 'changed'] as const)
    .filter((kind) => report[kind].length > 0)
    .map((kind) => {
      const labels = report[kind];
      const more = labels.length > MAX_LABELS_NAMED ? ', …' : '';
      return `  ${count(labels.length, 'seat')} ${kind}: ${labels.slice(0, MAX_LABELS_NAMED).join(', ')}${more}`;
    });
  if (changes.length === 0) return [`${name} already has these ${size}.`];
  const kept = `  The earlier seats stay for ${count(keptShows.length, 'show')} with sales.`;
  return [
    `${dryRun ? 'Would give' : 'Gave'} ${name} ${size}.`,
    ...changes,
    ...(keptShows.length > 0 ? [kept] : []),
  ];
}
