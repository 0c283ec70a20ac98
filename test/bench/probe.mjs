// Loaded into a measured process, which then reports its own use of the machine whenever it is signalled.
process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  console.error(`probe ${JSON.stringify({ cpu: user + system, rss: process.memoryUsage.rss() })}`);
});
