export const roles = { updateShow: 'MANAGER', setAsideSeats: 'MANAGER' };
