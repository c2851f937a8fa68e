import { Command } from 'commander';

export const captureCommand = new Command('capture');
