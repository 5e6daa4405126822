// Takes the README's screenshot and the picture for link previews again, from the build in dist/.
import { fileURLToPath } from "node:url";
import { chromiumOptions } from "../tests/browser/site.js";
import { chromium, site } from "./page.mjs";

const browser = await chromium.launch(chromiumOptions);
try {
  for (const [file, width, height] of [["../docs/screenshot.png", 1280, 800], ["../assets/preview.png", 1200, 630]]) {
    const page = await browser.newPage({ viewport: { width, height } });
    await page.goto(`${site.url}?pos=23361324537422476662&analyze=1`);
    await page.getByText("Analysis ready").waitFor();
    await page.screenshot({ path: fileURLToPath(new URL(file, import.meta.url)) });
  }
} finally {
  await browser.close();
  site.close();
}
