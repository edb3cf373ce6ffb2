import puppeteer from "puppeteer-core";
import { findBrowser } from "../browsers.ts";
import { copyAlone, WHOLE_GAMES } from "../testing/whole-games.ts";

const executablePath = findBrowser("firefox");

(executablePath ? describe : describe.skip)("in Firefox", () => {
  let browser = null;

  beforeAll(async () => {
    browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      extraPrefsFirefox: {
        // Puppeteer relaxes this, which would hide faults that users meet on file://.
        "security.fileuri.strict_origin_policy": true,
        "network.dns.disabled": true,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
      },
    });
  });

  afterAll(() => browser?.close());

  test.each(WHOLE_GAMES)(
    "C1 C7 $game deals the same game through real dialogs",
    async ({ game, query, moves, ending }) => {
      const page = await browser.newPage();
      const answers = moves.map(([typed]) => typed);
      const goodbye = new Promise((resolve, reject) => {
        page.on("pageerror", reject);
        page.on("dialog", async (dialog) => {
          await dialog.accept(dialog.type() === "prompt" ? answers.shift() : undefined);
          if (dialog.message().startsWith("Goodbye")) {
            resolve(dialog.message());
          }
        });
      });
      await page.goto(`${copyAlone(game)}?${query}`);
      expect(await goodbye).toContain(ending);
      await page.close();
    },
  );
});
