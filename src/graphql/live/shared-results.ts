import { execute, type ExecutionArgs, type ExecutionResult, type GraphQLError } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { SeatMapUpdate } from '../../features/live/seat-map.ts';
import type { Services } from '../../features/services.ts';
import { createContext } from '../context.ts';

const MAX_KEPT_CHARACTERS = 1_000_000;

export type MaskError = (error: GraphQLError) => GraphQLError;

/** An update's result as JSON, or why it has none. */
export type SharedResult = string | GraphQLError;

/**
 * An update's result. It is a promise only if the operation selects something that must be loaded.
 */
export type ResultOf = (update: SeatMapUpdate) => SharedResult | Promise<SharedResult>;

/** Executes and serialises each update once for all who sent the same operation. */
export class SharedResults {
  private readonly results = new WeakMap<SeatMapUpdate, Map<string, ReturnType<ResultOf>>>();
  /** A crowd shares one function, so that a delivery need not compare its own copy of the key. */
  private readonly operations = new LRUCache<string, ResultOf>({
    max: 1000,
    maxSize: MAX_KEPT_CHARACTERS,
    sizeCalculation: (_, key) => key.length,
  });

  constructor(
    private readonly services: Services,
    private readonly maskError: MaskError,
  ) {}

  for({ schema, document, operationName, variableValues }: ExecutionArgs): ResultOf {
    const key = JSON.stringify([document.loc?.source.body, operationName, variableValues]);
    const resultOf =
      this.operations.get(key) ??
      this.create(key, { schema, document, operationName, variableValues });
    this.operations.set(key, resultOf);
    return resultOf;
  }

  private create(key: string, args: ExecutionArgs): ResultOf {
    return (update) => {
      let byOperation = this.results.get(update);
      if (!byOperation) {
        byOperation = new Map();
        this.results.set(update, byOperation);
      }
      let result = byOperation.get(key);
      if (!result) {
        result = this.execute(args, update);
        byOperation.set(key, result);
      }
      return result;
    };
  }

  private execute(
    args: ExecutionArgs,
    update: SeatMapUpdate,
  ): SharedResult | Promise<SharedResult> {
    // Executed anonymously, or the first watcher's privileges would reach all the others.
    const contextValue = createContext(this.services, null);
    const result = execute({ ...args, contextValue, rootValue: update });
    return result instanceof Promise
      ? result.then((settled) => this.serialise(settled))
      : this.serialise(result);
  }

  private serialise({ data, errors }: ExecutionResult): SharedResult {
    const masked = errors?.map(this.maskError);
    const outage = masked?.find((error) => error.extensions.code === 'UNAVAILABLE');
    return outage ?? (data ? undefined : masked?.[0]) ?? JSON.stringify({ data, errors: masked });
  }
}
