import type { InputFieldMap, MaybePromise } from '@pothos/core';
import type { Caller } from '../domain/caller.ts';
import type { Refusal } from '../domain/refusal.ts';
import type { Services } from '../features/services.ts';
import { builder, type FieldsOf, type InputFields, type ObjectRef } from './builder.ts';
import { resultOf, type RefusalClass } from './refusals.ts';

interface Mutation<Input, Result> {
  readonly description: string;
  readonly input: {
    readonly description: string;
    readonly fields: (t: InputFields) => FieldsOf<NoInfer<Input>>;
  };
  readonly result: ObjectRef<Result>;
  /** The refusals that have a GraphQL type of their own. Once released, the list must not grow. */
  readonly refusals?: readonly RefusalClass[];
  readonly resolve: (
    services: Services,
    caller: Caller,
    input: Input,
  ) => MaybePromise<NoInfer<Result> | Refusal>;
}

/** Adds `holdSeats(input: HoldSeatsInput!): HoldSeatsResult!`, given the name `holdSeats`. */
export function mutation<Input, Result>(
  name: string,
  { description, input, result, refusals, resolve }: Mutation<Input, Result>,
): void {
  const typeName = name.charAt(0).toUpperCase() + name.slice(1);
  const inputType = builder.inputType<string, InputFieldMap>(`${typeName}Input`, {
    ...input,
    fields: (t) => input.fields(t),
  });
  builder.mutationField(name, (t) =>
    t.field({
      type: resultOf(typeName, result as ObjectRef<unknown>, refusals),
      description,
      args: { input: t.arg({ type: inputType, required: true, description: input.description }) },
      resolve: (_, args, { services, caller }) => resolve(services, caller, args.input as Input),
    }),
  );
}

export const IDEMPOTENCY_KEY = {
  description: 'Makes a retry safe: the same key and input act once, and give the same answer.',
};

export const CHANGES = 'A field that is left out stays as it is. Null clears an optional detail.';
