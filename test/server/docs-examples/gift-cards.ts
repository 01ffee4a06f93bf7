export const roles = { issueGiftCard: 'BOX_OFFICE' };
