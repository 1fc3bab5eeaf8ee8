// Firefox and WebKit as the system has them. Playwright drives only builds of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { expect } from '@playwright/test';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const MOST_LAUNCHES = 4;

const onPath = (name: string) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

const firefox = process.env.FIREFOX ?? onPath('firefox-esr') ?? onPath('firefox');

export const hasEngines = [
  firefox,
  ...['geckodriver', 'WebKitWebDriver', 'xvfb-run'].map(onPath),
].every(Boolean);

const ENGINES = {
  Firefox: {
    command: (port: number) => ['geckodriver', `--port=${port}`, '--websocket-port=0'],
    capabilities: {
      'moz:firefoxOptions': {
        binary: firefox,
        args: ['-headless'],
        prefs: {
          'app.update.enabled': false,
          'datareporting.policy.dataSubmissionEnabled': false,
          'dom.push.connection.enabled': false,
          'network.captive-portal-service.enabled': false,
          'network.connectivity-service.enabled': false,
          'network.dns.disabled': true,
          'network.proxy.allow_bypass': false,
          'network.proxy.failover_direct': false,
          'toolkit.telemetry.enabled': false,
          'intl.accept_languages': 'en-GB',
          'ui.prefersReducedMotion': 1,
        },
      },
    },
  },
  WebKit: {
    command: (port: number) => ['xvfb-run', '-a', 'WebKitWebDriver', `--port=${port}`],
    capabilities: {},
  },
};

/** Hangs up on every caller. As a browser's proxy, it keeps that browser off the network. */
async function startDeadEnd() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close: () => once(server.close(), 'close'),
  };
}

export type Engine = Awaited<ReturnType<typeof startEngine>>;

/** Now and then a driver never answers the request for a browser, before any page is loaded. */
export async function startEngine(name: keyof typeof ENGINES, zone: string) {
  for (let tries = 1; ; tries++) {
    try {
      return await launch(name, zone);
    } catch (error) {
      if (tries === MOST_LAUNCHES) throw error;
      console.warn(`${name} did not start: ${error.message}`);
    }
  }
}

async function launch(name: keyof typeof ENGINES, zone: string) {
  const [deadEnd, free] = await Promise.all([startDeadEnd(), startDeadEnd()]);
  await free.close();
  const [program, ...flags] = ENGINES[name].command(free.port);
  // A process group of its own, so that the browser and its display end with it.
  const driver = spawn(program, flags, {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, TZ: zone, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
  });
  const end = () => process.kill(-driver.pid!);
  process.once('exit', end);
  async function stop() {
    end();
    process.off('exit', end);
    await deadEnd.close();
  }

  let base = `http://127.0.0.1:${free.port}`;
  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(base + path, {
      method,
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(path === '/session' ? 40_000 : 120_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${name}, ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await expect(() => send('/status')).toPass({ timeout: 30_000 });
  const address = `127.0.0.1:${deadEnd.port}`;
  const proxy = {
    proxyType: 'manual',
    httpProxy: address,
    sslProxy: address,
    noProxy: ['127.0.0.1', 'localhost'],
  };
  const { sessionId } = await send('/session', {
    capabilities: {
      alwaysMatch: { ...ENGINES[name].capabilities, proxy, timeouts: { script: 90_000 } },
    },
  }).catch(async (error) => {
    await stop();
    throw error;
  });
  base += `/session/${sessionId}`;
  await send('/window/rect', { width: 500, height: 900 });

  /** As JSON both ways, because the drivers differ on what else may pass. */
  async function evaluate(code: string | ((input: any) => unknown), input: unknown = null) {
    const script = `const [input, done] = arguments;
      (async () => ({ value: await (${code})(JSON.parse(input)) }))()
        .catch((error) => ({ error: String(error) }))
        .then((outcome) => done(JSON.stringify(outcome)));`;
    const outcome = JSON.parse(
      await send('/execute/async', { script, args: [JSON.stringify(input)] }),
    );
    if (outcome.error) throw new Error(`${name}: ${outcome.error}`);
    return outcome.value;
  }

  /** Tries again while the element is missing, covered or being replaced. */
  const actOn = (xpath: string, action: string, body: object) =>
    expect(async () => {
      const element = await send('/element', { using: 'xpath', value: xpath });
      await send(`/element/${element[ELEMENT]}/${action}`, body);
    }, xpath)
      .toPass({ timeout: 30_000, intervals: [250] })
      .catch(async (cause) => {
        throw new Error(`${name} shows:\n${await evaluate(() => document.body.innerText)}`, {
          cause,
        });
      });

  return {
    name,
    send,
    goto: (url: string) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    evaluate,
    click: (xpath: string) => actOn(xpath, 'click', {}),
    type: (xpath: string, text: string) => actOn(xpath, 'value', { text }),
    close: () => send('', undefined, 'DELETE').finally(stop),
  };
}
