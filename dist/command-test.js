import { runOnGitHub } from './main.js';
await runOnGitHub('command-test', import.meta.url);
