import type { ReactNode } from 'react';
import type { VenueFragment } from '../generated/operations.ts';
import { useSiteMessages } from '../messages.ts';
import { giftCardsPath } from '../paths.ts';

export function Footer({ cinema }: { cinema: VenueFragment }): ReactNode {
  const { name, address, city, phone, email, taxNumber, latitude, longitude } = cinema;
  const messages = useSiteMessages();
  const mapUrl =
    latitude != null &&
    longitude != null &&
    `https://www.openstreetmap.org/?mlat=${latitude}&mlon=${longitude}&zoom=17`;
  return (
    <footer className="footer small">
      <div className="wrap">
        <div>
          <strong>{name}</strong>
          <p className="address muted">{address}</p>
          {!address?.includes(city) && <p className="muted">{city}</p>}
          {taxNumber && <p className="muted">{messages.taxNumber({ number: taxNumber })}</p>}
        </div>
        <Links
          links={[
            [phone, phone && `tel:${phone.replace(/\(0\)|[^\d+]/g, '')}`],
            [email, email && `mailto:${email}`],
          ]}
        />
        <Links
          className="screen-only"
          links={[
            [messages.giftCards, giftCardsPath(cinema)],
            [messages.findOnMap, mapUrl],
            [messages.website, cinema.websiteUrl],
          ]}
        />
        <Links
          className="screen-only"
          links={[
            [messages.terms, cinema.termsUrl],
            [messages.privacy, cinema.privacyUrl],
          ]}
        />
        {cinema.isDemo && <p className="demo-note muted">{messages.demo}</p>}
      </div>
    </footer>
  );
}

interface LinksProps {
  readonly links: [text: ReactNode, href: string | false | null | undefined][];
  readonly className?: string;
}

function Links({ links, className }: LinksProps): ReactNode {
  const items = links.flatMap(([text, href], place) =>
    href ? (
      <li key={place}>
        <a href={href}>{text}</a>
      </li>
    ) : (
      []
    ),
  );
  return items.length > 0 && <ul className={className}>{items}</ul>;
}
