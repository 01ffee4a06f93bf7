import { InvalidInput } from '../../domain/refusal.ts';

/** `Intl` accepts these, but not as people mean them: its BST is Bangladesh, and its AST Alaska. */
const MISREAD_ZONES = ['ACT', 'ART', 'AST', 'BST', 'ECT', 'NST', 'SST'];
const LETTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');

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

/** The main language of the zone's country, such as en-GB. A zone such as UTC has no country. */
export function localeOfZone(zone: string): string | undefined {
  const place = placeOf(zone);
  for (const region of LETTERS.flatMap((first) => LETTERS.map((second) => first + second))) {
    const country: CountryLocale = new Intl.Locale('und', { region });
    if ((country.getTimeZones?.() ?? country.timeZones)?.includes(place)) {
      return new Intl.Locale(country.maximize().language, { region: country.region }).toString();
    }
  }
  return undefined;
}

function placeOf(timeZone: string): string {
  return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
}
