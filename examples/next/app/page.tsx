import { Showtimes } from 'usher-react';
import { ask } from './api';

type Answer = { cinemas: { id: string; name: string }[] };

export default async function Home() {
  const [cinema] = (await ask<Answer>('{ cinemas { id name } }')).cinemas;
  return <Showtimes cinemaId={cinema.id} heading={<h1>{cinema.name}</h1>} />;
}
