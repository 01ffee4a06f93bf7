// Imported by whatever is loaded after the picker, whose first download has only its own styles.
import all from '../../packages/usher-react/styles/index.css?inline';
import { applyStyles } from './styles.ts';

applyStyles(all);
