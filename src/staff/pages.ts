import { PersonalDataPage } from './access/personal-data-page.tsx';
import { AttentionCount } from './attention/attention-count.tsx';
import { AttentionPage } from './attention/attention-page.tsx';
import { BookingPage } from './sales/booking-page.tsx';
import { ExchangePage } from './sales/exchange-page.tsx';
import { InvoicePage } from './sales/invoice-page.tsx';
import { SearchPage } from './sales/search-page.tsx';
import { TillPage } from './box-office/till-page.tsx';
import { TodayPage } from './box-office/today-page.tsx';
import { FilmsPage } from './catalogue/films-page.tsx';
import { CodesPage } from './codes/codes-page.tsx';
import { GiftCardsPage } from './gift-cards/gift-cards-page.tsx';
import { AddCinemaPage } from './catalogue/add-cinema.tsx';
import { EditHallPage, NewHallPage } from './catalogue/halls/draw-hall-page.tsx';
import { HallsPage } from './catalogue/halls/halls-page.tsx';
import { PricesPage } from './catalogue/prices-page.tsx';
import { DoorListPage } from './tickets/door-list-page.tsx';
import { MovePage } from './moves/move-page.tsx';
import { DoorPage } from './tickets/door-page.tsx';
import { SchedulePage } from './catalogue/schedule/schedule-page.tsx';
import { SettingsPage } from './catalogue/settings/settings-page.tsx';
import { ChangeLogPage } from './change-log/change-log-page.tsx';
import { EmbedPage } from './embed/embed-page.tsx';
import { PeoplePage } from './people/people-page.tsx';
import { ImportBookingsPage } from './import/bookings-page.tsx';
import { CashUpPage } from './reports/cash-up-page.tsx';
import { ReportPage } from './reports/report-page.tsx';
import { ReturnPage } from './reports/return-page.tsx';
import { WaitlistPage } from './waitlist/waitlist-page.tsx';
import type { Section } from './shell/sections.ts';

/** The menu, in order. A role starts on the first page that it may see. */
export const SECTIONS: readonly Section[] = [
  {
    label: 'Today',
    glyph: 'till',
    pages: [
      { path: '/shows', tab: 'Today', needs: 'sell', component: TodayPage },
      { path: '/shows/:showId', needs: 'sell', component: TillPage },
      { path: '/shows/:showId/door-list', needs: 'sell', component: DoorListPage },
      { path: '/shows/:showId/waitlist', needs: 'sell', component: WaitlistPage },
    ],
  },
  {
    label: 'Bookings',
    glyph: 'search',
    pages: [
      { path: '/bookings', tab: 'Search', needs: 'sell', component: SearchPage },
      { path: '/bookings/:bookingId', needs: 'sell', component: BookingPage },
      { path: '/bookings/:bookingId/exchange', needs: 'sell', component: ExchangePage },
      { path: '/bookings/:bookingId/invoice', needs: 'sell', component: InvoicePage },
      { path: '/gift-cards', tab: 'Gift cards', needs: 'sell', component: GiftCardsPage },
      { path: '/import', tab: 'Import', needs: 'manage', component: ImportBookingsPage },
      {
        path: '/personal-data',
        tab: 'Personal data',
        needs: 'manage',
        component: PersonalDataPage,
      },
    ],
  },
  {
    label: 'Door',
    glyph: 'scan',
    pages: [{ path: '/door', tab: 'Door', needs: 'admit', component: DoorPage }],
  },
  {
    label: 'Needs attention',
    glyph: 'bell',
    badge: AttentionCount,
    pages: [{ path: '/attention', tab: 'Attention', needs: 'sell', component: AttentionPage }],
  },
  {
    label: 'Programme',
    glyph: 'week',
    pages: [
      { path: '/schedule', tab: 'Schedule', needs: 'manage', component: SchedulePage },
      { path: '/schedule/move', needs: 'manage', component: MovePage },
      { path: '/films', tab: 'Films', needs: 'manage', component: FilmsPage },
      { path: '/halls', tab: 'Halls', needs: 'manage', component: HallsPage },
      { path: '/halls/new', needs: 'manage', component: NewHallPage },
      { path: '/halls/:hallId', needs: 'manage', component: EditHallPage },
    ],
  },
  {
    label: 'Pricing',
    glyph: 'tag',
    pages: [
      // The price lists, then whatever else changes what a customer pays.
      { path: '/prices', tab: 'Prices', needs: 'manage', component: PricesPage },
      { path: '/codes', tab: 'Codes', needs: 'manage', component: CodesPage },
    ],
  },
  {
    label: 'Takings',
    glyph: 'chart',
    pages: [
      { path: '/cash-up', tab: 'Cash-up', needs: 'manage', component: CashUpPage },
      { path: '/report', tab: 'Sales report', needs: 'manage', component: ReportPage },
      { path: '/return', tab: 'Distributor’s return', needs: 'manage', component: ReturnPage },
    ],
  },
  {
    label: 'Set-up',
    glyph: 'sliders',
    pages: [
      // What is set once and seldom changed.
      { path: '/settings', tab: 'Settings', needs: 'manage', component: SettingsPage },
      { path: '/people', tab: 'People', needs: 'manage', component: PeoplePage },
      { path: '/embed', tab: 'Embed', needs: 'manage', component: EmbedPage },
      { path: '/changes', tab: 'Change log', needs: 'manage', component: ChangeLogPage },
      { path: '/cinemas/new', tab: 'Add a cinema', needs: 'operate', component: AddCinemaPage },
    ],
  },
];
