import { InvalidInput } from '../../domain/refusal.ts';
import { nameKey } from '../../domain/seating/labels.ts';

/** Refuses a name that differs from another only in case or spaces, which imports ignore. */
export function nameTaken(
  name: string,
  others: readonly { readonly name: string }[],
  kind: string,
): InvalidInput | null {
  const namesake = others.find((other) => nameKey(other.name) === nameKey(name));
  if (!namesake) return null;
  return new InvalidInput('name', `the cinema already has a ${kind} called ${namesake.name}`);
}
