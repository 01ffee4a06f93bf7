\set n :round * :clients + :client_id
\set round :round + 1
\set show :n / 150
\set first :n % 150 * 2
\set second :first + 1
BEGIN;
SELECT * FROM bench_seat WHERE show_id = :show AND label IN (:first, :second)
  ORDER BY label FOR UPDATE;
UPDATE bench_seat SET hold_id = :n, expires_at = now() + interval '1 hour'
  WHERE show_id = :show AND label IN (:first, :second);
INSERT INTO bench_hold VALUES (:n, :show, now() + interval '1 hour');
COMMIT;
