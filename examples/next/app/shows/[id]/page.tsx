import { notFound } from 'next/navigation';
import { formatMoney, type Money } from 'usher-react';
import { ask } from '../../api';
import { Sale } from './sale';

type Answer = { show: { movie: { title: string }; priceRange: { min: Money } | null } | null };
const SHOW = `query ($id: ID!) {
  show(id: $id) { movie { title } priceRange { min { amount currency } } }
}`;

export default async function ShowPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  const { show } = await ask<Answer>(SHOW, { id });
  if (!show) notFound();
  return (
    <>
      <h1>{show.movie.title}</h1>
      {show.priceRange && <p>From {formatMoney(show.priceRange.min, 'en')}</p>}
      <Sale showId={id} />
    </>
  );
}
