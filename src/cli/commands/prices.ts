import type { Command } from 'commander';
import { writeAmount } from '../../domain/money.ts';
import { nameKey } from '../../domain/seating/labels.ts';
import { readAmount } from '../amounts.ts';
import type { Api } from '../api.ts';
import { chooseCinema, cinemaOption } from '../choose-cinema.ts';
import { withApi } from '../connect.ts';
import { Failure } from '../failure.ts';
import { aligned, example, say, sayJson } from '../output.ts';

interface PriceList {
  readonly id: string;
  readonly name: string;
  readonly revision: number;
  readonly priceLines: readonly { category: string; ticketType: string; amount: number }[];
}

const FIELDS = 'id name revision priceLines { category ticketType amount }';

export function addPrices(prices: Command): void {
  prices
    .command('set')
    .description('make a price list, or replace its prices; shows keep theirs until imported again')
    .argument('<name>', "the list's name")
    .argument('<prices...>', 'each as CATEGORY=AMOUNT or CATEGORY/TICKET TYPE=AMOUNT')
    .addOption(cinemaOption())
    .addHelpText(
      'after',
      example('usher prices set Evening Standard=9.50 Standard/Child=6 Sofa=14'),
    )
    .action(set);
  prices
    .command('list')
    .description("list a cinema's price lists")
    .addOption(cinemaOption())
    .option('--json', 'print them as JSON')
    .addHelpText('after', example('usher prices list --cinema Roxy'))
    .action(list);
}

function set(name: string, lines: string[], options: { cinema?: string }): Promise<void> {
  return withApi(async (api) => {
    const { id: cinemaId, currency } = await chooseCinema(api, options.cinema);
    const prices = lines.map((line) => readPrice(line, currency));
    const before = (await listsOf(api, cinemaId)).find((it) => nameKey(it.name) === nameKey(name));
    const selection = `... on PriceList { ${FIELDS} }`;
    const after = before
      ? await api.mutate<PriceList>(
          'updatePriceList',
          { priceListId: before.id, expectedRevision: before.revision, prices },
          selection,
        )
      : await api.mutate<PriceList>('createPriceList', { cinemaId, name, prices }, selection);
    say(...tableOf([after], currency));
  });
}

function list(options: { cinema?: string; json?: true }): Promise<void> {
  return withApi(async (api) => {
    const { id, currency } = await chooseCinema(api, options.cinema);
    const lists = await listsOf(api, id);
    if (options.json) sayJson(lists);
    else say(...tableOf(lists, currency));
  });
}

function readPrice(line: string, currency: string): object {
  const [, category, ticketType, amount] = /^([^/=]+)(?:\/([^=]+))?=(.+)$/.exec(line) ?? [];
  if (amount) return { category, ticketType, amount: readAmount(amount, currency) };
  throw new Failure(`"${line}" is not a price, like Standard=9.50 or Standard/Child=6.`);
}

async function listsOf(api: Api, id: string): Promise<PriceList[]> {
  const query = `query ($id: ID!) { cinema(id: $id) { priceLists { ${FIELDS} } } }`;
  return (await api.query<{ cinema: { priceLists: PriceList[] } }>(query, { id })).cinema
    .priceLists;
}

function tableOf(lists: readonly PriceList[], currency: string): string[] {
  const rows = lists.flatMap(({ name, priceLines }) =>
    priceLines.map(({ category, ticketType, amount }) => [
      name,
      category,
      ticketType,
      `${writeAmount(amount, currency)} ${currency}`,
    ]),
  );
  return aligned([['LIST', 'CATEGORY', 'TICKET TYPE', 'PRICE'], ...rows]);
}
