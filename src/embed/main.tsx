import './like-react.ts';
import { lazy, type ReactNode } from 'react';
import { UsherElement } from './element.tsx';
import type { Step } from './step.ts';
import { Sale } from './sale.tsx';

const Programme = lazy(() => import('./programme.tsx'));

class SeatsElement extends UsherElement {
  static readonly observedAttributes = ['show'];

  protected get subject(): string {
    return this.setting('show') ?? '';
  }

  protected draw(step: Step): ReactNode {
    return <Sale element={this} showId={this.subject} holdId={step.checkout} />;
  }
}

class ShowtimesElement extends UsherElement {
  static readonly observedAttributes = ['cinema', 'movie'];

  protected get subject(): string {
    return [this.setting('cinema'), this.setting('movie')].filter(Boolean).join('.');
  }

  protected draw(step: Step): ReactNode {
    const listing = { cinemaId: this.setting('cinema') ?? '', movieId: this.setting('movie') };
    return <Programme element={this} step={step} {...listing} />;
  }
}

customElements.define('usher-seats', SeatsElement);
customElements.define('usher-showtimes', ShowtimesElement);
