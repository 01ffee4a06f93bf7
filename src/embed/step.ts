/**
 * How far a customer has got in one element. It is kept in the page's address, so that Back, a
 * reload and the return from payment all find it.
 */
export interface Step {
  readonly date?: string;
  /** The show that was chosen from the showtimes. */
  readonly show?: string;
  /** The hold that is being paid for, or has been. */
  readonly checkout?: string;
}

const PARTS = ['date', 'show', 'checkout'] as const;

/** Says which element the step is in, by what that element shows. Any other is at its start. */
const SUBJECT = 'usher';

export function stepIn(subject: string): Step {
  const query = new URLSearchParams(location.search);
  if (query.get(SUBJECT) !== subject) return {};
  return Object.fromEntries(PARTS.map((part) => [part, query.get(`usher-${part}`) ?? undefined]));
}

/** This page's address at another step. The page's own parameters stay exactly as they were. */
export function addressOf(subject: string, step: Step): string {
  const url = new URL(location.href);
  const theirs = url.search.slice(1).split('&');
  const ours = PARTS.flatMap((part) => (step[part] ? [[`usher-${part}`, step[part]]] : []));
  if (ours.length > 0) ours.unshift([SUBJECT, subject]);
  url.search = [...theirs.filter((pair) => !/^usher[-=]/.test(pair)), new URLSearchParams(ours)]
    .map(String)
    .filter(Boolean)
    .join('&');
  return url.href;
}
