// Whole games between browser contexts, on a server that the test starts on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import {
  follow,
  gone,
  hasMoves,
  launch,
  PATIENCE_MS,
  press,
  sees,
  take,
  type,
} from "./browser.mjs";

async function serve(data, port = 0) {
  const words = ["serve", "--port", port, "--data", data];
  const child = spawn(process.env.ARITHMO, words, { stdio: ["ignore", "pipe", "ignore"] });
  const url = new URL(String(await once(child.stdout, "data")).split("\n")[0]);
  return { url, kill: () => child.kill("SIGKILL") && once(child, "exit") };
}

async function invite(page, url, fields, clock) {
  await page.goto(`${url}#/friend?${new URLSearchParams({ rules: "", ...fields })}`);
  await page.getByLabel("Your name").fill("<b>Ann</b>");
  if (clock) await page.getByLabel("Clock").selectOption(clock);
  await press(page, "Make the invitation");
  return page.getByLabel("Send this link").inputValue();
}

async function sitDown(page, invitation) {
  await page.goto(invitation);
  await page.getByLabel("Your name").fill("Bo");
  await page.getByRole("button", { name: /^Play as/ }).click();
  await page.getByRole("button", { name: "Resign" }).waitFor();
}

const all = (pages, step) => Promise.all(pages.map(step));

test("live games", async (suite) => {
  const folder = mkdtempSync(join(tmpdir(), "arithmo-"));
  const data = join(folder, "live.db");
  let server = await serve(data);
  const browser = await launch();
  suite.after(async () => {
    await Promise.all([browser.close(), server.kill()]);
    rmSync(folder, { recursive: true });
  });

  const troubles = [];
  const [ann, bo, onlooker] = await all([1280, 390, 1280], async (width) => {
    const context = await browser.newContext({
      reducedMotion: "reduce",
      viewport: { width, height: 720 },
    });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (event) => troubles.push(event.error().message));
    return context.newPage();
  });

  await suite.test("a game, its review and a rematch", async () => {
    const invitation = await invite(ann, server.url, { game: "square", start: "19" }, "300+5");
    await onlooker.goto(invitation);
    await sees(onlooker, "A seat is free.");
    await sitDown(bo, invitation);
    await sees(bo, "<b>Ann</b> is to move.");
    await sees(onlooker, "You are looking on.");
    assert.equal(await ann.getByText(/Hint|Analysis|Losing numbers/).count(), 0);

    await type(ann, "17");
    await sees(ann, "is not a square");
    await take(ann, "18");
    await hasMoves(bo, 1);
    await press(ann, "Take back");
    await sees(bo, "asks to take back a move");
    await press(bo, "Accept");
    await sees(ann, "No moves yet.");

    await take(ann, "10");
    await take(bo, "1");
    await take(ann, "0");
    await sees(ann, "You win!");
    await hasMoves(onlooker, 3);
    assert.equal(await bo.getByText("You win!").count(), 0);

    await press(onlooker, "Review the game");
    await onlooker.getByRole("button", { name: "Review", exact: true, pressed: true }).waitFor();

    await press(bo, "Rematch");
    await press(ann, "Accept");
    await sees(bo, "Your move, as");
    await press(bo, "Offer a draw");
    await press(ann, "Decline");
    await gone(bo, "You ask for a draw.");
    await press(bo, "Resign");
    await press(bo, "Yes, resign");
    await sees(ann, "You win!");
  });

  await suite.test("a lost answer, a second tab, a lost connection and a restart", async () => {
    const invitation = await invite(ann, server.url, { game: "tennis" });
    const loseAnswer = (route) => route.fetch().then(() => route.abort());
    await bo.route("**/join", loseAnswer, { times: 1 });
    await bo.goto(invitation);
    await bo.getByRole("button", { name: /^Play as/ }).click();
    await bo.getByRole("button", { name: "Resign" }).waitFor();
    assert.equal(await bo.getByText("Show the cycle").count(), 0);

    await bo.context().setOffline(true);
    await type(ann, "76");
    await hasMoves(ann, 1);
    await bo.context().setOffline(false);
    await hasMoves(bo, 1);

    const tab = await bo.context().newPage();
    await tab.goto(`${server.url}#/games`);
    await sees(tab, "Your move, as");
    await follow(tab, "Continue");

    await server.kill();
    await sees(ann, "The server cannot be reached");
    server = await serve(data, server.url.port);
    await type(tab, "41");
    await all([ann, bo, tab], (page) => hasMoves(page, 2));
    await gone(ann, "The server cannot be reached");
  });

  assert.deepEqual(troubles, []);
});
