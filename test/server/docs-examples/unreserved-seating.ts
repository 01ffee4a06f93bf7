export const roles = { updateShow: 'MANAGER' };
