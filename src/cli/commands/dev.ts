import { Command } from 'commander';

export const devCommand = new Command('dev');
