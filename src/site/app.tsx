import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { SignInPage } from './account/sign-in-page.tsx';
import { BookingPage } from './booking/booking-page.tsx';
import { MyBookingsPage } from './booking/my-bookings-page.tsx';
import { CheckoutPage } from './checkout/checkout-page.tsx';
import { FilmPage } from './film/film-page.tsx';
import { Layout } from './frame/layout.tsx';
import { NotFound } from './frame/not-found.tsx';
import { GiftCardsPage } from './gift-cards/gift-cards-page.tsx';
import { ShowPage } from './show/show-page.tsx';
import { WaitlistPage } from './waitlist/waitlist-page.tsx';
import { WhatsOnPage } from './whats-on/whats-on-page.tsx';

/** src/server/site/routes.ts serves the same paths. */
export function App(): ReactNode {
  return (
    <Layout>
      <Switch>
        <Route path="/">
          <WhatsOnPage />
        </Route>
        <Route path="/cinemas/:id">{({ id }) => <WhatsOnPage cinemaId={id} />}</Route>
        <Route path="/films/:id">{({ id }) => <FilmPage key={id} movieId={id} />}</Route>
        <Route path="/shows/:id">{({ id }) => <ShowPage key={id} showId={id} />}</Route>
        <Route path="/checkout/:id">{({ id }) => <CheckoutPage key={id} holdId={id} />}</Route>
        <Route path="/gift-cards/:id">{({ id }) => <GiftCardsPage key={id} cinemaId={id} />}</Route>
        <Route path="/bookings">
          <MyBookingsPage />
        </Route>
        <Route path="/bookings/:token">
          {({ token }) => <BookingPage key={token} token={token} />}
        </Route>
        <Route path="/waitlist/:token">
          {({ token }) => <WaitlistPage key={token} token={token} />}
        </Route>
        <Route path="/sign-in">
          <SignInPage step="start" />
        </Route>
        <Route path="/signed-in">
          <SignInPage step="finish" />
        </Route>
        <Route>
          <NotFound what="page" />
        </Route>
      </Switch>
    </Layout>
  );
}
