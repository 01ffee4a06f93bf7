import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { VenueFragment } from '../generated/operations.ts';
import { whatsOnPath } from '../paths.ts';
import { Icon } from '../../ui/icon.tsx';
import { useSiteMessages } from '../messages.ts';
import { LanguageChoice } from '../languages/language-choice.tsx';

interface Props {
  readonly cinema: VenueFragment | undefined;
  readonly page: string;
}

export function Masthead({ cinema, page }: Props): ReactNode {
  const messages = useSiteMessages();
  const home = cinema ? whatsOnPath(cinema) : '/';
  return (
    <header className="masthead lights-down screen-only">
      <div className="wrap">
        {cinema && (
          <Link className="wordmark" href={home}>
            <Logo key={cinema.id} cinema={cinema} />
            <span>{cinema.name}</span>
          </Link>
        )}
        <nav aria-label={messages.navigation}>
          <Link href={home} aria-current={page === '/' && 'page'}>
            <Icon name="film" />
            <span>{messages.whatsOn}</span>
          </Link>
          <Link href="/bookings" aria-current={page === '/bookings' && 'page'}>
            <Icon name="ticket" />
            <span>{messages.bookingsLink}</span>
          </Link>
          <LanguageChoice />
        </nav>
      </div>
    </header>
  );
}

function Logo({ cinema: { name, logoUrl } }: { cinema: VenueFragment }): ReactNode {
  const [isBroken, setBroken] = useState(false);
  if (logoUrl && !isBroken) return <img src={logoUrl} alt="" onError={() => setBroken(true)} />;
  return <i aria-hidden data-initial={/[\p{L}\p{N}]/u.exec(name.replace(/^the /i, ''))?.[0]} />;
}
