import SchemaBuilder, { type InputFieldsFromShape } from '@pothos/core';
import { DateTimeISOResolver, LocalDateResolver, SafeIntResolver } from 'graphql-scalars';
import type { Context } from './context.ts';

export const builder = new SchemaBuilder<{
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: {
    ID: { Input: string; Output: string };
    DateTime: { Input: Date; Output: Date };
    Date: { Input: string; Output: string };
    SafeInt: { Input: number; Output: number };
  };
}>({ defaultFieldNullability: false });

export type Types = typeof builder.$inferSchemaTypes;
export type ObjectRef<T> = PothosSchemaTypes.ObjectRef<Types, T, T>;
export type UnionRef<T> = PothosSchemaTypes.UnionRef<Types, T>;
/** The `t` of an input type. */
export type InputFields = PothosSchemaTypes.InputFieldBuilder<Types, 'InputObject'>;
export type FieldsOf<Input> = InputFieldsFromShape<Types, Input, 'InputObject'>;

builder.queryType({ description: 'The catalogue and seat maps need no credentials.' });
builder.mutationType({
  description: 'An expected "no" is a `Refusal` in the result, and changes nothing.',
});
builder.subscriptionType({ description: 'Over graphql-ws, or over server-sent events.' });

builder.addScalarType('DateTime', DateTimeISOResolver, {
  description: 'An instant in RFC 3339. Input needs an offset; output is in UTC.',
  extensions: {},
});
builder.addScalarType('Date', LocalDateResolver, {
  description: 'A calendar day, such as 2027-03-28.',
  extensions: {},
});
builder.addScalarType('SafeInt', SafeIntResolver, {
  description: 'A whole JSON number, up to 2^53 - 1.',
  extensions: {},
});
