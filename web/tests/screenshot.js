// Takes the README's picture of the page.

import { launch } from "./browser.js";

const site = await launch();
try {
  const { page } = await site.open({ viewport: { width: 1200, height: 790 } });
  await page.screenshot({ path: process.argv[2] });
} finally {
  await site.close();
}
