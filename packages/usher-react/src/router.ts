import { createContext, useContext } from 'react';

/** Where a link leads. */
export type Destination =
  | { readonly page: 'show'; readonly show: { readonly id: string; readonly bookingUrl: string } }
  | { readonly page: 'booking'; readonly booking: { readonly token: string; readonly url: string } }
  | { readonly page: 'showtimes'; readonly cinema: { readonly id: string }; readonly date: string };

/** Ties the components' links to an app's own pages. Without one, they are ordinary links. */
export interface Router {
  /** A link's address. By default it is the cinema's own page, or else the hosted site's. */
  readonly href?: (to: Destination) => string | undefined;
  /** Follows a click without loading a new document. */
  readonly navigate?: (href: string, to: Destination) => void;
}

export const RouterContext = createContext<Router>({});

/** The app's router, except that `handle` sees each click first, and returns true to keep it. */
export function useRouterWith(handle: (to: Destination) => boolean): Router {
  const { href, navigate = (url: string): void => location.assign(url) } =
    useContext(RouterContext);
  return {
    href,
    navigate(url, to) {
      if (!handle(to)) navigate(url, to);
    },
  };
}
