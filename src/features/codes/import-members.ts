import { z } from 'zod';
import { authorize, type Caller } from '../../domain/caller.ts';
import { InvalidFile, quoted, type FileProblem } from '../../domain/import/problems.ts';
import { parseInput } from '../../domain/input.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import { anyId, flag, optional } from '../common/fields.ts';
import { pace } from '../import/pace.ts';
import { fingerprintOf, isAsChecked, uploadFields } from '../import/upload.ts';
import type { Services } from '../services.ts';
import { editDiscount } from './discounts.ts';
import { giftCardKeysOf } from './gift-card-clash.ts';
import { readMembers } from './read-members.ts';
import { discountById } from './records.ts';
import { deleteMembers, storeMembers } from './sql/store-members.ts';

export interface MemberImport {
  readonly dryRun: boolean;
  readonly fingerprint: string;
  readonly warnings: readonly FileProblem[];
  readonly createdCount: number;
  readonly updatedCount: number;
  readonly unchangedCount: number;
  readonly droppedCount: number;
}

const membersInput = z.object({
  discountId: anyId,
  ...uploadFields,
  dateOrder: optional(z.enum(['DAY_FIRST', 'MONTH_FIRST'])),
  dropMissing: flag,
});

/** Makes each membership number in a file a code of the discount, wholly or not at all. */
export async function importMembers(
  services: Services,
  caller: Caller,
  given: z.input<typeof membersInput>,
): Promise<MemberImport | Refusal> {
  authorize(caller, 'manage');
  const input = parseInput(membersInput, given);
  if (input instanceof Refusal) return input;
  const { discountId, dryRun, dropMissing } = input;
  const discount = await discountById(services.db, discountId);
  if (!discount) return notFound('discount');
  const { cinemaId } = discount;
  authorize(caller, 'manage', cinemaId);
  const file = await readMembers(input, input.dateOrder);
  if (file instanceof Refusal) return file;
  const { members, warnings } = file;

  return editDiscount(services, caller, discountId, async (tx) => {
    const codes = await tx.discountCode.findMany({ where: { cinemaId }, orderBy: { key: 'asc' } });
    const own = codes.filter((code) => code.discountId === discountId && code.kind === 'MEMBER');
    const stored = new Map(own.map((code) => [code.key, code]));
    const keys = [...codes.map(({ key }) => key), ...(await giftCardKeysOf(tx, cinemaId))];
    const takenKeys = new Set(keys.filter((key) => !stored.has(key)));
    const clashes = members
      .filter(({ key }) => takenKeys.has(key))
      .map(({ place, code }) => ({
        ...place,
        message: `${quoted(code)} is already another code.`,
      }));
    if (clashes.length > 0) return new InvalidFile(clashes);

    const changed = members
      .filter(({ key, lastDate }) => stored.get(key)?.lastDate !== lastDate)
      .map(({ place: _, ...member }) => ({
        ...member,
        cinemaId,
        discountId,
        kind: 'MEMBER' as const,
      }));
    const listed = new Set(members.map(({ key }) => key));
    const removed = dropMissing ? [...stored.keys()].filter((key) => !listed.has(key)) : [];
    const updatedCount = changed.filter(({ key }) => stored.has(key)).length;
    const report = {
      dryRun,
      warnings,
      fingerprint: await fingerprintOf([...changed, ...removed], pace()),
      createdCount: changed.length - updatedCount,
      updatedCount,
      unchangedCount: members.length - changed.length,
      droppedCount: removed.length,
    };
    if (!isAsChecked(report, input)) return new Refusal('EDITED_MEANWHILE');
    if (dryRun) return report;
    await deleteMembers(tx, discountId, removed);
    const isWhole = (await storeMembers(tx, changed)) === changed.length;
    return isWhole ? report : new Refusal('EDITED_MEANWHILE');
  });
}
