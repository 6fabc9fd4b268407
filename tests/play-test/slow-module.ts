// It takes real time to import, as a library does on a busy computer.
import { setTimeout } from 'node:timers';

await new Promise((resolve) => setTimeout(resolve, 100));
