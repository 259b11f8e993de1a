// Writes every kind of lock to screenshots/, on a phone and a desktop, in light and dark.

import { join } from "node:path";
import { answered, launch } from "./browser.js";
import { web } from "./paths.js";

const SCREENS = { phone: { width: 360, height: 740 }, desktop: { width: 1200, height: 900 } };

const { browser, address, close } = await launch();
for (const [screen, viewport] of Object.entries(SCREENS)) {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    const page = await browser.newPage({ viewport, colorScheme, reducedMotion: "reduce" });
    await page.goto(address);
    await answered(page);
    for (const kind of await page.locator(".kinds .kind").all()) {
      await kind.dispatchEvent("click");
      await kind.and(page.locator("[aria-current]")).waitFor();
      await answered(page);
      await page.getByRole("button", { name: "Next" }).click();
      await page.mouse.move(0, 0);
      await page.evaluate(() => scrollTo(0, 0));
      const name = `${page.url().split("lock=")[1]}-${screen}-${colorScheme}.png`;
      await page.screenshot({ path: join(web, "screenshots", name), fullPage: true });
    }
    await page.close();
  }
}
await close();
