import { Command } from 'commander';

export const stackCommand = new Command('stack');
