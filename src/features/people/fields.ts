import { z } from 'zod';
import { text } from '../../domain/input.ts';

const MAX_PASSWORD_LENGTH = 200;

export const username = text(200).normalize('NFKC').toLowerCase();

/** A password or a PIN to check. Any text may be tried, so a refusal says nothing of the rules. */
export const guess = z.string().max(MAX_PASSWORD_LENGTH, 'is too long');
export const newPassword = guess.min(10, 'must be at least 10 characters long');
export const newPin = z.string().regex(/^\d{4,8}$/, 'must be 4 to 8 digits');
