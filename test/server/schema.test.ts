import { readFileSync } from 'node:fs';
import {
  type GraphQLNamedType,
  isEnumType,
  isUnionType,
  lexicographicSortSchema,
  printSchema,
} from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '../../src/graphql/schema.ts';

function partsOf(type: GraphQLNamedType) {
  const fields = 'getFields' in type ? Object.values(type.getFields()) : [];
  const members = isEnumType(type) ? type.getValues() : fields;
  return members.flatMap((member) =>
    [member, ...(member.args ?? [])].map(({ name, description }, index) => ({
      name: `${type.name}.${member.name}${index > 0 ? `(${name})` : ''}`,
      description,
    })),
  );
}

test('schema.graphql is what `npm run schema` would print', () => {
  const printed = `${printSchema(lexicographicSortSchema(schema))}\n`;
  expect(readFileSync('schema.graphql', 'utf8')).toBe(printed);
});

test('every type, field, argument and enum value has a description', () => {
  const undescribed = Object.values(schema.getTypeMap())
    .filter((type) => !type.name.startsWith('__'))
    .flatMap((type) => [type, ...partsOf(type)])
    .filter((part) => !part.description?.trim());
  expect(undescribed.map((part) => part.name)).toEqual([]);
});

// GraphQL refuses an operation that selects two fields of one name and different types.
test("a result's `code` or `message` can be selected beside its refusals'", () => {
  const clashing = Object.values(schema.getTypeMap())
    .filter(isUnionType)
    .flatMap((union) => union.getTypes())
    .filter((member) => {
      const { code, message } = member.getFields();
      return [code, message].some((field) => field && String(field.type) !== 'String!');
    });
  expect(clashing.map((member) => member.name)).toEqual([]);
});
