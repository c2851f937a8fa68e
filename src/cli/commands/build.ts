import { Command } from 'commander';

export const buildCommand = new Command('build');
