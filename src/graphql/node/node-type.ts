import { builder } from '../builder.ts';

export const NodeType = builder.interfaceRef<{ readonly id: string }>('Node').implement({
  description: 'What `node` can fetch again by its id alone, as Relay does.',
  fields: (t) => ({ id: t.exposeID('id', { description: 'Unique among nodes of every type.' }) }),
});
