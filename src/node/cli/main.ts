#!/usr/bin/env node
import { commandLine } from './command-line.js';

// A reader such as `head` may close the pipe before we have finished.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});
process.exitCode = await commandLine(process.argv.slice(2));
