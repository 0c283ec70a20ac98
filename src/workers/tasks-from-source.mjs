// A worker does not inherit the TypeScript loader of tsx or vitest, so it registers its own. The build leaves this out.
import { register } from 'tsx/esm/api';

register();
await import('./tasks.js');
