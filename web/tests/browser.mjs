// Opens the app from file:// in the system's Chromium. ARITHMO names the program that writes it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";

export function arithmo(...words) {
  return execFileSync(process.env.ARITHMO, words, { encoding: "utf8" });
}

/** Runs each case on a fresh page, which must raise no error and ask the network for nothing. */
export function inBrowser(title, cases) {
  test(title, async (suite) => {
    const folder = mkdtempSync(join(tmpdir(), "arithmo-"));
    const file = join(folder, "arithmo.html");
    arithmo("web", "-o", file);
    const executablePath = execFileSync("sh", ["-c", "command -v chromium"], {
      encoding: "utf8",
    }).trim();
    const browser = await chromium.launch({ executablePath });
    for (const [name, run] of Object.entries(cases)) {
      await suite.test(name, async () => {
        const context = await browser.newContext({ offline: true, reducedMotion: "reduce" });
        const page = await context.newPage();
        page.setDefaultTimeout(20_000);
        const troubles = [];
        page.on("pageerror", (error) => troubles.push(error.message));
        page.on("dialog", (dialog) => troubles.push(dialog.message()));
        page.on(
          "request",
          (request) => /^(file|blob|data):/.test(request.url()) || troubles.push(request.url()),
        );
        try {
          await run(page, (hash) => page.goto(`file://${file}${hash}`));
        } finally {
          await context.close();
        }
        assert.deepEqual(troubles, []);
      });
    }
    await browser.close();
    rmSync(folder, { recursive: true });
  });
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const hasMoves = (page, count) =>
  page
    .locator(".history li")
    .nth(count - 1)
    .waitFor();

/** A cell's middle, by the names of its column and row. */
export async function middleOf(page, name) {
  const cell = page.locator(`[data-cell="${name}"]`).last();
  await cell.scrollIntoViewIfNeeded();
  const box = await cell.boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export const clickCell = async (page, name) => page.mouse.click(...(await middleOf(page, name)));
/** On a wide screen Rithmomachia's ranks are the columns. */
export const squareCell = (square) => `${square.slice(1)} ${square[0]}`;
