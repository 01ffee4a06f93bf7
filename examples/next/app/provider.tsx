'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { type Destination, UsherProvider } from 'usher-react';

/** Shows are sold here. Any other link keeps its default address. */
const href = (to: Destination) => (to.page === 'show' ? `/shows/${to.show.id}` : undefined);

export function Provider({ url, children }: { url: string; children: ReactNode }) {
  const next = useRouter();
  return (
    <UsherProvider url={url} router={{ href, navigate: (address) => next.push(address) }}>
      {children}
    </UsherProvider>
  );
}
