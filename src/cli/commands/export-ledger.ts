import type { Command } from 'commander';
import { chooseCinema, cinemaOption } from '../choose-cinema.ts';
import { withApi } from '../connect.ts';
import { BYTE_ORDER_MARK, example, plain, saveFile, say } from '../output.ts';

interface Options {
  readonly cinema?: string;
  readonly output?: string;
}

const QUERY = `query ($cinemaId: ID!, $month: String!) {
  ledgerCsv(cinemaId: $cinemaId, month: $month)
}`;

export function addExportLedger(exports: Command): void {
  exports
    .command('ledger')
    .description("write the payments and refunds of a month's cash-ups as CSV")
    .argument('<month>', 'such as 2027-01')
    .addOption(cinemaOption())
    .option('--output <file>', 'instead of standard output')
    .addHelpText('after', example('usher export ledger 2027-01 --output january.csv'))
    .action(exportLedger);
}

async function exportLedger(month: string, { cinema, output }: Options): Promise<void> {
  const { ledgerCsv } = await withApi(async (api) => {
    const { id: cinemaId } = await chooseCinema(api, cinema);
    return api.query<{ ledgerCsv: string }>(QUERY, { cinemaId, month });
  });
  if (output) {
    await saveFile(output, [BYTE_ORDER_MARK, ledgerCsv]);
    say(`Wrote the ledger of ${month} to ${output}.`);
  } else {
    process.stdout.write(process.stdout.isTTY ? plain(ledgerCsv) : ledgerCsv);
  }
}
