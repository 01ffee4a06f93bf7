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

const languages = new Intl.DisplayNames('en', { type: 'language' });

/** What sets a show apart from others of its film. The cinema's own language goes without saying. */
export function presentationOf(show: Presentation, locale: string): string[] {
  const { language, subtitleLanguage } = show;
  const isForeign = language && baseOf(language) !== baseOf(locale);
  const attributes = show.attributes.filter((name) => !(name === 'SUBTITLED' && subtitleLanguage));
  return [
    ...attributes.map((attribute) => ATTRIBUTE_NAMES[attribute]),
    ...(isForeign ? [`In ${nameOf(language)}`] : []),
    ...(subtitleLanguage ? [`${nameOf(subtitleLanguage)} subtitles`] : []),
  ];
}

function baseOf(tag: string): string {
  return new Intl.Locale(tag).language;
}

function nameOf(tag: string): string {
  return languages.of(baseOf(tag)) ?? tag;
}
