// The build leaves this file out. The tests renew the build before they run, and it starts several times as fast.
if (process.env.VITEST) await import('../../dist/workers/tasks.js');
else {
  // A worker does not inherit the TypeScript loader of tsx, so it registers its own.
  (await import('tsx/esm/api')).register();
  await import('./tasks.js');
}
