export const CODES = {
  haveCode: 'Have a code?',
  codeLabel: 'Code, gift card or membership number',
  applyCode: 'Apply',
  codeApplied: ({ code }: { code: string }): string => `Code ${code} applied`,
  removeCode: 'Remove code',
  giftCardEnding: ({ ending }: { ending: string }): string => `Gift card …${ending}`,
  removeGiftCard: 'Remove gift card',
  leftToPay: 'Left to pay',
  totalSaving: ({ saving }: { saving: string }): string => `You save ${saving}.`,
};
