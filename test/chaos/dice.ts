import { hash } from 'node:crypto';

/** The same name gives the same choices. What the faults interrupt still depends on timing. */
export function diceFor(name: string) {
  let throws = 0;
  const below = (limit: number) =>
    hash('sha256', `${name} ${throws++}`, 'buffer').readUInt32BE() % limit;
  return {
    below,
    pick: <T>(items: readonly T[]) => items[below(items.length)],
    shuffle<T>(items: readonly T[]) {
      const left = [...items];
      return items.flatMap(() => left.splice(below(left.length), 1));
    },
  };
}

export type Dice = ReturnType<typeof diceFor>;
