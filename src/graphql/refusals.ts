import { GraphQLError } from 'graphql';
import { InvalidInput, Refusal } from '../domain/refusal.ts';
import { wordRefusal } from '../messages/words.ts';
import { builder, type ObjectRef, type UnionRef } from './builder.ts';
import { LANGUAGE } from './languages/argument.ts';

export const RefusalType = builder.interfaceRef<Refusal>('Refusal').implement({
  description: 'An expected "no". A refused mutation changes nothing.',
  fields: (t) => ({
    code: t.exposeString('code', { description: 'Why, for programs. New codes may be added.' }),
    message: t.string({
      description: 'Why, in words fit to show a customer.',
      args: {
        plain: t.arg.boolean({
          description:
            "Leaves out ids and the wrong field's name, for a form that shows it beside the field.",
        }),
        language: t.arg.string(LANGUAGE),
      },
      resolve: (refusal, { plain, language }) =>
        wordRefusal(refusal, { plain: plain ?? false, language }),
    }),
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

export type RefusalClass = new (...args: never) => Refusal;

/**
 * The union `<name>Result` of a mutation's success and its refusals. `detailed` lists the classes
 * of refusal that have a type of their own, named after the class.
 */
export function resultOf<T>(
  name: string,
  success: ObjectRef<T>,
  detailed: readonly RefusalClass[] = [],
): UnionRef<T | Refusal> {
  const classes = [InvalidInput, ...detailed];
  const union: unknown = builder.unionType(`${name}Result`, {
    description: `The ${success.name}, or why not.`,
    types: [success, RefusedType, ...classes],
    resolveType: (value) => {
      if (!(value instanceof Refusal)) return success.name;
      return classes.find((type) => value instanceof type)?.name ?? RefusedType.name;
    },
  });
  return union as UnionRef<T | Refusal>;
}

/** A query has no union to carry a refusal, so wrong arguments are a top-level error. */
export function orError<T>(result: T | InvalidInput): T {
  if (!(result instanceof InvalidInput)) return result;
  const { code, field } = result;
  throw new GraphQLError(wordRefusal(result), { extensions: { code, field } });
}
