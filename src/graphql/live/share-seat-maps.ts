import { createSourceEventStream, getOperationAST, Kind } from 'graphql';
import type { DocumentNode, ExecutionArgs, ExecutionResult, SelectionSetNode } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { Watch } from '../../features/live/watch.ts';
import type { Services } from '../../features/services.ts';
import { SeatMapStream, type Deliver } from './seat-map-stream.ts';
import { SharedResults, type MaskError } from './shared-results.ts';

export interface DirectDelivery {
  readonly deliver?: Deliver;
}

/** Runs `seatMap` with shared execution, and leaves every other subscription to Yoga. */
export function shareSeatMaps(services: Services, maskError: MaskError): Plugin<DirectDelivery> {
  const shared = new SharedResults(services, maskError);

  async function subscribe(args: ExecutionArgs): Promise<SeatMapStream | ExecutionResult> {
    const watch = await createSourceEventStream(args);
    if (!(watch instanceof Watch)) return watch as ExecutionResult;
    const { deliver } = args.contextValue as DirectDelivery;
    return new SeatMapStream(services, watch, shared.for(args), deliver);
  }

  return {
    onSubscribe({ args, setSubscribeFn }) {
      const { document, operationName } = args as ExecutionArgs;
      const root = getOperationAST(document, operationName)?.selectionSet;
      if (rootFieldName(document, root) === 'seatMap') setSubscribeFn(subscribe);
    },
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
