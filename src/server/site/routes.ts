import type { IncomingMessage, ServerResponse } from 'node:http';
import { isOutage } from '../../db/errors.ts';
import { isId } from '../../domain/ids.ts';
import { findCinemas } from '../../features/catalogue/cinemas.ts';
import { findListing } from '../../features/catalogue/find-listing.ts';
import { findMovieListing } from '../../features/catalogue/programme.ts';
import type { Services } from '../../features/services.ts';
import { findBookingByLink } from '../../features/tickets/links.ts';
import { entryByLink } from '../../features/waitlist/find-entries.ts';
import { firstLanguageOf } from '../../messages/languages.ts';
import { type Say, wordsOf } from '../../messages/words.ts';
import { type Route, sendText } from '../routes.ts';
import { crawlerRoutes } from './crawlers.ts';
import { fileRoutes, sendApp } from './files.ts';
import { type PageHead, renderHead } from './page-head.ts';
import { moviePage, screeningEvent } from './structured-data.ts';

/** A page whose head has yet to be put into a language. */
interface Page {
  /** Its cinema's, for a crawler or a link preview, which asks for no language. */
  readonly locale?: string;
  readonly head: (say: Say<'pageHead'>) => PageHead;
}

/** Finds a page by the path that follows its route's `*`. Null if there is none. */
type Describe = (name: string) => Page | null | Promise<Page | null>;

type Title = Parameters<Say<'pageHead'>>[0];

const publicPage = (title: Title): Page => ({ head: (say) => ({ title: say(title) }) });
const privatePage = (title: Title): Page => ({
  head: (say) => ({ title: say(title), isPrivate: true }),
});

/** Says nothing of the booking, since a chat app would show it in the link's preview. */
const BOOKING = privatePage('booking');
const WAITLIST = privatePage('waitlist');
const NOT_FOUND = privatePage('notFound');

/** The booking site. src/site/app.tsx draws the same paths. */
export function siteRoutes(services: Services): Route[] {
  return [
    ...fileRoutes(),
    ...crawlerRoutes(services),
    page('/', () => publicPage('whatsOn')),
    page('/cinemas/*', (id) => describeCinema(services, id)),
    page('/gift-cards/*', async (id) => {
      const cinema = await describeCinema(services, id);
      return cinema && { ...publicPage('giftCards'), locale: cinema.locale };
    }),
    page('/films/*', (id) => describeFilm(services, id)),
    page('/shows/*', (id) => describeShow(services, id)),
    // Only the guest's token, which no page request carries, can tell whether a hold exists.
    page('/checkout/*', (id) => (isId(id) ? privatePage('checkout') : null)),
    page('/bookings', () => privatePage('bookings')),
    page('/bookings/*', async (token) => (await findBookingByLink(services, token)) && BOOKING),
    page('/waitlist/*', async (token) => (await entryByLink(services, token)) && WAITLIST),
    page('/sign-in', () => privatePage('signingIn')),
    page('/signed-in', () => privatePage('signingIn')),
    staffPages('/staff'),
    staffPages('/staff/*'),
  ];
}

export async function notFound(request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.headers.accept?.includes('text/html')) await sendPage(response, 404, NOT_FOUND);
  else sendText(response, 404, 'Not found. The API is at /graphql.');
}

function page(path: string, describe: Describe): Route {
  return {
    method: 'GET',
    path,
    async handle({ url = '' }, response) {
      const name = url.replace(/\/?(\?.*)?$/, '').slice(path.length - 1);
      try {
        const found = await describe(name);
        await sendPage(response, found ? 200 : 404, found ?? NOT_FOUND);
      } catch (error) {
        if (!isOutage(error)) throw error;
        // Send the app anyway: it keeps retrying, and so recovers when the database does.
        await sendPage(response, 503, publicPage('unavailable'));
      }
    },
  };
}

/** Every staff page gets the same HTML, which holds no data until a key is entered. */
function staffPages(path: string): Route {
  const head = renderHead({ title: 'Staff', isPrivate: true });
  return {
    method: 'GET',
    path,
    handle: (_, response) => sendApp(response, 'staff', { status: 200, head }),
  };
}

function sendPage(
  response: ServerResponse,
  status: number,
  { locale = '', head }: Page,
): Promise<void> {
  const { tag } = firstLanguageOf([...languagesWanted(response.req), locale]);
  const html = renderHead(head(wordsOf('pageHead', tag)));
  response.setHeader('vary', 'Accept-Language');
  return sendApp(response, 'site', { status, head: html, language: tag });
}

/** The link's language, and then the browser's, which it lists with the most wanted first. */
function languagesWanted({ url = '', headers }: IncomingMessage): string[] {
  const chosen = new URLSearchParams(url.split('?')[1]).getAll('lang');
  const accepted = headers['accept-language']?.split(',') ?? [];
  return [...chosen, ...accepted.map((range) => range.replace(/;.*/, ''))];
}

async function describeCinema(services: Services, id: string): Promise<Page | null> {
  const cinema = isId(id) && (await findCinemas(services, [id])).get(id);
  if (!cinema) return null;
  return {
    locale: cinema.locale,
    head: (say) => ({
      title: `${say('whatsOn')} · ${cinema.name}`,
      description: say('aboutCinema', { cinema: cinema.name, city: cinema.city }),
      imageUrl: cinema.logoUrl,
    }),
  };
}

async function describeFilm(services: Services, id: string): Promise<Page | null> {
  const found = await findMovieListing(services, id);
  if (!found) return null;
  const { movie, isShowing } = found;
  return {
    head: () => ({
      title: movie.title,
      description: movie.synopsis,
      imageUrl: movie.posterUrl,
      isPrivate: !isShowing,
      structuredData: isShowing ? moviePage(movie, `${services.publicUrl}/films/${id}`) : undefined,
    }),
  };
}

async function describeShow(services: Services, id: string): Promise<Page | null> {
  const listing = await findListing(services, id);
  if (!listing) return null;
  const { show, movie, cinema } = listing;
  const url = `${services.publicUrl}/shows/${id}`;
  return {
    locale: cinema.locale,
    head: () => ({
      title: `${movie.title} · ${cinema.name}`,
      description: movie.synopsis,
      imageUrl: movie.posterUrl,
      isPrivate: !show.isListed,
      structuredData: show.isListed
        ? screeningEvent(listing, url, services.clock.now())
        : undefined,
    }),
  };
}
