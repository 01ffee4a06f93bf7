import { InvalidFile } from '../../domain/import/problems.ts';
import { findCodeCounts } from '../../features/codes/find-discounts.ts';
import { importMembers, type MemberImport } from '../../features/codes/import-members.ts';
import { builder } from '../builder.ts';
import { DISCOUNT_ID } from '../ids.ts';
import { addReportFields } from '../import/report.ts';
import { DATE_ORDER, uploadFields } from '../import/upload.ts';
import { mutation } from '../mutation.ts';
import { DiscountType } from './discount.ts';

const MemberImportType = builder.objectRef<MemberImport>('MemberImport').implement({
  description: 'What importing members has changed or, in a dry run, would change.',
  fields: (t) => ({
    createdCount: t.exposeInt('createdCount', { description: 'New members.' }),
    updatedCount: t.exposeInt('updatedCount', { description: 'Members with another end date.' }),
    unchangedCount: t.exposeInt('unchangedCount', { description: 'Members as they were.' }),
    droppedCount: t.exposeInt('droppedCount', {
      description: 'Members that `dropMissing` removes.',
    }),
  }),
});
addReportFields(MemberImportType);

builder.objectField(DiscountType, 'memberCount', (t) =>
  t.int({
    description: 'How many membership numbers are its codes, ended ones included.',
    resolve: async ({ id }, _, { find }) => (await find(findCodeCounts, id))?.MEMBER ?? 0,
  }),
);

mutation('importMembers', {
  description: "Makes membership numbers a discount's codes. Safe to repeat. For managers.",
  input: {
    description: 'A list of members.',
    fields: (t) => ({
      discountId: t.id(DISCOUNT_ID),
      file: t.string({
        required: true,
        description: 'A table with the columns "membership number" and "end date".',
      }),
      dateOrder: t.field(DATE_ORDER),
      dropMissing: t.boolean({ description: 'Removes the members that the file does not list.' }),
      ...uploadFields(t),
    }),
  },
  result: MemberImportType,
  refusals: [InvalidFile],
  resolve: importMembers,
});
