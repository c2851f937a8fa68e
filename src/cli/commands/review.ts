import { Command } from 'commander';

export const reviewCommand = new Command('review');
