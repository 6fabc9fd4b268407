// The Vite plugin that has the dev server listen on 127.0.0.1. Where `localhost` means ::1 first,
// Vite would listen only there, and the port forwarding of a dev container would not reach it.
import { setDefaultResultOrder } from 'node:dns';
import type { Plugin } from 'vite';

export const devAddress = (): Plugin => ({
  name: 'pivot2d:dev-address',
  apply: 'serve',
  config: () => setDefaultResultOrder('ipv4first'),
});
