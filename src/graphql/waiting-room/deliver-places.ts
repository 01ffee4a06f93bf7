import { createSourceEventStream, executeSync } from 'graphql';
import type { ExecutionArgs, ExecutionResult } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import type { Place } from '../../domain/waiting-room/outlook.ts';
import { PlaceWatch } from '../../features/waiting-room/place-watch.ts';
import type { Context } from '../context.ts';
import { rootFieldName } from '../live/root-field.ts';
import type { Deliver } from '../live/seat-map-stream.ts';
import type { DirectDelivery } from '../live/share-seat-maps.ts';

type Ending = AsyncIterableIterator<never, undefined>;

/**
 * Writes a customer's `queuePlace` straight to their socket. Through Yoga's iterators each message
 * would leave a chain of promises waiting for the next, which for a crowd burdens the collector.
 */
export function deliverPlaces(): Plugin<Context & DirectDelivery> {
  return {
    onSubscribe({ args, context: { caller, deliver }, setSubscribeFn }) {
      // A partner's key is checked before each result, and its stream must say if that fails.
      if (!deliver || caller?.role !== 'CUSTOMER') return;
      if (rootFieldName(args) !== 'queuePlace') return;
      setSubscribeFn(async (given: ExecutionArgs) => {
        const watch = await createSourceEventStream(given);
        return watch instanceof PlaceWatch
          ? pump(watch, given, deliver)
          : (watch as ExecutionResult);
      });
    },
  };
}

/** The iterator gives no results. It starts the deliveries, and signals their end. */
function pump(watch: PlaceWatch, args: ExecutionArgs, deliver: Deliver): Ending {
  const { schema, document, operationName, variableValues, contextValue } = args;
  const done = { done: true, value: undefined } as const;
  return {
    next: () =>
      new Promise((resolve) => {
        const onPlace = (rootValue: Place | null): void => {
          if (!rootValue) {
            resolve(done);
            return;
          }
          const result = executeSync({
            schema,
            document,
            operationName,
            variableValues,
            contextValue,
            rootValue,
          });
          deliver(JSON.stringify(result), onSent);
        };
        const onSent = (error?: Error | null): void => {
          if (error) watch.leave();
          watch.read(onPlace);
        };
        watch.read(onPlace);
      }),
    return() {
      watch.leave();
      return Promise.resolve(done);
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
