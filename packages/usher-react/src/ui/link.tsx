import { type ComponentProps, type MouseEvent, type ReactNode, useContext } from 'react';
import { useUsherUrl } from '../provider.tsx';
import { type Destination, RouterContext } from '../router.ts';

type LinkProps = ComponentProps<'a'> & { readonly to: Destination };

/** A real link, which the app's router follows if it has one. */
export function Link({ to, ...anchor }: LinkProps): ReactNode {
  const router = useContext(RouterContext);
  const usherUrl = useUsherUrl();
  const href = router.href?.(to) ?? defaultHref(to, usherUrl);

  function follow(event: MouseEvent): void {
    const asksForNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!router.navigate || asksForNewTab) return;
    event.preventDefault();
    router.navigate(href, to);
  }
  return <a {...anchor} href={href} onClick={follow} />;
}

function defaultHref(to: Destination, usherUrl: string): string {
  switch (to.page) {
    case 'show':
      return to.show.bookingUrl;
    case 'booking':
      return to.booking.url;
    case 'showtimes':
      return new URL(`/cinemas/${to.cinema.id}?date=${to.date}`, new URL(usherUrl, location.href))
        .href;
  }
}
