import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Message } from '../../ui/message.tsx';
import { useCinemas } from './use-cinemas.ts';
import { usePage } from './use-page.ts';

export function NotFound({ what, children }: { what: string; children: ReactNode }): ReactNode {
  const title = `We can’t find that ${what}`;
  usePage(title, useCinemas().usual);
  const home = (
    <Link className="button primary" href="/">
      See what’s on
    </Link>
  );
  return (
    <Message icon="film" title={title} actions={home}>
      {children}
    </Message>
  );
}
