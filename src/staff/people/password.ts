export const NEW_PASSWORD_INPUT = {
  name: 'password',
  type: 'password',
  autoComplete: 'new-password',
} as const;

/** A password is taken just as it was typed, with any spaces. Null if the field is empty. */
export function passwordOf(values: FormData, name: string): string | null {
  const value = values.get(name);
  return (typeof value === 'string' && value) || null;
}
