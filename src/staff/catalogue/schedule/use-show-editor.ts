import { useUsher } from 'usher-react';
import { formatDateTime } from '../../../ui/dates.ts';
import { ATTRIBUTE_NAMES } from '../../../ui/presentation.ts';
import {
  CurrentSlotDocument,
  type SlotFragment,
  type WorkplaceFragment,
} from '../../generated/operations.ts';
import { useStaff } from '../../shell/staff.ts';
import { priceWords } from '../price-words.ts';
import { type Editor, useEditor, type Version } from '../use-editor.ts';
import { saleOf, saleWords } from './sale-fields.tsx';
import type { ShowValues } from './show-fields.tsx';
import { seatingWords } from './seating-fields.tsx';
import { VISIBILITY_NAMES } from './visibility-field.tsx';

const STATUS_NAMES = { DRAFT: 'Draft', PUBLISHED: 'Published', CANCELED: 'Cancelled' };

export function useShowEditor(show: SlotFragment): Editor<ShowValues> {
  const { cinema } = useStaff();
  const usher = useUsher();
  async function load(): Promise<Version<ShowValues> | null> {
    const current = (await usher.request(CurrentSlotDocument, { showId: show.id })).show;
    return current && versionOf(current, cinema);
  }
  return useEditor({ opened: versionOf(show, cinema), load });
}

function versionOf(show: SlotFragment, cinema: WorkplaceFragment): Version<ShowValues> {
  const { revision, movie, hall, status, attributes } = show;
  return {
    revision,
    values: {
      ...saleOf(show),
      movieId: movie.id,
      hallId: hall.id,
      wallClock: show.localStartsAt.slice(0, 16),
      priceListId: null,
      attributes: attributes.toSorted(),
      seating: show.seating,
      capacity: show.capacity ?? null,
      draft: status === 'DRAFT',
      visibility: show.visibility,
    },
    words: {
      Film: movie.title,
      Hall: hall.name,
      Start: formatDateTime(show.startsAt, cinema),
      Status: STATUS_NAMES[status],
      Seating: seatingWords(show),
      'Who can book': VISIBILITY_NAMES[show.visibility],
      'Format and access': attributes.map((code) => ATTRIBUTE_NAMES[code]).join(', '),
      ...saleWords(show, cinema.timeZone),
      ...priceWords(show.priceLines ?? [], cinema),
    },
  };
}
