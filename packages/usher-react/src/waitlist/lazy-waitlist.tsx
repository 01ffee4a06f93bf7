import { type ComponentType, lazy, type ReactNode, Suspense, useState } from 'react';
import { joinedMark } from './joined.ts';
import type { WaitlistProps } from './waitlist.tsx';

const Waitlist = lazy<ComponentType<WaitlistProps>>(() =>
  import('./waitlist.tsx').then(
    (loaded) => ({ default: loaded.Waitlist }),
    // A failed download must not take the seat map down with it.
    () => ({ default: () => null }),
  ),
);

/** Loads the waitlist when it is first wanted. It then stays, so a form outlasts a freed seat. */
export function LazyWaitlist(props: WaitlistProps): ReactNode {
  const [isWanted, setIsWanted] = useState(() => joinedMark(props.showId).read() !== null);
  if (props.lacksSeats && !isWanted) setIsWanted(true);
  return (
    isWanted && (
      <Suspense>
        <Waitlist {...props} />
      </Suspense>
    )
  );
}
