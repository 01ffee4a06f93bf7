import type { CountedPage, Edge, Page } from '../features/common/paging.ts';
import { builder, type ObjectRef } from './builder.ts';

const PageInfoType = builder.objectRef<Page<unknown>>('PageInfo').implement({
  description: 'Where a page begins and ends.',
  fields: (t) => ({
    hasNextPage: t.exposeBoolean('hasNextPage', { description: 'Whether to ask for another.' }),
    hasPreviousPage: t.exposeBoolean('hasPreviousPage', {
      description: 'Whether the page was asked for with `after`. Lists are read forwards only.',
    }),
    startCursor: t.string({
      nullable: true,
      description: "The first edge's cursor.",
      resolve: (page) => page.edges[0]?.cursor,
    }),
    endCursor: t.exposeString('endCursor', {
      nullable: true,
      description: 'Give it as `after` for the next page.',
    }),
  }),
});

export function connectionOf<T>(node: ObjectRef<T>): ObjectRef<Page<T>> {
  const item = node as ObjectRef<unknown>;
  const edge = builder.objectRef<Edge<unknown>>(`${node.name}Edge`).implement({
    description: `An item of the type ${node.name}, with its place in a list.`,
    fields: (t) => ({
      node: t.field({
        type: item,
        description: 'The item.',
        resolve: (edge) => edge.node,
      }),
      cursor: t.exposeString('cursor', { description: 'Give it as `after` for what follows.' }),
    }),
  });
  const connection = builder.objectRef<Page<T>>(`${node.name}Connection`);
  connection.implement({
    description: `One page of a list of the type ${node.name}.`,
    fields: (t) => ({
      nodes: t.field({
        type: [item],
        description: "The page's items.",
        resolve: (page) => page.edges.map((edge) => edge.node),
      }),
      edges: t.field({
        type: [edge],
        description: 'The same items with their cursors, as Relay reads them.',
        resolve: (page) => page.edges,
      }),
      pageInfo: t.field({
        type: PageInfoType,
        description: 'How to go on.',
        resolve: (page) => page,
      }),
    }),
  });
  return connection;
}

/** A connection that also has `totalCount`. */
export function countedConnectionOf<T>(
  node: ObjectRef<T>,
  description: string,
): ObjectRef<CountedPage<T>> {
  const connection = connectionOf(node) as unknown as ObjectRef<CountedPage<unknown>>;
  builder.objectField(connection, 'totalCount', (t) =>
    t.int({ nullable: true, description, resolve: (page) => page.countAll() }),
  );
  return connection as ObjectRef<CountedPage<T>>;
}

export const FIRST = { description: 'The most to return, from 1 to 100. 50 if left out.' };
export const AFTER = { description: 'The `endCursor` of the page before.' };
