import './all-styles.ts';
import type { ReactNode } from 'react';
import { type Router, Showtimes } from 'usher-react';
import { Screening } from '../ui/film.ts';
import { Icon } from '../ui/icon.tsx';
import { Link, Page, RouterContext } from '../ui/library.ts';
import { useQuery } from '../ui/queries.ts';
import { useWording } from '../ui/wording.ts';
import type { UsherElement } from './element.tsx';
import { ChosenShowDocument } from './generated/operations.ts';
import type { Step } from './step.ts';
import { Sale } from './sale.tsx';

interface Props {
  readonly element: UsherElement;
  readonly step: Step;
  readonly cinemaId: string;
  readonly movieId: string | undefined;
}

/** The showtimes, which give way to the sale of the show that is chosen. */
export default function Programme({ element, step, cinemaId, movieId }: Props): ReactNode {
  const { date, show, checkout } = step;
  const onDateChange = (chosen: string): void => element.amend({ date: chosen });
  return (
    <RouterContext value={routerWithin(element)}>
      {show ? (
        <>
          <Heading cinemaId={cinemaId} showId={show} step={step} />
          <Sale element={element} showId={show} holdId={checkout} />
        </>
      ) : (
        <Showtimes {...{ cinemaId, movieId, date, onDateChange }} />
      )}
    </RouterContext>
  );
}

/** Links to a day or a show stay in the element, and open this same page in a new tab. */
function routerWithin(element: UsherElement): Router {
  const atSeats = (show: string): Step => ({ show, checkout: undefined });
  const onDay = (date: string): Step => ({ date, show: undefined, checkout: undefined });
  return {
    href(to) {
      if (to.page === 'booking') return undefined;
      return element.addressWith(to.page === 'show' ? atSeats(to.show.id) : onDay(to.date));
    },
    navigate(href, to) {
      if (to.page === 'booking') location.assign(href);
      else if (to.page === 'showtimes') element.goTo(onDay(to.date));
      else if (element.announce('usher-show', { showId: to.show.id })) {
        element.goTo(atSeats(to.show.id));
      }
    },
  };
}

interface HeadingProps {
  readonly cinemaId: string;
  readonly showId: string;
  readonly step: Step;
}

/** The way back, and which show the seats are for. The checkout says that itself. */
function Heading({ cinemaId, showId, step }: HeadingProps): ReactNode {
  const { messages } = useWording();
  const show = useQuery(ChosenShowDocument, { showId }).data?.show;
  const date = show?.tradingDate ?? step.date ?? '';
  return (
    <Page>
      <div className="usher-chosen-show usher-wrap">
        <Link
          className="usher-back usher-small usher-screen-only"
          to={{ page: 'showtimes', cinema: { id: cinemaId }, date }}
        >
          <Icon name="calendar" /> {messages.seeOtherShows}
        </Link>
        {!step.checkout && <div>{show && <Screening show={show} />}</div>}
      </div>
    </Page>
  );
}
