import type { IncomingMessage, ServerResponse } from 'node:http';
import { isOutage } from '../../db/errors.ts';
import { isId } from '../../domain/ids.ts';
import { findCinemas } from '../../features/catalogue/cinemas.ts';
import { findListing } from '../../features/catalogue/find-listing.ts';
import { findMovieListing } from '../../features/catalogue/programme.ts';
import type { Services } from '../../features/services.ts';
import { findBookingByLink } from '../../features/tickets/links.ts';
import { entryByLink } from '../../features/waitlist/find-entries.ts';
import { type Route, sendText } from '../routes.ts';
import { crawlerRoutes } from './crawlers.ts';
import { fileRoutes, sendApp } from './files.ts';
import { type PageHead, renderHead } from './page-head.ts';
import { moviePage, screeningEvent } from './structured-data.ts';

/** A page's head, given the path that follows its route's `*`. Null if there is no such page. */
type Describe = (name: string) => PageHead | null | Promise<PageHead | null>;

/** Says nothing of the booking, since a chat app would show it in the link's preview. */
const BOOKING: PageHead = { title: 'Your booking', isPrivate: true };
const WAITLIST: PageHead = { title: 'Waitlist', isPrivate: true };
const GIFT_CARDS: PageHead = { title: 'Gift cards' };
const NOT_FOUND: PageHead = { title: 'Page not found', isPrivate: true };
const UNAVAILABLE: PageHead = { title: 'Back in a moment' };

/** The booking site. src/site/app.tsx draws the same paths. */
export function siteRoutes(services: Services): Route[] {
  return [
    ...fileRoutes(),
    ...crawlerRoutes(services),
    page('/', () => ({ title: 'What’s on' })),
    page('/cinemas/*', (id) => describeCinema(services, id)),
    page('/gift-cards/*', async (id) => (await describeCinema(services, id)) && GIFT_CARDS),
    page('/films/*', (id) => describeFilm(services, id)),
    page('/shows/*', (id) => describeShow(services, id)),
    // Only the guest's token, which no page request carries, can tell whether a hold exists.
    page('/checkout/*', (id) => (isId(id) ? { title: 'Checkout', isPrivate: true } : null)),
    page('/bookings', () => ({ title: 'Your bookings', isPrivate: true })),
    page('/bookings/*', async (token) => (await findBookingByLink(services, token)) && BOOKING),
    page('/waitlist/*', async (token) => (await entryByLink(services, token)) && WAITLIST),
    page('/sign-in', () => ({ title: 'Signing in', isPrivate: true })),
    page('/signed-in', () => ({ title: 'Signing in', isPrivate: true })),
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
        const head = await describe(name);
        await sendPage(response, head ? 200 : 404, head ?? NOT_FOUND);
      } catch (error) {
        if (!isOutage(error)) throw error;
        // Send the app anyway: it keeps retrying, and so recovers when the database does.
        await sendPage(response, 503, UNAVAILABLE);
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

function sendPage(response: ServerResponse, status: number, head: PageHead): Promise<void> {
  return sendApp(response, 'site', { status, head: renderHead(head) });
}

async function describeCinema(services: Services, id: string): Promise<PageHead | null> {
  const cinema = isId(id) && (await findCinemas(services, [id])).get(id);
  if (!cinema) return null;
  return {
    title: `What’s on · ${cinema.name}`,
    description: `Showtimes and tickets for ${cinema.name}, ${cinema.city}.`,
    imageUrl: cinema.logoUrl,
  };
}

async function describeFilm(services: Services, id: string): Promise<PageHead | null> {
  const found = await findMovieListing(services, id);
  if (!found) return null;
  const { movie, isShowing } = found;
  return {
    title: movie.title,
    description: movie.synopsis,
    imageUrl: movie.posterUrl,
    isPrivate: !isShowing,
    structuredData: isShowing ? moviePage(movie, `${services.publicUrl}/films/${id}`) : undefined,
  };
}

async function describeShow(services: Services, id: string): Promise<PageHead | null> {
  const listing = await findListing(services, id);
  if (!listing) return null;
  const { show, movie, cinema } = listing;
  const url = `${services.publicUrl}/shows/${id}`;
  return {
    title: `${movie.title} · ${cinema.name}`,
    description: movie.synopsis,
    imageUrl: movie.posterUrl,
    isPrivate: !show.isListed,
    structuredData: show.isListed ? screeningEvent(listing, url, services.clock.now()) : undefined,
  };
}
