export const roles = { createPerson: 'MANAGER', changeLog: 'MANAGER' };
