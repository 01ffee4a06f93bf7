import type { ReactNode } from 'react';
import type { VenueFragment } from '../generated/operations.ts';

export function Footer({ cinema }: { cinema: VenueFragment }): ReactNode {
  const { name, address, city, phone, email, taxNumber, latitude, longitude } = cinema;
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
          {taxNumber && <p className="muted">Tax number {taxNumber}</p>}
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
            ['Find us on a map', mapUrl],
            ['Our website', cinema.websiteUrl],
          ]}
        />
        <Links
          className="screen-only"
          links={[
            ['Terms of sale', cinema.termsUrl],
            ['Privacy notice', cinema.privacyUrl],
          ]}
        />
        {cinema.isDemo && (
          <p className="demo-note muted">This cinema and its films are invented, as a demo.</p>
        )}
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
