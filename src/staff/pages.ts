import type { ComponentType } from 'react';
import { DoorPage } from './door/door-page.tsx';
import type { Permission } from './shell/staff.ts';
import type { GlyphName } from './ui/glyph.tsx';

interface StaffPage {
  /** Under /staff. The page reads any `:name` with `useParams`. */
  readonly path: string;
  readonly needs: Permission;
  readonly component: ComponentType;
  /** Without it, the page is reached only from other pages. */
  readonly menu?: { readonly label: string; readonly glyph: GlyphName };
}

/** In the menu's order. A role starts on the first that it may see. */
export const PAGES: readonly StaffPage[] = [
  { path: '/door', needs: 'admit', component: DoorPage, menu: { label: 'Door', glyph: 'scan' } },
];
