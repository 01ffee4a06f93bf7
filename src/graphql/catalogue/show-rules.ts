import type { ShowRules } from '../../domain/show.ts';
import { DEFAULT_RULES } from '../../features/catalogue/build-show.ts';
import { builder } from '../builder.ts';

const ABOUT = {
  holdSeconds: 'How long a hold lasts, from 1 to 3600.',
  maxSeatsPerCustomer: 'The most seats that a customer may hold and book, from 1 to 1000.',
  allowSingleGaps: 'Whether a hold may leave one free seat alone.',
  onlineSalesCloseMinutes:
    'Online and partner sales close this long after the start, or before it if negative.',
  companionReleaseMinutes: 'Companion seats go on general sale this long before the start.',
  requireSignIn: 'Whether a customer needs an account. It does not bind staff or partners.',
};

function about(rule: keyof ShowRules): { description: string } {
  return { description: `${ABOUT[rule]} By default ${String(DEFAULT_RULES[rule])}.` };
}

export const ShowRulesType = builder.objectRef<ShowRules>('ShowRules').implement({
  description: 'How a show is sold.',
  fields: (t) => ({
    holdSeconds: t.exposeInt('holdSeconds', about('holdSeconds')),
    maxSeatsPerCustomer: t.exposeInt('maxSeatsPerCustomer', about('maxSeatsPerCustomer')),
    allowSingleGaps: t.exposeBoolean('allowSingleGaps', about('allowSingleGaps')),
    onlineSalesCloseMinutes: t.exposeInt(
      'onlineSalesCloseMinutes',
      about('onlineSalesCloseMinutes'),
    ),
    companionReleaseMinutes: t.exposeInt(
      'companionReleaseMinutes',
      about('companionReleaseMinutes'),
    ),
    requireSignIn: t.exposeBoolean('requireSignIn', about('requireSignIn')),
  }),
});

export const ShowRulesInput = builder.inputType('ShowRulesInput', {
  description: 'Rules to set. One that is left out keeps its present or default value.',
  fields: (t) => ({
    holdSeconds: t.int(about('holdSeconds')),
    maxSeatsPerCustomer: t.int(about('maxSeatsPerCustomer')),
    allowSingleGaps: t.boolean(about('allowSingleGaps')),
    onlineSalesCloseMinutes: t.int(about('onlineSalesCloseMinutes')),
    companionReleaseMinutes: t.int(about('companionReleaseMinutes')),
    requireSignIn: t.boolean(about('requireSignIn')),
  }),
});
