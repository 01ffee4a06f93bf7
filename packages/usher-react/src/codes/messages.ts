export const CODES = {
  haveCode: 'Have a code?',
  codeLabel: 'Code or membership number',
  applyCode: 'Apply',
  codeApplied: ({ code }: { code: string }): string => `Code ${code} applied`,
  removeCode: 'Remove code',
  totalSaving: ({ saving }: { saving: string }): string => `You save ${saving}.`,
};
