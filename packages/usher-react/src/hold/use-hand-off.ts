import { untilAnswered } from '../client/retry.ts';
import { UsherError } from '../client/usher-error.ts';
import { HandOffHoldDocument } from '../generated/operations.ts';
import { useUsher } from '../provider.tsx';

/** Gives a function that leaves for the hosted checkout with a hold, or rejects with the cause. */
export function useHandOff(): (hold: { readonly id: string }) => Promise<void> {
  const { request } = useUsher();
  return async ({ id }) => {
    const { result } = await untilAnswered(() => request(HandOffHoldDocument, { holdId: id }));
    if ('code' in result) throw new UsherError(result.code, result.message);
    location.assign(result.url);
  };
}
