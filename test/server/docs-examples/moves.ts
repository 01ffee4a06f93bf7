export const roles = { moveShows: 'MANAGER' };
