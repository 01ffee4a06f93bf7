const CHANNEL = 'usher:holds';
/** Marks this tab's announcements, since a page also hears its own on a channel it listens to. */
const THIS_TAB = Math.random();

interface Announcement {
  readonly tab: number;
  readonly showId: string;
}

/** The stream never says whose a seat is, so a browser's tabs tell each other of their holds. */
export function tellOtherTabs(showId: string): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage({ tab: THIS_TAB, showId } satisfies Announcement);
  channel.close();
}

export function onChangeInOtherTab(
  showId: string,
  listener: () => void,
  signal: AbortSignal,
): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<Announcement>) => {
    if (data.tab !== THIS_TAB && data.showId === showId) listener();
  };
  signal.addEventListener('abort', () => channel.close());
}
