import { InvalidInput, Refusal } from '../domain/refusal.ts';
import { builder } from './builder.ts';

export const RefusalType = builder.interfaceRef<Refusal>('Refusal').implement({
  description: 'An expected "no". A refused mutation changes nothing.',
  fields: (t) => ({
    code: t.exposeString('code', { description: 'Why, for programs. New codes may be added.' }),
    message: t.exposeString('message', { description: 'Why, in words fit to show a customer.' }),
  }),
});

const RefusedType = builder.objectRef<Refusal>('Refused').implement({
  description: 'A refusal that its code and message explain in full.',
  interfaces: [RefusalType],
});

builder.objectType(InvalidInput, {
  name: 'InvalidInput',
  description: 'INVALID_INPUT: one field of the input is wrong.',
  interfaces: [RefusalType],
  fields: (t) => ({
    field: t.exposeString('field', { description: 'Its path, such as `seats[3].row`.' }),
  }),
});

type Types = typeof builder.$inferSchemaTypes;
type RefusalClass = new (...args: never[]) => Refusal;

/**
 * The union `<name>Result` of a mutation's success and its refusals. `detailed` lists the classes
 * of refusal that have a type of their own, named after the class.
 */
export function resultOf<T>(
  name: string,
  success: PothosSchemaTypes.ObjectRef<Types, T, T>,
  detailed: readonly RefusalClass[] = [],
): PothosSchemaTypes.UnionRef<Types, T | Refusal> {
  const classes = [InvalidInput, ...detailed];
  const union: unknown = builder.unionType(`${name}Result`, {
    description: `The ${success.name}, or why not.`,
    types: [success, RefusedType, ...classes],
    resolveType: (value) => {
      if (!(value instanceof Refusal)) return success.name;
      return classes.find((type) => value instanceof type)?.name ?? RefusedType.name;
    },
  });
  return union as PothosSchemaTypes.UnionRef<Types, T | Refusal>;
}

export const IDEMPOTENCY_KEY = {
  description: 'Makes a retry safe: the same key and input act once, and give the same answer.',
};
