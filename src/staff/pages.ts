import type { ComponentType } from 'react';
import { PersonalDataPage } from './access/personal-data-page.tsx';
import { AttentionCount } from './attention/attention-count.tsx';
import { AttentionPage } from './attention/attention-page.tsx';
import { BookingPage } from './sales/booking-page.tsx';
import { ExchangePage } from './sales/exchange-page.tsx';
import { SearchPage } from './sales/search-page.tsx';
import { TillPage } from './box-office/till-page.tsx';
import { TodayPage } from './box-office/today-page.tsx';
import { FilmsPage } from './catalogue/films-page.tsx';
import { HallsPage } from './catalogue/halls-page.tsx';
import { PricesPage } from './catalogue/prices-page.tsx';
import { DoorPage } from './tickets/door-page.tsx';
import { SchedulePage } from './catalogue/schedule/schedule-page.tsx';
import { SettingsPage } from './catalogue/settings/settings-page.tsx';
import type { Permission } from './shell/staff.ts';
import { CashUpPage } from './reports/cash-up-page.tsx';
import { ReportPage } from './reports/report-page.tsx';
import type { GlyphName } from './ui/glyph.tsx';

interface StaffPage {
  /** The path under /staff. The page reads any `:name` with `useParams`. */
  readonly path: string;
  readonly needs: Permission;
  readonly component: ComponentType;
  /** Without it, the page is reached only from other pages. */
  readonly menu?: {
    readonly label: string;
    readonly glyph: GlyphName;
    readonly badge?: ComponentType;
  };
}

/** The pages, in the menu's order. A role starts on the first that it may see. */
export const PAGES: readonly StaffPage[] = [
  { path: '/shows', needs: 'sell', component: TodayPage, menu: { label: 'Today', glyph: 'till' } },
  { path: '/shows/:showId', needs: 'sell', component: TillPage },
  {
    path: '/bookings',
    needs: 'sell',
    component: SearchPage,
    menu: { label: 'Bookings', glyph: 'search' },
  },
  { path: '/bookings/:bookingId', needs: 'sell', component: BookingPage },
  { path: '/bookings/:bookingId/exchange', needs: 'sell', component: ExchangePage },
  { path: '/door', needs: 'admit', component: DoorPage, menu: { label: 'Door', glyph: 'scan' } },
  {
    path: '/attention',
    needs: 'sell',
    component: AttentionPage,
    menu: { label: 'Needs attention', glyph: 'bell', badge: AttentionCount },
  },
  {
    path: '/cash-up',
    needs: 'manage',
    component: CashUpPage,
    menu: { label: 'Cash-up', glyph: 'cash' },
  },
  {
    path: '/report',
    needs: 'manage',
    component: ReportPage,
    menu: { label: 'Sales report', glyph: 'chart' },
  },
  {
    path: '/schedule',
    needs: 'manage',
    component: SchedulePage,
    menu: { label: 'Schedule', glyph: 'week' },
  },
  {
    path: '/films',
    needs: 'manage',
    component: FilmsPage,
    menu: { label: 'Films', glyph: 'play' },
  },
  {
    path: '/prices',
    needs: 'manage',
    component: PricesPage,
    menu: { label: 'Prices', glyph: 'tag' },
  },
  {
    path: '/halls',
    needs: 'manage',
    component: HallsPage,
    menu: { label: 'Halls', glyph: 'seat' },
  },
  {
    path: '/personal-data',
    needs: 'manage',
    component: PersonalDataPage,
    menu: { label: 'Personal data', glyph: 'person' },
  },
  {
    path: '/settings',
    needs: 'manage',
    component: SettingsPage,
    menu: { label: 'Settings', glyph: 'sliders' },
  },
];
