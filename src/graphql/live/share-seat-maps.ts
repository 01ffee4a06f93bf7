import { createSourceEventStream, type ExecutionArgs, type ExecutionResult } from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { Watch } from '../../features/live/watch.ts';
import type { Services } from '../../features/services.ts';
import { rootFieldName } from './root-field.ts';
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
      if (rootFieldName(args) === 'seatMap') setSubscribeFn(subscribe);
    },
  };
}
