import { createSourceEventStream, getOperationAST, Kind } from 'graphql';
import type { DocumentNode, ExecutionArgs, ExecutionResult, SelectionSetNode } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import type { SeatMapUpdate } from '../../features/live/seat-map.ts';
import { Watch } from '../../features/live/watch.ts';
import type { Services } from '../../features/services.ts';
import { noSuchShow } from './seat-map.ts';
import { SharedResults, type MaskError, type ResultOf } from './shared-results.ts';

export interface DirectDelivery {
  /** Writes a result's JSON to the client. Resolves once it has left, to false if it cannot. */
  readonly deliver?: (json: string) => Promise<boolean>;
}

/** Yoga asks a result's `stringify` for its JSON. */
type Results = AsyncIterableIterator<ExecutionResult & { stringify: () => string }>;

/** Runs `seatMap` with shared execution, and leaves every other subscription to Yoga. */
export function shareSeatMaps(services: Services, maskError: MaskError): Plugin<DirectDelivery> {
  const shared = new SharedResults(services, maskError);

  async function subscribe(args: ExecutionArgs): Promise<Results | ExecutionResult> {
    const watch = await createSourceEventStream(args);
    if (!(watch instanceof Watch)) return watch as ExecutionResult;
    const { deliver } = args.contextValue as DirectDelivery;
    return resultsOf(watch, shared.for(args), deliver, lagMeter(services));
  }

  return {
    onSubscribe({ args, setSubscribeFn }) {
      const { document, operationName } = args as ExecutionArgs;
      const root = getOperationAST(document, operationName)?.selectionSet;
      if (rootFieldName(document, root) === 'seatMap') setSubscribeFn(subscribe);
    },
  };
}

/** With `deliver`, results go straight to the client and the iterator only tells of the end. */
function resultsOf(
  watch: Watch,
  resultOf: ResultOf,
  deliver: DirectDelivery['deliver'],
  onSend: (update: SeatMapUpdate) => void,
): Results {
  return {
    async next() {
      // Yoga sends a thrown error as a result, and then asks again.
      const hasEndedBefore = watch.hasLeft;
      for (let step = await watch.next(); !step.done; step = await watch.next()) {
        const result = await resultOf(step.value);
        if (watch.hasLeft) break;
        if (typeof result === 'string') {
          onSend(step.value);
          if (!deliver) return { value: { stringify: () => result } };
          if (!(await deliver(result))) break;
        } else if (result.extensions.code === 'UNAVAILABLE') {
          watch.startOver();
        } else {
          // Carrying on without this update would leave the client's map wrong for good.
          await watch.return();
          throw result;
        }
      }
      await watch.return();
      if (watch.isHidden && !hasEndedBefore) throw noSuchShow();
      return { done: true, value: undefined };
    },
    async return() {
      await watch.return();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/** For one watcher. Its first snapshot, and what only the clock has changed, follow no commit. */
function lagMeter({ clock, metrics }: Services): (update: SeatMapUpdate) => void {
  let lastVersion = Infinity;
  return ({ map: { version, state } }) => {
    if (version > lastVersion) {
      const lagMs = clock.now().getTime() - state.decidedAt.getTime();
      metrics.deliveryLag.observe(Math.max(lagMs, 0) / 1000);
    }
    lastVersion = version;
  };
}

/** A valid subscription has one root field, though perhaps inside fragments. */
function rootFieldName(document: DocumentNode, root?: SelectionSetNode): string | undefined {
  const selection = root?.selections[0];
  if (!selection || selection.kind === Kind.FIELD) return selection?.name.value;
  const fragment =
    selection.kind === Kind.INLINE_FRAGMENT
      ? selection
      : document.definitions
          .filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION)
          .find(({ name }) => name.value === selection.name.value);
  return rootFieldName(document, fragment?.selectionSet);
}
