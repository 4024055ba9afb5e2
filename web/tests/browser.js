// Serves the page as scripts/playground does for a user, and opens it in Chromium.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../", import.meta.url));

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error("scripts/playground did not start; run it to see why");
}

export async function launch() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic"],
  });
  const server = spawn(`${root}scripts/playground`, ["--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const close = () => {
    server.kill();
    return browser.close();
  };
  const address = await addressOf(server).catch(async (error) => {
    await close();
    throw error;
  });

  /** `faults` gathers console errors, and requests for anything but the page's own files. */
  async function open({ url = address, ...options } = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en", ...options });
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    await page.goto(url);
    await page.locator("#app:not([inert])").waitFor();
    return { page, faults };
  }
  return { address, open, close };
}
