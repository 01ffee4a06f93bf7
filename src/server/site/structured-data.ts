import type { Movie, Show, ShowAttribute } from '../../db/generated/client.ts';
import { writeAmount } from '../../domain/money.ts';
import { salesCloseAt, salesWindow } from '../../domain/show.ts';
import { onWallClock } from '../../features/catalogue/build-show.ts';
import type { Listing } from '../../features/catalogue/find-listing.ts';
import { countryOf } from '../../features/catalogue/list-cinemas.ts';

const SCHEMA_ORG = 'https://schema.org';

type Names = Partial<Record<ShowAttribute, string>>;

const VIDEO_FORMATS: Names = {
  THREE_D: '3D',
  IMAX: 'IMAX',
  DOLBY_CINEMA: 'Dolby Cinema',
  FILM_35MM: '35mm',
  FILM_70MM: '70mm',
};
/** The terms are those of https://schema.org/accessibilityFeature. */
const ACCESS_FEATURES: Names = {
  OPEN_CAPTIONS: 'openCaptions',
  CLOSED_CAPTIONS: 'closedCaptions',
  AUDIO_DESCRIBED: 'audioDescription',
  SIGN_LANGUAGE: 'signLanguage',
};
/** What schema.org has no property for. */
const KEYWORDS: Names = {
  DOLBY_ATMOS: 'Dolby Atmos',
  MOTION_SEATS: 'Motion seats',
  SUBTITLED: 'Subtitled',
  DUBBED: 'Dubbed',
  RELAXED: 'Relaxed screening',
  PARENT_AND_BABY: 'Parent and baby',
  LIVE_EVENT: 'Live event',
  Q_AND_A: 'Q&A',
};
const WHEELCHAIR_SPACES = {
  '@type': 'LocationFeatureSpecification',
  name: 'Wheelchair spaces',
  value: true,
};

/** A show as https://schema.org/ScreeningEvent describes one. */
export function screeningEvent(listing: Listing, url: string, now: Date): object {
  const { show, movie, cinema } = listing;
  const { latitude, longitude } = cinema;
  const hasPlace = latitude !== null && longitude !== null;
  return {
    '@context': SCHEMA_ORG,
    '@type': 'ScreeningEvent',
    name: movie.title,
    url,
    description: movie.synopsis,
    image: movie.posterUrl,
    startDate: onWallClock(show.startsAt, cinema.timeZone),
    endDate: onWallClock(show.endsAt, cinema.timeZone),
    eventStatus: `${SCHEMA_ORG}/${show.status === 'CANCELED' ? 'EventCancelled' : 'EventScheduled'}`,
    inLanguage: show.language,
    subtitleLanguage: show.subtitleLanguage,
    videoFormat: namesOf(show, VIDEO_FORMATS),
    keywords: namesOf(show, KEYWORDS),
    // Schema.org describes access on the work, so it stands on this showing's copy of the film.
    workPresented: { ...aboutMovie(movie), accessibilityFeature: namesOf(show, ACCESS_FEATURES) },
    location: {
      '@type': 'MovieTheater',
      name: cinema.name,
      url: cinema.websiteUrl,
      telephone: cinema.phone,
      address: {
        '@type': 'PostalAddress',
        streetAddress: cinema.address,
        addressLocality: cinema.city,
        addressCountry: countryOf(cinema),
      },
      amenityFeature: listing.hasWheelchairSpaces ? WHEELCHAIR_SPACES : null,
      geo: hasPlace ? { '@type': 'GeoCoordinates', latitude, longitude } : null,
    },
    offers: offer(listing, url, now),
  };
}

/** A film as https://schema.org/Movie describes one. */
export function moviePage(movie: Movie, url: string): object {
  const { synopsis: description, posterUrl: image } = movie;
  return { '@context': SCHEMA_ORG, ...aboutMovie(movie), url, description, image };
}

function aboutMovie(movie: Movie): object {
  const people = (names: string[]): object[] | null =>
    unlessEmpty(names.map((name) => ({ '@type': 'Person', name })));
  return {
    '@type': 'Movie',
    name: movie.title,
    duration: `PT${movie.runtimeMinutes}M`,
    contentRating: movie.certificate,
    genre: movie.genres,
    director: people(movie.directors),
    actor: people(movie.cast),
    sameAs: movie.imdbId && `https://www.imdb.com/title/${movie.imdbId}/`,
  };
}

function namesOf({ attributes }: Show, names: Names): string[] | null {
  return unlessEmpty(attributes.flatMap((attribute) => names[attribute] ?? []));
}

function unlessEmpty<T>(items: T[]): T[] | null {
  return items.length > 0 ? items : null;
}

function offer({ show, cinema, prices, hasFreeSeats }: Listing, url: string, now: Date): unknown {
  const window = salesWindow(show, 'ONLINE', now);
  if (window === 'CANCELED' || window === 'CLOSED' || prices.length === 0) return null;
  const { currency } = cinema;
  return {
    '@type': 'AggregateOffer',
    url,
    priceCurrency: currency,
    lowPrice: Number(writeAmount(Math.min(...prices), currency)),
    highPrice: Number(writeAmount(Math.max(...prices), currency)),
    availability: `${SCHEMA_ORG}/${hasFreeSeats ? 'InStock' : 'SoldOut'}`,
    validFrom: show.salesOpenAt,
    validThrough: salesCloseAt(show, 'ONLINE'),
  };
}
