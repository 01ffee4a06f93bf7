/** A text in localStorage. Where the browser forbids that, it lasts only as long as the page. */
export class Saved {
  #unsaved: string | null = null;

  /** `sessionStorage` keeps a text for each tab. */
  constructor(
    private readonly key: string,
    private readonly storage: 'localStorage' | 'sessionStorage' = 'localStorage',
  ) {}

  read(): string | null {
    try {
      return this.#unsaved ?? window[this.storage].getItem(this.key);
    } catch {
      return null;
    }
  }

  write(text: string): void {
    try {
      window[this.storage].setItem(this.key, text);
      this.#unsaved = null;
    } catch {
      this.#unsaved = text;
    }
  }

  forget(): void {
    this.#unsaved = null;
    try {
      window[this.storage].removeItem(this.key);
    } catch {
      // Where storage is forbidden, nothing was stored.
    }
  }
}
