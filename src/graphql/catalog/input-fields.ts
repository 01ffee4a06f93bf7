import type { builder } from '../builder.ts';

/** The `t` of an input type, for the fields that a create input and an update input share. */
export type InputFields = PothosSchemaTypes.InputFieldBuilder<
  typeof builder.$inferSchemaTypes,
  'InputObject'
>;

export const CHANGES = 'A field that is left out stays as it is. Null clears an optional detail.';
