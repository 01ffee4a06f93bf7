export * from '../../packages/usher-react/src/film/presentation.ts';
