import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Message } from '../../ui/message.tsx';
import { useSiteMessages } from '../messages.ts';
import { useCinemas } from './use-cinemas.ts';
import { usePage } from './use-page.ts';

type Missing = 'page' | 'cinema' | 'show' | 'order' | 'booking';

export function NotFound({ what }: { what: Missing }): ReactNode {
  const messages = useSiteMessages();
  const title = messages[`${what}NotFound`];
  usePage(title, useCinemas().usual);
  const home = (
    <Link className="button primary" href="/">
      {messages.seeWhatsOn}
    </Link>
  );
  return (
    <Message icon="film" title={title} actions={home}>
      {messages[`${what}NotFoundHelp`]}
    </Message>
  );
}
