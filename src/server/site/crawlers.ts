import type { ServerResponse } from 'node:http';
import escapeHtml from 'escape-html';
import { listProgramme } from '../../features/catalogue/programme.ts';
import type { Services } from '../../features/services.ts';
import type { Route } from '../routes.ts';

/** The most that the sitemap protocol allows in one file. */
const MAX_URLS = 50_000;
/** /graphql is not among them, since a crawler that runs the site needs it to draw any page. */
const PRIVATE_PATHS = ['/bookings', '/checkout/', '/staff', '/waitlist/'];

/** What search engines read before any page. */
export function crawlerRoutes(services: Services): Route[] {
  return [
    {
      method: 'GET',
      path: '/robots.txt',
      handle: (_, response) => send(response, 'text/plain', robots(services)),
    },
    {
      method: 'GET',
      path: '/sitemap.xml',
      handle: async (_, response) => send(response, 'application/xml', await sitemap(services)),
    },
  ];
}

function robots({ publicUrl }: Services): string[] {
  const rules = PRIVATE_PATHS.map((path) => `Disallow: ${path}`);
  return ['User-agent: *', ...rules, '', `Sitemap: ${publicUrl}/sitemap.xml`];
}

async function sitemap(services: Services): Promise<string[]> {
  const { cinemaIds, movieIds, showIds } = await listProgramme(services, MAX_URLS);
  const paths = [
    '/',
    ...cinemaIds.map((id) => `/cinemas/${id}`),
    ...movieIds.map((id) => `/films/${id}`),
    ...showIds.map((id) => `/shows/${id}`),
  ].slice(0, MAX_URLS);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...paths.map((path) => `<url><loc>${escapeHtml(services.publicUrl + path)}</loc></url>`),
    '</urlset>',
  ];
}

function send(response: ServerResponse, type: string, lines: string[]): void {
  response
    .writeHead(200, {
      'content-type': `${type}; charset=utf-8`,
      'cache-control': 'public, max-age=300',
    })
    .end(`${lines.join('\n')}\n`);
}
