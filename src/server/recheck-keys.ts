import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import type { Context } from '../graphql/context.ts';

/** A subscription outlives the check that let it start, so a key is checked before each result. */
export function recheckKeys<C extends Context>(
  identify: (context: C) => Promise<unknown>,
): Plugin<C> {
  return {
    onSubscribe({ context }) {
      if (!context.caller || context.caller.role === 'CUSTOMER') return;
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
