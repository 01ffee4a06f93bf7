import { InvalidFile } from '../../domain/import/problems.ts';
import {
  importGiftCards,
  type GiftCardImport,
} from '../../features/gift-cards/import-gift-cards.ts';
import { builder } from '../builder.ts';
import { CINEMA_ID } from '../ids.ts';
import { addReportFields } from '../import/report.ts';
import { uploadFields } from '../import/upload.ts';
import { MoneyType } from '../money.ts';
import { mutation } from '../mutation.ts';

const GiftCardImportType = builder.objectRef<GiftCardImport>('GiftCardImport').implement({
  description: 'What importing gift cards has changed or, in a dry run, would change.',
  fields: (t) => ({
    createdCount: t.exposeInt('createdCount', { description: 'New cards.' }),
    unchangedCount: t.exposeInt('unchangedCount', { description: 'Cards imported before.' }),
    emptyCount: t.exposeInt('emptyCount', { description: 'Cards left out for having no balance.' }),
    total: t.expose('total', { type: MoneyType, description: "The new cards' balances." }),
  }),
});
addReportFields(GiftCardImportType);

mutation('importGiftCards', {
  description: "Brings in an old system's cards, with their codes. Safe to repeat. For managers.",
  input: {
    description: 'A list of balances.',
    fields: (t) => ({
      cinemaId: t.id(CINEMA_ID),
      file: t.string({
        required: true,
        description: 'A table with the columns "code" and "balance".',
      }),
      ...uploadFields(t),
    }),
  },
  result: GiftCardImportType,
  refusals: [InvalidFile],
  resolve: importGiftCards,
});
