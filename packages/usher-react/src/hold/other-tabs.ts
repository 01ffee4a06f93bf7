const CHANNEL = 'usher:holds';

interface Announcement {
  readonly sender: number;
  readonly showId: string;
}

/**
 * The stream never says whose a seat is, so a browser's pickers for one show tell each other of their
 * holds, whether they are in other tabs or on the same page.
 */
export class OtherTabs {
  /** Marks this picker's announcements, since it also hears its own. */
  readonly #sender = Math.random();

  constructor(private readonly showId: string) {}

  tell(): void {
    const channel = new BroadcastChannel(CHANNEL);
    channel.postMessage({ sender: this.#sender, showId: this.showId } satisfies Announcement);
    channel.close();
  }

  onChange(listener: () => void, signal: AbortSignal): void {
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }: MessageEvent<Announcement>) => {
      if (data.sender !== this.#sender && data.showId === this.showId) listener();
    };
    signal.addEventListener('abort', () => channel.close());
  }
}
