import { InvalidArgumentError, type Command } from 'commander';
import { nameKey } from '../../domain/seating/labels.ts';
import { CINEMA_FIELDS, listCinemas, type Cinema } from '../choose-cinema.ts';
import { withApi } from '../connect.ts';
import { Failure } from '../failure.ts';
import { aligned, example, say, sayJson, warn } from '../output.ts';

interface AddOptions extends Pick<Cinema, 'city' | 'timeZone' | 'currency'> {
  readonly preShowMinutes?: number;
  readonly cleaningMinutes?: number;
  readonly locale?: string;
  readonly cancellationCutoffMinutes?: number;
  readonly json?: true;
}

export function addCinemas(cinemas: Command): void {
  cinemas
    .command('add')
    .description('add a cinema; the first one stops the demo from adding shows')
    .argument('<name>', 'as customers know it')
    .requiredOption('--city <name>', 'where it is')
    .requiredOption('--time-zone <zone>', 'of its clocks, such as Europe/London')
    .requiredOption('--currency <code>', 'of its prices, such as GBP')
    .option('--locale <tag>', "of its dates and money, such as en-GB; by default, its country's")
    .option('--pre-show-minutes <n>', 'of adverts and trailers before each film', minutes)
    .option('--cleaning-minutes <n>', 'between two shows in a hall', minutes)
    .option(
      '--cancellation-cutoff-minutes <n>',
      'before a show, after which customers cannot cancel',
      minutes,
    )
    .option('--json', 'print the cinema as JSON')
    .addHelpText(
      'after',
      example('usher cinemas add Roxy --city Leeds --time-zone Europe/London --currency GBP'),
    )
    .action(add);
  cinemas
    .command('list')
    .description('list the cinemas')
    .option('--json', 'print them as JSON')
    .addHelpText('after', example('usher cinemas list --json'))
    .action(list);
}

function minutes(text: string): number {
  if (/^\d{1,4}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of minutes.');
}

function add(name: string, { json, ...details }: AddOptions): Promise<void> {
  return withApi(async (api) => {
    const others = await listCinemas(api);
    // A command that is run twice must not leave two cinemas that --cinema cannot tell apart.
    const twin = others.find(
      (other) => !other.isDemo && nameKey(other.name + other.city) === nameKey(name + details.city),
    );
    if (twin) throw new Failure(`${twin.name} in ${twin.city} is already there (${twin.id}).`);

    const selection = `... on Cinema { ${CINEMA_FIELDS} }`;
    const cinema = await api.mutate<Cinema>('createCinema', { name, ...details }, selection);
    if (!/\/|^UTC$/i.test(cinema.timeZone)) {
      const { timeZone } = new Intl.DateTimeFormat('en', {
        timeZone: cinema.timeZone,
      }).resolvedOptions();
      warn(
        `${cinema.timeZone} is read as ${timeZone}. If that is wrong, change it before the first show.`,
      );
    }
    if (json) {
      sayJson(cinema);
      return;
    }
    say(`Added ${cinema.name} (${cinema.id}).`);
    if (!details.cancellationCutoffMinutes) {
      say('Customers may cancel for a full refund until a show starts. Set a cutoff in Settings.');
    }
    if (others.some((other) => other.isDemo)) {
      say('The demo gets no more shows. "usher demo remove" removes it.');
    }
  });
}

async function list({ json }: { json?: true }): Promise<void> {
  const cinemas = await withApi(listCinemas);
  const rows = cinemas.map((it) => [
    it.id,
    it.name,
    it.city,
    it.timeZone,
    it.currency,
    it.isDemo ? 'demo' : '',
  ]);
  if (json) sayJson(cinemas);
  else say(...aligned([['ID', 'NAME', 'CITY', 'TIME ZONE', 'CURRENCY', ''], ...rows]));
}
