/** A text in localStorage. Where the browser forbids that, it lasts only as long as the page. */
export class Saved {
  private unsaved: string | null = null;

  constructor(private readonly key: string) {}

  read(): string | null {
    try {
      return this.unsaved ?? localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  write(text: string): void {
    try {
      localStorage.setItem(this.key, text);
      this.unsaved = null;
    } catch {
      this.unsaved = text;
    }
  }

  forget(): void {
    this.unsaved = null;
    try {
      localStorage.removeItem(this.key);
    } catch {
      // Where storage is forbidden, nothing was stored.
    }
  }
}
