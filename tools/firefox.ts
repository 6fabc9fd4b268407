// Starts a Firefox that is already on this computer, for tests and the benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from './chromium.ts';

const USUAL_PLACES = [
  'C:/Program Files/Mozilla Firefox/firefox.exe',
  '/Applications/Firefox.app/Contents/MacOS/firefox',
];
export const FIREFOX = findProgram('firefox-esr', 'firefox') ?? USUAL_PLACES.find(existsSync);

const SWITCHED_OFF = [
  'app.normandy.enabled',
  'app.update.auto',
  'browser.newtabpage.enabled',
  'browser.region.update.enabled',
  'browser.safebrowsing.downloads.enabled',
  'browser.safebrowsing.malware.enabled',
  'browser.safebrowsing.phishing.enabled',
  'browser.search.update',
  'browser.shell.checkDefaultBrowser',
  'datareporting.healthreport.uploadEnabled',
  'datareporting.policy.dataSubmissionEnabled',
  'extensions.getAddons.cache.enabled',
  'extensions.systemAddon.update.enabled',
  'extensions.update.enabled',
  'media.gmp-manager.updateEnabled',
  'network.captive-portal-service.enabled',
  'network.connectivity-service.enabled',
  'network.proxy.allow_bypass',
  'network.proxy.failover_direct',
  'toolkit.telemetry.enabled',
];

/** Whatever Firefox would still send to the internet goes to the page's own server, and no further. */
function preferences(port: number, more: object): string {
  const values = {
    ...Object.fromEntries(SWITCHED_OFF.map((name) => [name, false])),
    'browser.startup.homepage_override.mstone': 'ignore',
    'network.dns.disablePrefetch': true,
    'network.trr.mode': 5,
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    ...more,
  };
  return Object.entries(values)
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`)
    .join('\n');
}

interface Firefox {
  /** Rejects when Firefox has stopped. */
  stopped: Promise<never>;
  close(): Promise<void>;
}

/** Opens a page that is served on this computer, in a new profile with these further preferences. */
export function launchFirefox(url: string, more: object = {}, moreFlags: string[] = []): Firefox {
  if (!FIREFOX) throw new Error('Firefox was not found. Install it, or put it on the PATH.');
  const profile = mkdtempSync(join(tmpdir(), 'pivot2d-firefox-'));
  writeFileSync(join(profile, 'user.js'), preferences(Number(new URL(url).port), more));
  const flags = ['--headless', '--no-remote', '--wait-for-browser', '--profile', profile];
  const firefox = spawn(FIREFOX, [...flags, ...moreFlags, url], { stdio: 'ignore' });
  const exited = once(firefox, 'exit');
  const stopped = exited.then(() => Promise.reject(new Error('Firefox has stopped.')));
  stopped.catch(() => {});
  return {
    stopped,
    async close() {
      firefox.kill();
      await exited;
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
