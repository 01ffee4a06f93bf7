export { useRegion, useWording, WordingContext } from '../../packages/usher-react/src/messages.ts';
