import assert from "node:assert/strict";
import {
  arithmo,
  clickCell,
  clickMove,
  hasMoves,
  inBrowser,
  middleOf,
  press,
  sees,
  squareCell,
  take,
  type,
} from "./browser.mjs";

const numbersOf = (position) => (position.match(/\d+/g) ?? []).map(Number);

async function bite(page, move, before) {
  const left = numbersOf(move);
  const row = numbersOf(before).findIndex((length, at) => (left[at] ?? 0) < length);
  await clickCell(page, `${(left[row] ?? 0) + 1} ${row + 1}`);
}

async function turnCoins(page, move, before) {
  const places = [...numbersOf(before), ...numbersOf(move)];
  for (const place of places.filter((at) => places.indexOf(at) === places.lastIndexOf(at)))
    await page.getByRole("button", { name: `Coin ${place},` }).click();
  await page.getByRole("button", { name: /^Turn / }).click();
}

/** On a staircase, the step below fills itself in. */
async function leave(page, move, before) {
  const old = numbersOf(before);
  for (const [index, number] of numbersOf(move).entries())
    if (number < old[index])
      await page.getByLabel(new RegExp(`^Leave in \\w+ ${index + 1}$`)).fill(String(number));
  await press(page, "Move");
}

const CLICKS = {
  rithmomachia: clickMove,
  async tennis(page, move) {
    for (const key of [...move, "Hit"])
      await page.locator(".keypad").getByText(key, { exact: true }).last().click();
  },
  wythoff: (page, move) => clickCell(page, move.replace(",", " ")),
  euclid: (page, move) => clickCell(page, move.replace(",", " ")),
  chomp: bite,
  "mock-turtles": turnCoins,
  moore: leave,
  staircase: leave,
  croquet: (page, move) =>
    move === "pass" ? press(page, "pass") : page.locator(`g[data-move="${move}"]`).click(),
};

/** Clicks through a whole game between two people. */
async function playOut(page, open, game, rules, moves) {
  await open(`#/play?game=${game}&rules=${rules}`);
  await sees(page, "Two people are playing.");
  const start = JSON.parse(arithmo("show", game, "--json")).position;
  for (const [ply, move] of moves.entries()) {
    await (CLICKS[game] ?? take)(page, move, moves[ply - 1] ?? start);
    await hasMoves(page, ply + 1);
  }
  await page.getByRole("button", { name: "Review the game" }).waitFor();
}

const oneForEachBoard = [
  ..."tennis croquet square wythoff nim subtract kayles grundy octal".split(" "),
  ..."lasker euclid fibonacci-nim moore staircase chomp mock-turtles".split(" "),
];
const wholeGames = oneForEachBoard.map((game) => [
  `${game} is played to its end by clicks`,
  (page, open) => playOut(page, open, game, "", JSON.parse(arithmo("solve", game, "--json")).line),
]);

inBrowser("playing", {
  ...Object.fromEntries(wholeGames),

  async "rithmomachia is played to its end by clicks"(page, open) {
    const moves = ["f11g10", "h5h7", "g10f9", "a5a7", "f9g8"];
    await playOut(page, open, "rithmomachia", "victory=bodies:1", moves);
    await sees(page, "C9 g8 = 9 takes T9 h7, which enters at h16");
    assert.equal(await page.locator('[data-square="h16"] .man.player1').count(), 1);
  },

  async "one click starts a game, and a man can be dragged or moved by keyboard"(page, open) {
    await open("");
    await page.getByRole("link", { name: "Play Rithmomachia" }).click();
    await sees(page, "Your move");
    await page.mouse.move(...(await middleOf(page, squareCell("c10"))));
    await page.mouse.down();
    await page.mouse.move(...(await middleOf(page, squareCell("b9"))), { steps: 3 });
    await page.mouse.up();
    await hasMoves(page, 2);
    await press(page, "Undo");
    await page.locator('[data-square="c10"]').waitFor();
    await page.getByRole("application").focus();
    for (const key of ["ArrowRight", "Enter", "ArrowRight", "ArrowUp", "Enter"])
      await page.keyboard.press(key);
    await page.getByRole("button", { name: "1 d10e9" }).waitFor();
  },

  async "thinking can be stopped, and an illegal move gets its reason"(page, open) {
    await open("#/play?game=rithmomachia&computer=1&level=5");
    await press(page, "Stop");
    await type(page, "d11d10");
    await sees(page, "wrong stride");
    await press(page, "Let it move");
    await hasMoves(page, 1);
  },

  async "hints come in steps, and analysis marks every move"(page, open) {
    await open("#/play?game=square&start=14&computer=2");
    await press(page, "Hint");
    await sees(page, "There is a win");
    assert.equal(await page.locator(".hint").count(), 1);
    await press(page, "Analysis");
    await sees(page, "W3");
    assert.deepEqual(await page.locator(".takes .badge").allTextContents(), ["L8", "W5", "W3"]);
  },

  async "a lesson refutes a wrong move and accepts a right one"(page, open) {
    await open("#/learn?game=square&lesson=4");
    await take(page, "19");
    await sees(page, "19 is a winning number");
    await take(page, "22");
    await press(page, "Next lesson");
    await sees(page, "Win quickly");
  },

  async "a puzzle is the one that the command line deals"(page, open) {
    const { answers } = JSON.parse(
      arithmo("puzzle", "rithmo", "--theme", "division", "--seed", "7", "--json"),
    );
    await open("#/puzzle?game=rithmomachia&theme=division&seed=7");
    await sees(page, "Take a man by division.");
    await CLICKS.rithmomachia(page, answers[0]);
    await press(page, "March and take");
    await sees(page, "Right.");
  },

  async "a review finds the turning point"(page, open) {
    await open("#/play?game=tennis&moves=76+41+5+6281+9+112+35+843+718+9+8876");
    await press(page, "Review the game");
    await sees(page, "Turning point: move 11, 8876");
    await page.getByRole("button", { name: "2 41" }).click();
    await sees(page, "41: mistake.");
  },
});
