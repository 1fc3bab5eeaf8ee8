import { readFileSync } from 'node:fs';

// Not `resourceUsage`, whose peak can be that of the parent process.
process.on('exit', () =>
  console.error(/VmHWM.*/.exec(readFileSync('/proc/self/status', 'utf8'))[0]),
);
