import {
  createApiKey,
  listApiKeys,
  revokeApiKey,
  type ShownKey,
} from '../../features/access/api-keys.ts';
import { builder } from '../builder.ts';
import { IDEMPOTENCY_KEY, mutation } from '../mutation.ts';
import { KEY_ROLES } from './viewer.ts';

const ApiKeyRoleType = builder.enumType('ApiKeyRole', {
  description: 'What an API key may do.',
  values: KEY_ROLES,
});

const ApiKeyType = builder.objectRef<ShownKey>('ApiKey').implement({
  description: 'Named credentials for staff or for a partner.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The key's id, which is no secret." }),
    name: t.exposeString('name', { description: 'As the history and the cash-up show it.' }),
    role: t.expose('role', { type: ApiKeyRoleType, description: 'What it may do.' }),
    cinemaIds: t.idList({
      nullable: true,
      description: 'The cinemas that it is limited to. Null for all of them.',
      resolve: ({ cinemaIds }) => (cinemaIds.length > 0 ? cinemaIds : null),
    }),
    secret: t.exposeString('secret', {
      nullable: true,
      description:
        'The bearer token. Only its hash is stored, so only `createApiKey` gives it, once.',
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    revokedAt: t.expose('revokedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it was revoked, if it was.',
    }),
  }),
});

builder.queryField('apiKeys', (t) =>
  t.field({
    type: [ApiKeyType],
    description: 'Every key, oldest first. For the operator.',
    resolve: (_, __, { services, caller }) => listApiKeys(services, caller),
  }),
);

mutation('createApiKey', {
  description: 'Makes a key. A repeat gives the same key without its secret. For the operator.',
  input: {
    description: 'A new key.',
    fields: (t) => ({
      name: t.string({ required: true, description: 'Who or what will use it.' }),
      role: t.field({ type: ApiKeyRoleType, required: true, description: 'What it may do.' }),
      cinemaIds: t.idList({ description: 'Limits it to these cinemas.' }),
      idempotencyKey: t.string(IDEMPOTENCY_KEY),
    }),
  },
  result: ApiKeyType,
  resolve: createApiKey,
});

mutation('revokeApiKey', {
  description: 'Ends a key within seconds, on every node and open socket. For the operator.',
  input: {
    description: 'A key to revoke.',
    fields: (t) => ({ apiKeyId: t.id({ required: true, description: "The key's id." }) }),
  },
  result: ApiKeyType,
  resolve: revokeApiKey,
});
