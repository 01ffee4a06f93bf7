import { readLedgerCsv } from '../../features/reports/ledger-csv.ts';
import { builder } from '../builder.ts';
import { CINEMA_ID } from '../ids.ts';
import { orError } from '../refusals.ts';

/** As much as a list of a busy month's entries would cost. */
const WORK = 500_000;

builder.queryField('ledgerCsv', (t) =>
  t.string({
    description: "A CSV file with a row for each entry in a month's cash-ups. For managers.",
    extensions: { cost: { work: () => WORK } },
    args: {
      cinemaId: t.arg.id(CINEMA_ID),
      month: t.arg.string({ required: true, description: 'Such as 2027-03.' }),
    },
    resolve: async (_, query, { services, caller }) =>
      orError(await readLedgerCsv(services, caller, query)),
  }),
);
