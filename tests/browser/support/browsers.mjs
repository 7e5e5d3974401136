// Starts Debian's browsers.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// Under a name other than localhost, plain HTTP is as restricted as at an address on a LAN.
export const HOST = "fogtable.test";

function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(found, `this needs ${names[0]} on the PATH`);
  return found;
}

/** The headless shell takes half the CPU of the `whole` browser, but has no notifications. */
export function launchChromium({ flags = [], whole = false } = {}) {
  const shell = whole ? [] : ["chromium-headless-shell"];
  return chromium.launch({
    executablePath: findProgram(...shell, "chromium", "chromium-browser"),
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
      "--no-proxy-server",
      "--disable-quic",
      ...flags,
    ],
  });
}

/** Playwright drives only its own build of Firefox, so this is Puppeteer over WebDriver BiDi. */
export async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  return launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    timeout: 120_000,
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: {
      // Every name is the loopback address, so the browser reaches nothing but the test's server.
      "network.dns.forceResolve": "127.0.0.1",
      "network.proxy.type": 0,
      "intl.accept_languages": "en",
      "ui.prefersReducedMotion": 1,
    },
  });
}
