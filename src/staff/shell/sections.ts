import type { ComponentType } from 'react';
import type { GlyphName } from '../ui/glyph.tsx';
import { may, type Permission, type Viewer } from './staff.ts';

interface StaffPage {
  /** The path under /staff. The page reads any `:name` with `useParams`. */
  readonly path: string;
  /** Its name among the section's tabs. Without one, it is reached only from other pages. */
  readonly tab?: string;
  readonly needs: Permission;
  readonly component: ComponentType;
}

/** One entry of the menu. It opens its first tab, and is hidden from a role that may see none. */
export interface Section {
  readonly label: string;
  readonly glyph: GlyphName;
  readonly badge?: ComponentType;
  readonly pages: readonly StaffPage[];
}

export function tabsOf({ pages }: Section, viewer: Viewer): StaffPage[] {
  return pages.filter(({ tab, needs }) => tab !== undefined && may(viewer, needs));
}

/** Whether the path is one of the section's pages, or lies under one. */
export function isWithin({ pages }: Section, path: string): boolean {
  return pages.some((page) => `${path}/`.startsWith(`${page.path}/`));
}
