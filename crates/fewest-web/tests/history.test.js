// No answer outlives its lock, and no lock is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addressHas,
  buttonOf,
  click,
  paste,
  pickKind,
  pictures,
  shows,
  field as text,
  useBrowser,
} from "./support.js";

const open = useBrowser();
const at = (page, fragment) => page.waitForURL((url) => url.hash === fragment);
const OWN = "#start=1232&links=A:D-;B:C+&lock=plates";

test("a board pasted as lines is a board", async () => {
  const page = await open("#start=10/01&goal=01/10&lock=board");
  await text(page, "Start").fill("1111\n0000\n1110\n0010");
  await text(page, "Goal").fill("1010\n0101\n1010\n0101\n");
  await shows(page, ".verdict h2", /^4 moves$/);
});

test("a goal that is selected while the start reshapes it is still typed over", async () => {
  const page = await open("#start=1234&goal=2144&lock=dial");
  await text(page, "Start").evaluate(
    (start, goal) => {
      start.value = "12345";
      start.dispatchEvent(new Event("input"));
      goal.focus();
      goal.select();
    },
    await text(page, "Goal").elementHandle(),
  );
  await addressHas(page, { start: "12345" });
  await page.keyboard.insertText("21346");
  await addressHas(page, { start: "12345", goal: "21346" });
});

test("a refused lock has no answer and no link, and its fault is under its field", async () => {
  const page = await open("#start=1234&goal=2144&lock=dial");
  for (const [end, bad, good] of [
    ["Start", "12x4", "1234"],
    ["Goal", "21445", "2144"],
  ]) {
    await text(page, end).fill(bad);
    await page
      .locator(".end", { has: text(page, end) })
      .locator(".fault")
      .waitFor();
    assert.equal(await page.locator(".fault").count(), 1);
    assert.equal(await page.locator(".player, .proved").count(), 0);
    assert.equal(await buttonOf(page, "Copy link").isDisabled(), true);
    await text(page, end).fill(good);
    await shows(page, ".verdict h2", /^2 moves$/);
  }
});

test("a start of a new length carries the goal and the links along, through any lengths", async () => {
  const dial = await open("#start=1234&goal=2144&lock=dial");
  await text(dial, "Start").fill("");
  await text(dial, "Start").pressSequentially("123456");
  await at(dial, "#start=123456&goal=214456&lock=dial");
  const plates = await open(OWN);
  await text(plates, "Start").fill("");
  await text(plates, "Start").pressSequentially("12345");
  await addressHas(plates, { start: "12345", links: "A:D-;B:C+" });
  await shows(plates, ".solution:not(.outdated) .proved", "Proved");
});

test("a new row of lights needs no press, whatever the goal", async () => {
  const page = await open("#start=10/11&goal=all:1&lock=lights");
  await click(page, "More rows");
  await at(page, "#start=10/11/11&goal=all:1&lock=lights");
});

test("nothing that a button does is lost", async () => {
  const page = await open(OWN);
  await click(page, "Fewer plates", 2);
  await click(page, "More plates", 2);
  await at(page, OWN);
  for (const action of ["Reset", "Clear"]) {
    await click(page, action);
    await page.waitForURL((url) => url.hash !== OWN);
    await page.reload();
    await click(page, "Undo");
    await at(page, OWN);
  }
  await pickKind(page, "Dial");
  await page.goBack();
  await pictures(page, ".player", "1232");
  await pickKind(page, "Lights");
  const later = await page.context().newPage();
  await later.goto(page.url().split("#")[0]);
  await shows(later, ".setup h2", "Lights");
  await pickKind(later, "Plates");
  await at(later, OWN);
});

test("a game lasts through another objective, another kind, a new puzzle and a reload", async () => {
  const page = await open("#start=1234&goal=2144&lock=dial");
  const play = () => page.getByLabel("Play it yourself").check();
  await play();
  await click(page.locator(".game"), "Turn wheel 4 up");
  await pictures(page, ".game", "1235");
  await page.getByLabel("Solution").check();
  await page.getByLabel("Moves, then steps").check();
  await pickKind(page, "Wheels");
  await page.reload();
  await pickKind(page, "Dial");
  await play();
  await click(page, "New puzzle");
  await shows(page, ".puzzle", "A new puzzle");
  await click(page, "Undo");
  await pictures(page, ".game", "1235");
});

test("a link opens with what follows it in a sentence", async () => {
  for (const tail of [".", ")", " ", ").", "。"]) {
    const page = await open(`#start=1234&goal=2144&lock=dial${encodeURI(tail)}`);
    await shows(page, ".verdict h2", /^2 moves$/);
    await page.close();
  }
});

test("the Paste box follows the lock", async () => {
  const page = await open();
  await paste(page, 'rules = ["swap"]\nstart = "ab"\ngoal = "ba"');
  await pictures(page, ".player", "ab");
  const other = 'rules = ["swap"]\nstart = "xyz"\ngoal = ["zyx", "yxz"]';
  await page.goto(new URL(`#file=${encodeURIComponent(other)}&lock=file`, page.url()).href);
  await pictures(page, ".player", "xyz");
  assert.equal(await page.locator("#pasted").inputValue(), other);
  assert.equal(await text(page, "Goal").getAttribute("placeholder"), "Any of 2 goals: zyx | yxz");
});
