import { baseOf } from '../languages/language.ts';
import { ENGLISH, type Wording } from '../messages.ts';

export const ATTRIBUTE_NAMES = {
  AUDIO_DESCRIBED: 'Audio described',
  CLOSED_CAPTIONS: 'Closed captions',
  DOLBY_ATMOS: 'Dolby Atmos',
  DOLBY_CINEMA: 'Dolby Cinema',
  DUBBED: 'Dubbed',
  FILM_35MM: '35 mm',
  FILM_70MM: '70 mm',
  IMAX: 'IMAX',
  LIVE_EVENT: 'Live event',
  MOTION_SEATS: 'Motion seats',
  OPEN_CAPTIONS: 'Open captions',
  PARENT_AND_BABY: 'Parent and baby',
  Q_AND_A: 'Q&A',
  RELAXED: 'Relaxed',
  SIGN_LANGUAGE: 'Sign language',
  SUBTITLED: 'Subtitled',
  THREE_D: '3D',
};

interface Presentation {
  readonly attributes: readonly (keyof typeof ATTRIBUTE_NAMES)[];
  readonly language: string | null;
  readonly subtitleLanguage: string | null;
}

/** What sets a show apart from others of its film. The cinema's own language goes without saying. */
export function presentationOf(
  show: Presentation,
  cinemaLocale: string,
  { messages, language: words }: Wording = { messages: ENGLISH },
): string[] {
  const { language, subtitleLanguage } = show;
  const isForeign = language && baseOf(language) !== baseOf(cinemaLocale);
  const attributes = show.attributes.filter((name) => !(name === 'SUBTITLED' && subtitleLanguage));
  const named = (tag: string): { language: string } => ({
    language:
      new Intl.DisplayNames(words?.tag ?? 'en', { type: 'language' }).of(baseOf(tag)) ?? tag,
  });
  return [
    ...attributes.map((attribute) =>
      messages.showAttribute({ attribute, name: ATTRIBUTE_NAMES[attribute] }),
    ),
    ...(isForeign ? [messages.spokenIn(named(language))] : []),
    ...(subtitleLanguage ? [messages.subtitledIn(named(subtitleLanguage))] : []),
  ];
}
