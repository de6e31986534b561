import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from 'playwright-core';

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 900 };

const DRAWING_MS = 2000;
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

/** The path of a browser, which the environment variable may give instead. */
export function findBrowser(program, variable) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, program));
  const path = process.env[variable] ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`Install ${program}, or set ${variable} to the path of such a browser.`);
  return path;
}

/**
 * A browser for the tests of the enclosing block. Each `open` is a device of its own. A test fails if one of its pages
 * logs an error or asks another host for anything; a test that expects errors takes them out of `errors`.
 */
export function useBrowser(api) {
  let browser;
  const errors = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findBrowser('chromium', 'CHROMIUM'), args: QUIET });
  });
  afterEach(async () => {
    const logged = errors.splice(0);
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(logged).toEqual([]);
  });
  afterAll(() => browser.close());

  /** `stored` is what its localStorage starts with. The other options are Playwright's. */
  async function open(path = '/', { stored = {}, ...options } = {}) {
    const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
    const { baseURL = api.server.url } = options;
    const context = await browser.newContext({
      baseURL,
      storageState: { cookies: [], origins: localStorage.length > 0 ? [{ origin: baseURL, localStorage }] : [] },
      viewport: DESKTOP,
      reducedMotion: 'reduce',
      ...options,
    });
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'request',
      (request) => /^https?:/.test(request.url()) && !request.url().startsWith(baseURL) && errors.push(request.url()),
    );
    await page.goto(path);
    return page;
  }

  return { open, errors };
}

/** Fails on a serious axe-core finding, or if the page is wider than its window. */
export async function expectAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate('axe.run()');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);
}

/** Like `expect`, but it reads again until the matcher passes: a page draws a moment after what a test has waited for. */
export function expectSoon(read) {
  async function check(matcher, expected) {
    const deadline = Date.now() + DRAWING_MS;
    for (;;) {
      const received = await read();
      try {
        return expect(received)[matcher](expected);
      } catch (error) {
        if (Date.now() > deadline) throw error;
        await setTimeout(25);
      }
    }
  }
  return new Proxy({}, { get: (_target, matcher) => (expected) => check(matcher, expected) });
}
