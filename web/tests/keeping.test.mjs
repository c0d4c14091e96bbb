import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { hasMoves, inBrowser, press, sees } from "./browser.mjs";

const data = (name) => readFileSync(new URL(`../../tests/data/${name}`, import.meta.url), "utf8");
const take = (page, move) => page.locator(`button[data-move="${move}"]:enabled`).click();
const HOSTILE = "<img src=x onerror=alert(1)>";

function openRecord(page, text, name = "game.txt") {
  return page
    .getByLabel("Open a record")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function savedRecord(page) {
  await press(page, "Share");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save the record"),
  ]);
  return readFileSync(await download.path(), "utf8");
}

function breakStorage() {
  Storage.prototype.getItem = Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
}

inBrowser("keeping games", {
  async "a shared link carries the game, for two people"(page, open) {
    await open("#/play?game=square&rules=play=misere&computer=2&moves=71+70");
    await press(page, "Share");
    const link = await page.getByLabel("Link to this game").inputValue();
    const other = await page.context().newPage();
    await other.goto(link);
    await take(other, "69");
    await sees(other, "Player 2 to move.");
    await other.waitForURL(/play=misere.*moves=71\+70\+69/);
  },

  async "a reload loses nothing, even with blocked storage"(page, open) {
    await page.addInitScript(breakStorage);
    await open("#/play?game=square");
    for (const move of ["71", "70"]) await take(page, move);
    await hasMoves(page, 2);
    await press(page, "Undo");
    await page.waitForURL(/ply=1/);
    await page.reload();
    await press(page, "Redo");
    await take(page, "69");
    await hasMoves(page, 3);
  },

  async "storage of format 1 opens whole"(page, open) {
    await page.addInitScript(
      (stored) => localStorage.setItem("arithmo", stored),
      data("storage-format-1.json"),
    );
    await open("");
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
    assert.match(
      await page.getByRole("link", { name: "Learn Arithmetical Tennis" }).getAttribute("href"),
      /lesson=3/,
    );
    await page.getByRole("link", { name: "Continue Subtract-a-square" }).click();
    await hasMoves(page, 2);
    assert.match(await savedRecord(page), /Club night.*39 \{the only win\}\n23/s);
  },

  async "a record is saved as it was opened"(page, open) {
    await open("");
    await openRecord(page, data("record-format-1.txt"));
    await hasMoves(page, 11);
    assert.equal(await savedRecord(page), data("record-format-1.txt"));
  },

  async "a hostile record or link gets a message, and stays text"(page, open) {
    await open("");
    await openRecord(page, `[Game "${HOSTILE}"]`, `${HOSTILE}.txt`);
    await sees(page, `there is no game '${HOSTILE}'`);
    for (const field of ["game", "rules", "start", "moves", "level", "v"]) {
      await open("#/numbers");
      await open(`#/play?${field}=${encodeURIComponent(HOSTILE)}&game=square`);
      await sees(page, "This link cannot be opened");
      assert.match(await page.getByRole("alert").textContent(), /<img/);
      assert.equal(await page.locator("img").count(), 0);
    }
  },
});
