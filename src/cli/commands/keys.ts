import { Option, type Command } from 'commander';
import { nameKey } from '../../domain/seating/labels.ts';
import type { Api } from '../api.ts';
import { chooseCinema, listCinemas } from '../choose-cinema.ts';
import { withApi } from '../connect.ts';
import { Failure } from '../failure.ts';
import { aligned, example, say, sayJson, warn } from '../output.ts';

interface ApiKey {
  readonly id: string;
  readonly name: string;
  readonly role: string;
  readonly createdAt: string;
  readonly cinemaIds: readonly string[] | null;
  readonly revokedAt: string | null;
}

const FIELDS = 'id name role cinemaIds createdAt revokedAt';
const ROLES = ['manager', 'box-office', 'door', 'partner'];

export function addKeys(keys: Command): void {
  keys
    .command('add')
    .description('make an API key and print it, this once')
    .argument('<name>', 'who or what will use it')
    .addOption(new Option('--role <role>', 'what it may do').choices(ROLES).makeOptionMandatory())
    .option(
      '--cinema <name>',
      'limit it to this cinema; may be repeated',
      (name: string, names: string[] | undefined) => [...(names ?? []), name],
    )
    .option('--json', 'print it as JSON')
    .addHelpText('after', example('usher keys add "Till 1" --role box-office --cinema Roxy'))
    .action(add);
  keys
    .command('list')
    .description('list the keys, without their secrets')
    .option('--json', 'print them as JSON')
    .addHelpText('after', example('usher keys list --json'))
    .action(list);
  keys
    .command('revoke')
    .description('end a key, on every node and open socket')
    .argument('<key>', 'its name or id')
    .addHelpText('after', example('usher keys revoke "Till 1"'))
    .action(revoke);
}

function add(
  name: string,
  options: { role: string; cinema?: string[]; json?: true },
): Promise<void> {
  return withApi(async (api) => {
    const cinemas = await Promise.all((options.cinema ?? []).map((it) => chooseCinema(api, it)));
    const cinemaIds = options.cinema && cinemas.map((cinema) => cinema.id);
    const role = options.role.toUpperCase().replace('-', '_');
    const key = await api.mutate<ApiKey & { secret: string }>(
      'createApiKey',
      { name, role, cinemaIds },
      `... on ApiKey { ${FIELDS} secret }`,
    );
    // The key alone goes to standard output, so that a script can capture it.
    warn(`Made the key ${key.name} (${key.id}). It is not shown again.`);
    if (options.json) sayJson(key);
    else say(key.secret);
  });
}

function list({ json }: { json?: true }): Promise<void> {
  return withApi(async (api) => {
    const keys = await listKeys(api);
    const names = new Map((await listCinemas(api)).map(({ id, name }) => [id, name]));
    const rows = keys.map(({ id, name, role, cinemaIds, createdAt, revokedAt }) => [
      id,
      name,
      role.toLowerCase().replace('_', '-'),
      cinemaIds?.map((cinemaId) => names.get(cinemaId) ?? cinemaId).join(', ') ?? 'all',
      createdAt.slice(0, 10),
      revokedAt?.slice(0, 10) ?? '',
    ]);
    if (json) sayJson(keys);
    else say(...aligned([['ID', 'NAME', 'ROLE', 'CINEMAS', 'MADE', 'REVOKED'], ...rows]));
  });
}

function revoke(wanted: string): Promise<void> {
  return withApi(async (api) => {
    const [key, another] = (await listKeys(api)).filter(
      ({ id, name, revokedAt }) =>
        id === wanted || (!revokedAt && nameKey(name) === nameKey(wanted)),
    );
    if (!key) throw new Failure(`No key in use is called ${wanted}. "usher keys list" lists them.`);
    if (another) {
      throw new Failure(`Several keys are called ${wanted}. Give an id from "usher keys list".`);
    }
    await api.mutate('revokeApiKey', { apiKeyId: key.id }, '... on ApiKey { id }');
    say(`Revoked ${key.name} (${key.id}).`);
  });
}

async function listKeys(api: Api): Promise<ApiKey[]> {
  return (await api.query<{ apiKeys: ApiKey[] }>(`{ apiKeys { ${FIELDS} } }`)).apiKeys;
}
