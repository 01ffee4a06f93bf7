import type { Page } from '../features/common/paging.ts';
import { builder, type ObjectRef } from './builder.ts';

const PageInfoType = builder.objectRef<Page<unknown>>('PageInfo').implement({
  description: 'Where a page ends.',
  fields: (t) => ({
    hasNextPage: t.exposeBoolean('hasNextPage', { description: 'Whether to ask for another.' }),
    endCursor: t.exposeString('endCursor', {
      nullable: true,
      description: 'Give it as `after` for the next page.',
    }),
  }),
});

export function connectionOf<T>(node: ObjectRef<T>): ObjectRef<Page<T>> {
  const connection = builder.objectRef<Page<T>>(`${node.name}Connection`);
  connection.implement({
    description: `One page of a list of the type ${node.name}.`,
    fields: (t) => ({
      nodes: t.field({
        type: [node as ObjectRef<unknown>],
        description: "The page's items.",
        resolve: (page) => page.nodes,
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

export const FIRST = { description: 'The most to return, from 1 to 100. 50 if left out.' };
export const AFTER = { description: 'The `endCursor` of the page before.' };
