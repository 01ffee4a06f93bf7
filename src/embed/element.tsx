import { type ReactNode, Suspense } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { UsherProvider } from 'usher-react';
import { CrashBarrier } from '../ui/crash-barrier.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { useWording } from '../ui/wording.ts';
import type { Details } from './events.ts';
import { addressOf, type Step, stepIn } from './step.ts';
import { STYLES } from './styles.ts';

const API = `${new URL(import.meta.url).origin}/graphql`;

/** What the elements share: a shadow root, the page's language, a step and DOM events. */
export abstract class UsherElement extends HTMLElement {
  static readonly #connected = new Set<UsherElement>();

  static {
    const updateAll = (): void => UsherElement.#updateAll();
    addEventListener('popstate', updateAll);
    // A page's language switch may change `lang` without loading another page.
    new MutationObserver(updateAll).observe(document, { subtree: true, attributeFilter: ['lang'] });
  }

  static #updateAll(): void {
    for (const element of UsherElement.#connected) element.#update();
  }

  readonly #content = Object.assign(document.createElement('div'), {
    className: 'usher usher-embed',
    tabIndex: -1,
  });
  #root: Root | undefined;

  /** What the element shows, which tells it from the page's other elements. */
  protected abstract readonly subject: string;
  protected abstract draw(step: Step): ReactNode;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [STYLES];
    shadow.append(this.#content);
  }

  connectedCallback(): void {
    UsherElement.#connected.add(this);
    this.#root ??= createRoot(this.#content);
    this.#update();
    // A customer who is back from paying would otherwise see only the top of the page.
    const { show, checkout } = stepIn(this.subject);
    if (show ?? checkout) this.scrollIntoView();
  }

  disconnectedCallback(): void {
    UsherElement.#connected.delete(this);
    this.#root?.unmount();
    this.#root = undefined;
  }

  attributeChangedCallback(): void {
    this.#update();
  }

  /** The address of the present step, with some parts changed. */
  addressWith(change: Step): string {
    return addressOf(this.subject, { ...stepIn(this.subject), ...change });
  }

  /** Takes a step that Back undoes. The control that was used goes away, so the focus moves too. */
  goTo(change: Step): void {
    history.pushState(history.state, '', this.addressWith(change));
    UsherElement.#updateAll();
    this.#content.focus({ preventScroll: true });
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
  }

  /** Changes the address without a step for Back to undo. */
  amend(change: Step): void {
    history.replaceState(history.state, '', this.addressWith(change));
    UsherElement.#updateAll();
  }

  /** False if the page called `preventDefault()`, which only `usher-show` allows. */
  announce<Type extends keyof Details>(type: Type, detail: Details[Type]): boolean {
    const options = { detail, bubbles: true, composed: true, cancelable: type === 'usher-show' };
    return this.dispatchEvent(new CustomEvent(type, options));
  }

  /** An attribute, without the spaces and curly quotes that a page editor may have added. */
  protected setting(name: string): string | undefined {
    return this.getAttribute(name)?.replace(/[\s"'‘’“”„″]/g, '') || undefined;
  }

  #update(): void {
    const { lang } = this.closest<HTMLElement>('[lang]') ?? document.documentElement;
    this.#root?.render(
      <UsherProvider url={API} language={[lang, ...navigator.languages]}>
        <CrashBarrier key={this.subject}>
          <InLanguage>
            <Suspense fallback={<Spinner />}>{this.draw(stepIn(this.subject))}</Suspense>
          </InLanguage>
        </CrashBarrier>
      </UsherProvider>,
    );
  }
}

/** Waits for the page's language, so that the element does not flash in English. */
function InLanguage({ children }: { children: ReactNode }): ReactNode {
  return useWording().language && children;
}
