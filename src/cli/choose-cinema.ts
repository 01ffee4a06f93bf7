import { Option } from 'commander';
import { nameKey } from '../domain/seating/labels.ts';
import type { Api } from './api.ts';
import { Failure } from './failure.ts';

export interface Cinema {
  readonly id: string;
  readonly name: string;
  readonly city: string;
  readonly timeZone: string;
  readonly currency: string;
  readonly isDemo: boolean;
}

export const CINEMA_FIELDS = 'id name city timeZone currency isDemo';

export function cinemaOption(): Option {
  return new Option('--cinema <name>', 'its name or id, if you have more than one');
}

export async function listCinemas(api: Api): Promise<Cinema[]> {
  return (await api.query<{ cinemas: Cinema[] }>(`{ cinemas { ${CINEMA_FIELDS} } }`)).cinemas;
}

/** The cinema of that name or id. Without either, the only one outside the demo. */
export async function chooseCinema(api: Api, wanted?: string): Promise<Cinema> {
  const cinemas = await listCinemas(api);
  const fitting = cinemas.filter(({ id, name, isDemo }) =>
    wanted === undefined ? !isDemo : id === wanted || nameKey(name) === nameKey(wanted),
  );
  const [cinema, another] = fitting;
  if (cinema && !another) return cinema;
  if (another) throw new Failure(`Say which cinema with --cinema: ${choices(fitting)}.`);
  if (wanted === undefined || cinemas.length === 0) {
    throw new Failure('Add your cinema first, with "usher cinemas add".');
  }
  throw new Failure(`There is no cinema called ${wanted}. There is ${choices(cinemas)}.`);
}

function choices(cinemas: readonly Cinema[]): string {
  return cinemas.map(({ id, name, city }) => `${name} in ${city} (${id})`).join(', ');
}
