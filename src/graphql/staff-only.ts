import type { GraphQLResolveInfo } from 'graphql';
import { may, type Caller, type Permission } from '../domain/caller.ts';
import { ServiceError } from '../domain/service-error.ts';

/** Ends the description of a field that `authorizeField` guards. */
export const STAFF_ONLY =
  'STAFF ONLY: anyone else gets an error, and since the field cannot be null, loses the answer around it. Leave it out, or use `@include`.';

/**
 * Guards a field that was released as non-null on a type that others may read. Its error takes the
 * surrounding answer with it, so the error says which field to leave out. New fields answer null.
 */
export function authorizeField(
  caller: Caller,
  permission: Permission,
  cinemaId: string,
  { parentType, fieldName }: GraphQLResolveInfo,
): void {
  if (may(caller, permission, cinemaId)) return;
  throw new ServiceError(
    caller ? 'FORBIDDEN' : 'UNAUTHENTICATED',
    `${parentType.name}.${fieldName} needs a staff key that may read it in this cinema. Leave the field out to get the rest of the answer.`,
  );
}
