import { copyShows, MAX_COPIES, type ShowCopy } from '../../features/catalogue/copy-shows.ts';
import { findShows } from '../../features/catalogue/find-shows.ts';
import { wordRefusal } from '../../messages/words.ts';
import { builder } from '../builder.ts';
import { mutation } from '../mutation.ts';
import { ShowType } from './show.ts';

const ShowCopyType = builder.objectRef<ShowCopy>('ShowCopy').implement({
  description: 'What became of one show that was to be copied.',
  fields: (t) => ({
    original: t.expose('original', { type: ShowType, description: 'The show that was named.' }),
    startsAt: t.expose('startsAt', { type: 'DateTime', description: 'When its copy starts.' }),
    show: t.field({
      type: ShowType,
      nullable: true,
      description: 'The copy. Null in a dry run, and when there is a `problem`.',
      resolve: ({ showId }, _, { find }) => (showId === null ? null : find(findShows, showId)),
    }),
    problem: t.string({
      nullable: true,
      description: 'Why it is left out, such as another show in the way.',
      resolve: ({ refusal }) => refusal && wordRefusal(refusal, { plain: true }),
    }),
  }),
});

const ShowCopiesType = builder.objectRef<{ copies: ShowCopy[] }>('ShowCopies').implement({
  description: 'What copying shows did, or would do.',
  fields: (t) => ({
    copies: t.expose('copies', {
      type: [ShowCopyType],
      description: 'One for each show that was named, soonest first.',
      extensions: { cost: { listSize: MAX_COPIES } },
    }),
  }),
});

mutation('copyShows', {
  description:
    'Schedules shows again on later days, at the same time of day. For managers. A copy has its ' +
    "price list's present prices. One that does not fit is left out, so a repeat adds nothing.",
  input: {
    description: 'Shows to copy, such as a whole week.',
    fields: (t) => ({
      showIds: t.idList({ required: true, description: `From 1 to ${MAX_COPIES} shows.` }),
      daysLater: t.int({ required: true, description: 'From 1 to 366. The next week is 7.' }),
      draft: t.boolean({ description: "True makes every copy a draft. A draft's copy always is." }),
      dryRun: t.boolean({ description: 'Reports what would be copied, and changes nothing.' }),
    }),
  },
  result: ShowCopiesType,
  resolve: copyShows,
});
