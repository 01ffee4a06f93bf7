import escapeHtml from 'escape-html';

/** What search engines and link previews learn of a page without running it. */
export interface PageHead {
  readonly title: string;
  readonly description?: string | null;
  readonly imageUrl?: string | null;
  /** Keeps the page out of search results. */
  readonly isPrivate?: boolean;
  readonly structuredData?: object;
}

export function renderHead(head: PageHead): string {
  const { title, description, imageUrl, isPrivate, structuredData } = head;
  return [
    `<title>${escapeHtml(title)}</title>`,
    meta('property="og:title"', title),
    description && meta('name="description" property="og:description"', description),
    imageUrl && meta('property="og:image"', imageUrl),
    isPrivate && meta('name="robots"', 'noindex'),
    structuredData && jsonLd(structuredData),
  ]
    .filter((tag) => typeof tag === 'string')
    .join('\n');
}

function meta(names: string, content: string): string {
  return `<meta ${names} content="${escapeHtml(content)}">`;
}

/** Structured data as a script. HTML entities do not work there, so "<" is escaped as in JSON. */
function jsonLd(data: object): string {
  const json = JSON.stringify(data, (_, value: unknown) => value ?? undefined);
  return `<script type="application/ld+json">${json.replaceAll('<', '\\u003c')}</script>`;
}
