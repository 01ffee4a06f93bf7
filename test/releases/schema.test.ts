import { buildSchema, findBreakingChanges, findDangerousChanges, printSchema } from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '../../src/graphql/schema.ts';
import { RELEASES } from './releases.ts';

/** A client's cache drops a union member that is new to it, so later refusals come as `Refused`. */
const ALSO_BREAKING = ['TYPE_ADDED_TO_UNION', 'ARG_DEFAULT_VALUE_CHANGE'];
const TODAY = printSchema(schema);

function breaksBetween(older: string, newer: string) {
  const schemas = [buildSchema(older), buildSchema(newer)] as const;
  return [
    ...findBreakingChanges(...schemas),
    ...findDangerousChanges(...schemas).filter(({ type }) => ALSO_BREAKING.includes(type)),
  ].map(({ description }) => description);
}

test.each(RELEASES)('the schema breaks no client of $version', ({ read }) => {
  expect(breaksBetween(read('schema.graphql'), TODAY)).toEqual([]);
});

test('a lost field, a new required input and a new kind of result are each a break', () => {
  const changed = `${TODAY.replace('expiresInSeconds: Int!', 'secondsLeft: Int!')}
    extend input HoldSeatsInput { age: Int!, wish: String }
    extend union ReleaseHoldResult = SingleGap`;
  expect(breaksBetween(TODAY, changed).sort()).toEqual([
    'A required field age on input type HoldSeatsInput was added.',
    'Hold.expiresInSeconds was removed.',
    'SingleGap was added to union type ReleaseHoldResult.',
  ]);
});
