const GIVEN_NAMES = `David Sarah James Emma John Laura Michael Sophie Paul Hannah Andrew Claire
  Mohammed Priya Daniel Chloé Thomas Olivia Mark Aisha`.split(/\s+/);
const SURNAMES = `Smith Jones Williams Taylor Brown Davies Evans Wilson Patel Johnson Roberts Khan
  Robinson Thompson Wright Walker O'Brien Edwards Hughes Green`.split(/\s+/);
const SYLLABLES = `al ba cor den el far gil har is jen kel lam mor nor o pem ra sel ton ur ver wick
  ley by son field ham ski ez an`.split(/\s+/);
const MAIL_HOSTS = ['gmail', 'gmail', 'gmail', 'hotmail', 'outlook', 'yahoo'];

const array = (words: string[]): string => `(ARRAY[$$${words.join('$$, $$')}$$])`;

/** SQL for a rank below `count`, by Zipf's law: a few ranks are common, and most are rare. */
const rankBelow = (count: number): string =>
  `floor(5 * (power(1 + ${count} / 5.0::float8, random()) - 1))::int`;

/** SQL for the name of a rank: a real one if it is common, and otherwise three syllables. */
function nameOf(rank: string, common: string[]): string {
  const { length } = SYLLABLES;
  const syllables = [1, length, length ** 2].map(
    (place) => `${array(SYLLABLES)}[1 + ${rank} / ${place} % ${length}]`,
  );
  return `coalesce(${array(common)}[1 + ${rank}], initcap(${syllables.join(' || ')}))`;
}

/** SQL for this many customers, numbered `n`. One in 45 is a Smith, and one in 25 a David. */
export function customers(count: number): string {
  return `
    SELECT n, given || ' ' || surname AS name,
      lower(regexp_replace(given || '.' || surname, '[^A-Za-z.]', '', 'g')) || n % 100 || '@'
        || ${array(MAIL_HOSTS)}[1 + n % ${MAIL_HOSTS.length}] || '.example' AS email,
      CASE WHEN random() < 0.3 THEN '07' || lpad(floor(random() * 1e9)::text, 9, '0') END AS phone
    FROM (
      SELECT n, ${rankBelow(500)} AS first, ${rankBelow(20_000)} AS last
      FROM generate_series(0, ${count - 1}) n
    ) ranks, LATERAL (
      SELECT ${nameOf('first', GIVEN_NAMES)} AS given, ${nameOf('last', SURNAMES)} AS surname
    ) names`;
}
