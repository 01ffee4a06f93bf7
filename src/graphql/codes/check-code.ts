import { MAX_SEATS } from '../../domain/seating/seat-plan.ts';
import { checkCode, type CodeCheck } from '../../features/codes/check-code.ts';
import { builder } from '../builder.ts';
import { SHOW_ID } from '../ids.ts';
import { mutation } from '../mutation.ts';
import { ABOUT } from './descriptions.ts';

const CodeCheckType = builder.objectRef<CodeCheck>('CodeCheck').implement({
  description: 'What a code unlocks in a show.',
  fields: (t) => ({
    code: t.exposeString('code', { description: 'The code, as the cinema spells it.' }),
    unlocksPresale: t.exposeBoolean('unlocksPresale', ABOUT.unlocksPresale),
    unlockedSeats: t.exposeStringList('unlockedSeats', {
      description: 'The labels of the seats set aside for it. While free, they read as BLOCKED.',
      extensions: { cost: { listSize: MAX_SEATS } },
    }),
  }),
});

mutation('checkCode', {
  description: 'Tries a code before there is a hold. Its limits are checked only when it is used.',
  input: {
    description: 'A code for a show.',
    fields: (t) => ({
      showId: t.id(SHOW_ID),
      code: t.string({ required: true, description: 'In any letter case and spacing.' }),
    }),
  },
  result: CodeCheckType,
  resolve: checkCode,
});
