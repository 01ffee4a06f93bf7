import { describe, expect, test } from 'vitest';
import { gapsLeft, missingFromGroups, placementProblems } from '../../src/domain/seating/rules.ts';
import { drawn, floorOf, named, pick } from './drawn-hall.ts';

function problems(rows, labels, options) {
  const floor = drawn(rows, options);
  return placementProblems(floor, pick(floor, labels)).map(
    ({ code, seats }) => `${code} ${named(seats)}`,
  );
}

describe('single gaps', () => {
  test.each([
    ['a wall', ['......'], 'A2 A3', 'A1'],
    ['an aisle', ['..... ..'], 'A3 A4', 'A5'],
    ['a taken seat', ['x......'], 'A3 A4', 'A2'],
    ['the party itself', ['......'], 'A1 A3', 'A2'],
    ['both ends', ['....'], 'A2 A3', 'A1 A4'],
  ])('a seat left alone against %s is named', (_, rows, labels, gaps) => {
    expect(problems(rows, labels)).toEqual([`SINGLE_GAP ${gaps}`]);
  });

  test('a gap that was there already is not blamed on a later hold', () => {
    expect(problems(['.x....'], 'A3 A4')).toEqual([]);
  });

  test('a gap is allowed when every placement leaves one', () => {
    expect(problems(['... ...'], 'A1 A2')).toEqual([]);
    expect(problems(['... ..'], 'A1 A2')).toEqual(['SINGLE_GAP A3']);
  });

  test('nobody is sent to another category, or to access seats, to avoid a gap', () => {
    expect(problems(['... pp WC'], 'A1 A2', { companionsOnSale: true })).toEqual([]);
  });

  test('a party is not asked to split, or to take half a sofa, to avoid a gap', () => {
    expect(problems(['... . .'], 'A1 A2')).toEqual([]);
    expect(problems(['.. []'], 'A1')).toEqual([]);
  });

  test('a party too large for any row may still not leave gaps that it could avoid', () => {
    expect(problems(['....', '....'], 'A1 A2 A3 B1 B2 B3')).toEqual(['SINGLE_GAP A4 B4']);
    expect(problems(['....', '....'], 'A1 A2 A3 A4 B1 B2')).toEqual([]);
  });

  test('three people in a hall of pairs have to leave one', () => {
    expect(problems(['.. ..', '.. ..'], 'A1 A2 B1')).toEqual([]);
  });

  test('the rule stops when the show is 90% full', () => {
    expect(problems(['x'.repeat(44), '... ..'], 'B1 B2')).toEqual(['SINGLE_GAP B3']);
    expect(problems(['x'.repeat(45), '... ..'], 'B1 B2')).toEqual([]);
  });

  test('staff and wheelchair parties may leave a gap', () => {
    const floor = drawn(['......'], { allowSingleGaps: true });
    expect(named(gapsLeft(floor, pick(floor, 'A2 A3')))).toBe('A1');
    expect(placementProblems(floor, pick(floor, 'A2 A3'))).toEqual([]);
    expect(problems(['.CW', '....'], 'A2 A3')).toEqual([]);
  });

  test('a lone wheelchair space or part of a group is no gap', () => {
    expect(problems(['W....'], 'A2 A3')).toEqual([]);
    expect(problems(['1....', '1'], 'A2 A3')).toEqual([]);
  });

  test('a companion seat is a gap only if the party could have taken it', () => {
    expect(problems(['wC....'], 'A3 A4')).toEqual([]);
    expect(problems(['wC....'], 'A3 A4', { companionsOnSale: true })).toEqual(['SINGLE_GAP A2']);
  });
});

describe('groups', () => {
  test('the missing seats of every broken group are named once', () => {
    const floor = drawn(['[] [=] .']);
    expect(named(missingFromGroups(floor.layout, pick(floor, 'A6 A5 A4 A1')))).toBe('A2 A3');
    expect(missingFromGroups(floor.layout, pick(floor, 'A1 A2 A6'))).toEqual([]);
  });
});

describe('companion seats', () => {
  const needsSpace = (label) => [`COMPANION_NEEDS_WHEELCHAIR ${label}`];

  test('anyone may have a wheelchair space, with or without its companion seat', () => {
    expect(problems(['WC..'], 'A1')).toEqual([]);
    expect(problems(['WC..'], 'A1 A2')).toEqual([]);
  });

  test('a companion seat needs a space near it in the same hold', () => {
    expect(problems(['WC..'], 'A2')).toEqual(needsSpace('A2'));
    expect(problems(['wC..'], 'A2')).toEqual(needsSpace('A2'));
    expect(problems(['WC....CW'], 'A2 A8')).toEqual(needsSpace('A2'));
  });

  test('the space may be over an aisle or in the next row', () => {
    expect(problems(['W C', 'C..'], 'A1 A2 B1')).toEqual([]);
    expect(problems(['W C', 'C..'], 'A2 B1')).toEqual(needsSpace('A2 B1'));
  });

  test('they go on general sale at the set time', () => {
    expect(problems(['WC..'], 'A2', { companionsOnSale: true })).toEqual([]);
  });

  test('they go on general sale with the last ordinary seat', () => {
    expect(problems(['WCxx'], 'A2')).toEqual([]);
    expect(problems(['WC.x'], 'A2 A3')).toEqual([]);
    expect(problems(['WCx.'], 'A2')).toEqual(needsSpace('A2'));
  });

  test('one with no space near it is sold to anyone', () => {
    expect(problems(['C....W'], 'A1')).toEqual([]);
  });

  test('a space in another section is not near', () => {
    const floor = floorOf([
      { section: 'Stalls', row: 'A', number: '1', x: 0, y: 0, access: 'WHEELCHAIR' },
      { section: 'Balcony', row: 'A', number: '1', x: 1, y: 0, access: 'COMPANION' },
      { section: 'Balcony', row: 'A', number: '2', x: 5, y: 0 },
    ]);
    expect(placementProblems(floor, pick(floor, 'BalconyA1'))).toEqual([]);
  });
});
