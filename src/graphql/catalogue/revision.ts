export const REVISION = {
  description: 'Rises with each edit that changes it, and never with a sale.',
};

export const EXPECTED_REVISION = {
  description: 'The `revision` that the editor saw. EDITED_MEANWHILE if it has moved on.',
};
