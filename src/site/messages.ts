import { useMemo } from 'react';
import type { Messages } from 'usher-react';
import { useWording } from '../ui/wording.ts';

/** The site's own words in English. Each language has them in its `site` section. */
export const SITE = {
  language: 'Language',
  skipToContent: 'Skip to content',
  navigation: 'Site',
  whatsOn: 'What’s on',
  bookingsLink: 'Your bookings',
  seeWhatsOn: 'See what’s on',
  noConnection: 'No connection. What you see may be out of date.',
  cinema: 'Cinema',
  openingSoon: 'Opening soon',
  openingSoonHelp: 'There’s no programme here yet. Please come back later.',

  directedBy: 'Directed by',
  cast: 'Starring',
  watchTrailer: 'Watch the trailer',
  notShowing: 'No shows just now',
  notShowingHelp: 'This film isn’t in the programme at the moment.',

  aboutTheFilm: 'About the film',
  endsAt: ({ time }: { time: string }): string => `ends ${time}`,
  otherShows: 'Other shows',
  signInHelp: 'Sign in to see your bookings from any device.',
  signedIn: 'You’re signed in.',
  signOut: 'Sign out',
  signInFailed: 'We couldn’t sign you in',
  signInFailedHelp: 'The sign-in was cancelled, or took too long. Please try again.',
  heldElsewhere: 'This order was begun somewhere else',
  heldElsewhereHelp: ({ title }: { title: string }): string =>
    `To pay for your seats for ${title}, go back to the website, app or browser where you chose them. If you’ve paid, your tickets are in your confirmation email.`,
  chooseSeatsHere: 'Choose seats here instead',
  signInElsewhere: 'Sign in and book on our website',

  showNotFound: 'We can’t find that show',
  showNotFoundHelp: 'It may have been taken off the programme.',
  pageNotFound: 'We can’t find that page',
  pageNotFoundHelp: 'Check the address, or start again from what’s on.',

  taxNumber: ({ number }: { number: string }): string => `Tax number ${number}`,
  findOnMap: 'Find us on a map',
  website: 'Our website',
  terms: 'Terms of sale',
  privacy: 'Privacy notice',
  demo: 'This cinema and its films are invented, as a demo.',
};

/** The library's words and the site's own. */
export function useSiteMessages(): Messages & typeof SITE {
  const { language, messages } = useWording();
  const own = useMemo(() => language?.translate('site', SITE) ?? SITE, [language]);
  return { ...messages, ...own };
}
