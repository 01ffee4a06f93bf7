import type { Movie, Show } from '../../db/generated/client.ts';

type Details = 'id' | 'title' | 'runtimeMinutes' | 'year' | 'certificate' | 'genres' | 'synopsis';

interface DemoFilm {
  readonly movie: Pick<Movie, Details>;
  readonly shown: Partial<Pick<Show, 'attributes' | 'language' | 'subtitleLanguage'>>;
}

export const FREE_FILM: DemoFilm = {
  movie: {
    id: 'demoshorts',
    title: 'Short Films from the Attic',
    runtimeMinutes: 48,
    year: 2024,
    certificate: 'U',
    genres: ['Documentary'],
    synopsis:
      'Home movies found in lofts and sheds, cleaned frame by frame and set to new music. Free to all, every day.',
  },
  shown: { attributes: ['RELAXED'], language: 'en' },
};

export const FILMS: readonly DemoFilm[] = [
  {
    movie: {
      id: 'demosalt',
      title: 'The Salt Cartographer',
      runtimeMinutes: 128,
      year: 2026,
      certificate: '12A',
      genres: ['Adventure', 'Drama'],
      synopsis:
        'Sent to map a dried-up sea, a surveyor finds that the coast on her charts moves a little closer every night.',
    },
    shown: { attributes: ['DOLBY_ATMOS', 'AUDIO_DESCRIBED'], language: 'en' },
  },
  {
    movie: {
      id: 'demoheron',
      title: 'Pip and the Clockwork Heron',
      runtimeMinutes: 88,
      year: 2026,
      certificate: 'U',
      genres: ['Animation', 'Family'],
      synopsis:
        'A vole with a borrowed key has until the first frost to wind up a tin bird and get it south for the winter.',
    },
    shown: { attributes: ['THREE_D'], language: 'en' },
  },
  {
    movie: {
      id: 'demoorbit',
      title: 'Ninety Minutes of Night',
      runtimeMinutes: 136,
      year: 2026,
      certificate: '12A',
      genres: ['Science fiction', 'Thriller'],
      synopsis:
        'The last two engineers on a failing space station hear a third voice reading out their checklist, one step ahead.',
    },
    shown: { attributes: ['DOLBY_ATMOS'], language: 'en' },
  },
  {
    movie: {
      id: 'demoete',
      title: 'Un été à contretemps',
      runtimeMinutes: 104,
      year: 2025,
      certificate: '15',
      genres: ['Romance', 'Comedy'],
      synopsis:
        'A piano tuner and a night baker share one flat for a summer, and fall in love by the notes they leave on the fridge.',
    },
    shown: { attributes: ['SUBTITLED'], language: 'fr', subtitleLanguage: 'en' },
  },
  {
    movie: {
      id: 'demomarrow',
      title: 'The Great Marrow Robbery',
      runtimeMinutes: 97,
      year: 2026,
      certificate: 'PG',
      genres: ['Comedy', 'Crime'],
      synopsis:
        'Four retired safe-crackers come together for one last job: the prize vegetable at the village show.',
    },
    shown: { attributes: ['OPEN_CAPTIONS'], language: 'en' },
  },
  {
    movie: {
      id: 'demoferry',
      title: 'Last Ferry to Harrow Sound',
      runtimeMinutes: 113,
      year: 2025,
      certificate: '15',
      genres: ['Mystery'],
      synopsis:
        'Twelve passengers board in the fog and thirteen come ashore. The purser is the only one who counted.',
    },
    shown: { attributes: ['FILM_35MM'], language: 'en' },
  },
  {
    movie: {
      id: 'demobees',
      title: 'What the Rooftop Bees Know',
      runtimeMinutes: 82,
      year: 2025,
      certificate: 'U',
      genres: ['Documentary'],
      synopsis:
        'A year in one city, told through the honey of forty hives and the people who climb the stairs to keep them.',
    },
    shown: { attributes: ['AUDIO_DESCRIBED'], language: 'en' },
  },
];
