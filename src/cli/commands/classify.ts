import { Command } from 'commander';

export const classifyCommand = new Command('classify');
