export * from '../../packages/usher-react/src/film/film-facts.tsx';
export * from '../../packages/usher-react/src/film/poster.tsx';
export * from '../../packages/usher-react/src/checkout/no-online-payment.tsx';
export * from '../../packages/usher-react/src/film/screening.tsx';
