import { nextFreeScreening } from '../features/demo/free-screening.ts';
import type { Services } from '../features/services.ts';
import { graphiqlTabs, type Visit } from './graphiql-tabs.ts';

/** GraphiQL's tabs start with a stray drag offset, and jump from under the first click on each. */
const STEADY_TABS = '<style>.graphiql-tab { transform: none !important }</style>';

/**
 * GraphiQL, whole in one page. Its options go into a script unescaped, so they hold no text that a
 * user chose but seat labels, from which `visitOf` keeps markup out.
 */
export async function graphiqlPage(services: Services): Promise<string> {
  // Loaded here, since it takes 36 MB of heap that a node which only sells has no use for.
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const visit = await visitOf(services);
  const page = renderGraphiQL({
    title: 'Usher',
    defaultTabs: graphiqlTabs(visit),
    // Subscribe over SSE, since an event stream carries each tab's own headers.
    subscriptionsProtocol: 'SSE',
  });
  const head = STEADY_TABS + (visit ? refreshSavedTabs(visit) : '');
  return page.replace('</head>', () => `${head}</head>`);
}

async function visitOf(services: Services): Promise<Visit | null> {
  const screening = await nextFreeScreening(services);
  if (!screening) return null;
  const { token } = await services.guests.signIn();
  return { ...screening, seats: screening.seats.filter((label) => !label.includes('<')), token };
}

/**
 * GraphiQL prefers the tabs that it has saved, whose screening is over by the next day. This swaps
 * the new show and token into them, and keeps whatever else the reader has typed.
 */
function refreshSavedTabs({ showId, token }: Visit): string {
  return `<script>{
    const fresh = ${JSON.stringify([showId, token])};
    const saved = JSON.parse(localStorage.getItem('usher:visit')) ?? [];
    if (saved[0] !== fresh[0]) {
      for (const key of Object.keys(localStorage).filter((key) => key.startsWith('graphiql:'))) {
        const swap = (text, old, index) => text.replaceAll(old, fresh[index]);
        localStorage.setItem(key, saved.reduce(swap, localStorage.getItem(key)));
      }
      localStorage.setItem('usher:visit', JSON.stringify(fresh));
    }
  }</script>`;
}
