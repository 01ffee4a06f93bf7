export const roles = { reserveHold: 'BOX_OFFICE' };
