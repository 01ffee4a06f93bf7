import { minorUnitDigits } from '../../domain/money.ts';
import { salesCloseAt, salesWindow } from '../../domain/show.ts';
import { onWallClock } from '../../features/catalogue/build-show.ts';
import type { Listing } from '../../features/catalogue/find-listing.ts';

const SCHEMA_ORG = 'https://schema.org';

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
    workPresented: {
      '@type': 'Movie',
      name: movie.title,
      duration: `PT${movie.runtimeMinutes}M`,
      contentRating: movie.certificate,
      genre: movie.genres,
      sameAs: movie.imdbId && `https://www.imdb.com/title/${movie.imdbId}/`,
    },
    location: {
      '@type': 'MovieTheater',
      name: cinema.name,
      url: cinema.websiteUrl,
      telephone: cinema.phone,
      address: {
        '@type': 'PostalAddress',
        streetAddress: cinema.address,
        addressLocality: cinema.city,
      },
      geo: hasPlace ? { '@type': 'GeoCoordinates', latitude, longitude } : null,
    },
    offers: offer(listing, url, now),
  };
}

function offer({ show, cinema, prices, hasFreeSeats }: Listing, url: string, now: Date): unknown {
  const window = salesWindow(show, 'ONLINE', now);
  if (window === 'CANCELED' || window === 'CLOSED' || prices.length === 0) return null;
  const { currency } = cinema;
  const unit = 10 ** minorUnitDigits(currency);
  return {
    '@type': 'AggregateOffer',
    url,
    priceCurrency: currency,
    lowPrice: Math.min(...prices) / unit,
    highPrice: Math.max(...prices) / unit,
    availability: `${SCHEMA_ORG}/${hasFreeSeats ? 'InStock' : 'SoldOut'}`,
    validFrom: show.salesOpenAt,
    validThrough: salesCloseAt(show, 'ONLINE'),
  };
}
