import { InvalidInput } from '../../domain/refusal.ts';

/** `Intl` accepts these, but not as people mean them: its BST is Bangladesh, and its AST Alaska. */
const MISREAD_ZONES = ['ACT', 'ART', 'AST', 'BST', 'ECT', 'NST', 'SST'];
const LETTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
const TWO_LETTERS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

/** By zone, since finding one means asking every country for its zones. */
const countries = new Map<string, string | undefined>();

/** Node 20 has the property, and later versions have the method in its place. */
interface CountryLocale extends Intl.Locale {
  readonly timeZones?: string[];
  getTimeZones?(): string[] | undefined;
}

export function misreadZone(zone: string): InvalidInput | null {
  if (!MISREAD_ZONES.includes(zone.toUpperCase())) return null;
  const cause = `${zone} would be read as ${placeOf(zone)}; give an IANA time zone, such as Europe/London`;
  return new InvalidInput('timeZone', cause);
}

/** The main language of the zone's country, such as en-GB. */
export function localeOfZone(zone: string): string | undefined {
  const region = countryOfZone(zone);
  if (!region) return undefined;
  const { language } = new Intl.Locale('und', { region }).maximize();
  return new Intl.Locale(language, { region }).toString();
}

/** A zone such as UTC has no country. */
export function countryOfZone(zone: string): string | undefined {
  if (!countries.has(zone)) {
    const place = placeOf(zone);
    const country = TWO_LETTERS.find((code) => zonesOf(code).includes(place));
    countries.set(zone, country && countryOfCode(country));
  }
  return countries.get(zone);
}

/** The country that two letters name, by today's code: uk gives GB. */
export function countryOfCode(code: string): string | undefined {
  if (!/^[a-z]{2}$/i.test(code) || zonesOf(code).length === 0) return undefined;
  return new Intl.Locale('und', { region: code }).region;
}

function zonesOf(region: string): string[] {
  const country: CountryLocale = new Intl.Locale('und', { region });
  return country.getTimeZones?.() ?? country.timeZones ?? [];
}

function placeOf(timeZone: string): string {
  return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
}
