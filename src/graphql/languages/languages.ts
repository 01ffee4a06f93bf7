import { firstLanguageOf, LANGUAGES, type Language } from '../../messages/languages.ts';
import { pageMessagesOf } from '../../messages/page-messages.ts';
import { builder } from '../builder.ts';

/** The messages are some 25 kB, about what this many values of another answer come to. */
const MESSAGES_WORK = 1500;

const LanguageType = builder.objectRef<Language>('Language').implement({
  description: 'A language that Usher speaks to customers.',
  fields: (t) => ({
    tag: t.exposeString('tag', { description: 'Its BCP 47 tag, such as `de`.' }),
    name: t.exposeString('name', { description: 'Its own name for itself, such as Deutsch.' }),
    isRightToLeft: t.boolean({
      description: 'Whether it is written from right to left.',
      resolve: ({ direction }) => direction === 'rtl',
    }),
    pageMessages: t.string({
      description:
        'For usher-react and the booking site: JSON with their ICU messages, by section and key, ' +
        'each as a FormatJS syntax tree. English has none, since it is built into them.',
      extensions: { cost: { work: () => MESSAGES_WORK } },
      resolve: pageMessagesOf,
    }),
  }),
});

builder.queryFields((t) => ({
  languages: t.field({
    type: [LanguageType],
    description: 'Every language, English first.',
    resolve: () => LANGUAGES,
  }),
  language: t.field({
    type: LanguageType,
    description: "The first of a reader's languages that Usher has, or else English.",
    args: {
      preferred: t.arg.stringList({
        required: true,
        description: 'BCP 47 tags, the most wanted first, as in `navigator.languages`.',
      }),
    },
    resolve: (_, { preferred }) => firstLanguageOf(preferred),
  }),
}));
