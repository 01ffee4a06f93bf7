/** What a field states of its own cost, in its `extensions`. The server's cost limit adds these up. */
export interface FieldCost {
  /** The most items that this list is taken to have, if it has no pages and may be long. */
  readonly listSize?: number;
  /** For a field that reads far more than it answers with: its work, counted as so many values. */
  readonly work?: (argument: (name: string) => unknown) => number;
}

declare module 'graphql' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Merging needs the same parameters.
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    cost?: FieldCost;
  }
}
