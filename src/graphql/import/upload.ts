import { builder, type InputFields } from '../builder.ts';

const FileFormatType = builder.enumType('FileFormat', {
  description: "What an import's `file` holds.",
  values: {
    TEXT: { description: "The file's text." },
    XLSX: { description: 'An .xlsx workbook, in base64.' },
  },
});

const DateOrderType = builder.enumType('DateOrder', {
  description: 'How to read a date such as 01/02/2027.',
  values: {
    DAY_FIRST: { description: 'As 1 February.' },
    MONTH_FIRST: { description: 'As 2 January.' },
  },
});

export const DATE_ORDER = {
  type: DateOrderType,
  description: "If the file's dates do not show it.",
};

/** What every import takes beside its `file`. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Pothos infers the input from it
export const uploadFields = (t: InputFields) => ({
  format: t.field({ type: FileFormatType, description: 'TEXT if left out.' }),
  dryRun: t.boolean({
    defaultValue: false,
    description: 'Reports what would change, and changes nothing.',
  }),
  expectedFingerprint: t.string({
    description:
      "A dry run's `fingerprint`. EDITED_MEANWHILE if the import would do anything else.",
  }),
});
