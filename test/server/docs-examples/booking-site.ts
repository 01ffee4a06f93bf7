export const roles = { updateCinema: 'MANAGER' };
