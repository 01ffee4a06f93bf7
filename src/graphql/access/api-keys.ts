import {
  createApiKey,
  listApiKeys,
  revokeApiKey,
  type ShownKey,
} from '../../features/access/api-keys.ts';
import { builder } from '../builder.ts';
import { IDEMPOTENCY_KEY, resultOf } from '../refusals.ts';
import { KEY_ROLES } from './viewer.ts';

const KeyRoleType = builder.enumType('KeyRole', {
  description: 'What an API key may do.',
  values: KEY_ROLES,
});

const ApiKeyType = builder.objectRef<ShownKey>('ApiKey').implement({
  description: 'Named credentials for staff or for a partner.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The key's id, which is no secret." }),
    name: t.exposeString('name', { description: 'As the history and the cash-up show it.' }),
    role: t.expose('role', { type: KeyRoleType, description: 'What it may do.' }),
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

const CreateApiKeyInput = builder.inputType('CreateApiKeyInput', {
  description: 'A new key.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'Who or what will use it.' }),
    role: t.field({ type: KeyRoleType, required: true, description: 'What it may do.' }),
    cinemaIds: t.idList({ description: 'Limits it to these cinemas.' }),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
});

const RevokeApiKeyInput = builder.inputType('RevokeApiKeyInput', {
  description: 'A key to revoke.',
  fields: (t) => ({ apiKeyId: t.id({ required: true, description: "The key's id." }) }),
});

builder.queryField('apiKeys', (t) =>
  t.field({
    type: [ApiKeyType],
    description: 'Every key, oldest first. For the operator.',
    resolve: (_, __, { services, caller }) => listApiKeys(services, caller),
  }),
);

builder.mutationFields((t) => ({
  createApiKey: t.field({
    type: resultOf('CreateApiKey', ApiKeyType),
    description: 'Makes a key. A repeat gives the same key without its secret. For the operator.',
    args: { input: t.arg({ type: CreateApiKeyInput, required: true, description: 'The key.' }) },
    resolve: (_, { input }, { services, caller }) => createApiKey(services, caller, input),
  }),
  revokeApiKey: t.field({
    type: resultOf('RevokeApiKey', ApiKeyType),
    description: 'Ends a key within seconds, on every node and open socket. For the operator.',
    args: { input: t.arg({ type: RevokeApiKeyInput, required: true, description: 'The key.' }) },
    resolve: (_, { input }, { services, caller }) => revokeApiKey(services, caller, input),
  }),
}));
