import { RenewTokenDocument, SignInAsGuestDocument } from '../generated/operations.ts';
import { post } from './post.ts';
import { Saved } from './saved.ts';

const RENEW_AFTER_MS = 24 * 60 * 60 * 1000;

export type TokenSource = () => string | Promise<string>;

export interface Credentials {
  /** Undefined for a visitor who has not needed a token yet. */
  current(): Promise<string | undefined>;
  /** A token to try in place of one that is missing or was rejected. */
  replace(rejected: string | undefined): Promise<string>;
}

export function hostCredentials(source: TokenSource): Credentials {
  const ask = async (): Promise<string> => source();
  return { current: ask, replace: ask };
}

/** One guest for all of a browser's tabs, who is signed in only when an operation needs it. */
export class GuestCredentials implements Credentials {
  private readonly saved: Saved;
  private fetching: Promise<string> | undefined;

  constructor(private readonly url: string) {
    this.saved = new Saved(`usher:guest:${url}`);
  }

  async current(): Promise<string | undefined> {
    const [token, savedAt] = this.read();
    // By age and not by expiry, which a device with a wrong clock would misjudge.
    if (!token || Math.abs(Date.now() - Number(savedAt)) < RENEW_AFTER_MS) return token;
    return this.fetch(RenewTokenDocument, token).catch(() => token);
  }

  async replace(rejected: string | undefined): Promise<string> {
    const [token] = this.read();
    return token && token !== rejected ? token : this.fetch(SignInAsGuestDocument);
  }

  private read(): string[] {
    return this.saved.read()?.split(' ') ?? [];
  }

  /** Shared by those who ask meanwhile: two sign-ins would make two customers. */
  private fetch(
    document: typeof SignInAsGuestDocument | typeof RenewTokenDocument,
    token?: string,
  ): Promise<string> {
    return (this.fetching ??= post(this.url, token, document)
      .then(({ guest }) => {
        this.saved.write(`${guest.token} ${Date.now()}`);
        return guest.token;
      })
      .finally(() => (this.fetching = undefined)));
  }
}
