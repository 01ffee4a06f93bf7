import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import { ServiceError } from '../domain/service-error.ts';
import type { Context } from '../graphql/context.ts';
import type { Deliver } from '../graphql/live/seat-map-stream.ts';
import type { DirectDelivery } from '../graphql/live/share-seat-maps.ts';

/**
 * A subscription outlives the check that let it start, so a key or a session is checked before each
 * result.
 */
export function recheckKeys<C extends Context & DirectDelivery>(
  identify: (context: C) => Promise<unknown>,
): Plugin<C> {
  return {
    onSubscribe({ context }) {
      const { caller, deliver } = context;
      if (!caller || caller.role === 'CUSTOMER') return;
      // A socket's seat maps bypass `onNext`, and a till-only show's must not reach a leaver.
      if (deliver) {
        Object.assign(context, { deliver: checked(deliver, () => identify(context)) });
      }
      return {
        onSubscribeResult({ result }) {
          if (!isAsyncIterable(result)) return;
          return {
            async onNext() {
              await identify(context);
            },
          };
        },
      };
    },
  };
}

/** Only a refusal ends the stream. A till must not lose its map because the database was slow. */
function checked(deliver: Deliver, check: () => Promise<unknown>): Deliver {
  return (json, onSent) => {
    void check().then(
      () => deliver(json, onSent),
      (error: unknown) => {
        if (error instanceof ServiceError && error.code === 'UNAUTHENTICATED') onSent(error);
        else deliver(json, onSent);
      },
    );
  };
}
