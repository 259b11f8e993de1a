// What a user has set stays set.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answered, isFirefox } from "../tools/browser.js";
import {
  addressHas,
  buttonOf,
  cell,
  click,
  editor,
  field,
  PHONE,
  pickKind,
  pictures,
  shows,
  swipe,
  tap,
  useBrowser,
} from "./support.js";

const open = useBrowser();

async function otherTab(page, fragment = "") {
  const tab = await page.context().newPage();
  await tab.goto(page.url().split("#")[0] + fragment);
  await answered(tab);
  return tab;
}

test("two tabs keep each other's locks and games", async () => {
  const first = await open("#start=1234&goal=2144&lock=dial");
  await first.getByLabel("Play it yourself").check();
  await shows(first, "#moves-left", "2");
  const second = await otherTab(first, "#start=00&goal=22&lock=wheels");
  await second.getByLabel("Play it yourself").check();
  await click(second.locator(".game"), "Turn wheel 1 up");
  await pictures(second, ".game", "10");
  await first.bringToFront();
  await click(first.locator(".game"), "Turn wheel 4 up");
  await pictures(first, ".game", "1235");
  await pickKind(first, "Plates");
  await pickKind(first, "Lights");
  await second.bringToFront();
  await pickKind(second, "Plates");
  await field(second, "Start").fill("222222");
  await addressHas(second, { start: "222222" });
  await first.bringToFront();
  await pickKind(first, "Plates");
  const later = await otherTab(first);
  await pictures(later, ".player", "222222");
  await later.getByLabel("Play it yourself").check();
  for (const [kind, state] of Object.entries({ Wheels: "10", Dial: "1235" })) {
    await pickKind(later, kind);
    await pictures(later, ".game >", state);
  }
});

test("Undo goes through a tab's own changes, whatever another tab sets", async () => {
  const first = await open("#start=11&lock=plates");
  const second = await otherTab(first, "#start=777&lock=plates");
  await second.close();
  await click(editor(first, "Start"), "plate A, hole 2");
  await addressHas(first, { start: "21" });
  for (const start of ["11", "777"]) {
    await click(first, "Undo");
    await addressHas(first, { start });
  }
});

test("leaving by Back keeps the lock that was set by hand", async () => {
  for (const [entry, first] of [
    ["", "151726"],
    ["#start=111111&lock=plates", "111111"],
  ]) {
    const page = await open(entry);
    await click(editor(page, "Start"), "plate A, hole 3");
    const start = `3${first.slice(1)}`;
    await addressHas(page, { start });
    await page.goBack();
    await pictures(page, ".player", first);
    await pictures(await otherTab(page), ".player", start);
  }
});

test("a half-typed start drops no rule, until the smaller size is asked for", async () => {
  const links = "A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-";
  const page = await open("#lock=plates");
  await field(page, "Start").fill("");
  await field(page, "Start").pressSequentially("234");
  await addressHas(page, { start: "234", links });
  await page.reload();
  await shows(page, ".end .fault", "Only 3 of the 6 plates are typed");
  await click(page, "A moves B: no link");
  await buttonOf(page, "A moves B: same way").waitFor();
  await click(page, "Make it 3 plates");
  await addressHas(page, { start: "234", links: "A:C-,B+;B:C+" });
  await pictures(page, ".player", "234");
  const jugs = await open("#start=0%200%209&goal=%3F%20%3F%204&capacities=3,5,9&lock=jugs");
  await field(jugs, "Start").fill("0 0");
  await shows(jugs, ".end .fault", "Only 2 of the 3 jugs are typed");
  await addressHas(jugs, { capacities: "3,5,9" });
});

test("an amount that was too much is kept while its jug is made larger", async () => {
  const page = await open("#lock=jugs");
  for (const [end, amounts, jug, fault] of [
    ["Start", "5 0", 1, "Jug 1 holds at most 3, not 5"],
    ["Goal", "? 7", 2, "Jug 2 holds at most 5, not 7"],
  ]) {
    await field(page, end).fill(amounts);
    await shows(page, ".end .fault", fault);
    await click(page, `More units in jug ${jug}`, 2);
    await page.locator(".fault").waitFor({ state: "detached" });
    assert.equal(await field(page, end).inputValue(), amounts);
  }
  await addressHas(page, { start: "5 0", goal: "? 7", capacities: "5,7" });
});

test("the exit that was chosen outlasts the next car, and a far one follows the edge", async () => {
  const page = await open(
    "#start=.AA./..../....&goal=%3F%3FAA/%3F%3F%3F%3F/%3F%3F%3F%3F&lock=cars",
  );
  await click(page, "More columns");
  await addressHas(page, { goal: "???AA/?????/?????" });
  await page.getByText("Change the goal").click();
  await cell(editor(page, "Goal"), 0).click();
  await addressHas(page, { goal: "AA???/?????/?????" });
  for (const end of [10, 11]) await cell(editor(page, "Start"), end).click();
  await addressHas(page, { start: ".AA../...../BB...", goal: "AA???/?????/?????" });
});

test("a finger that scrolls over an editor changes nothing", async () => {
  for (const [kind, end, cells] of [
    ["tiles", "Goal", [7, 1]],
    ["cars", "Start", [26, 2]],
  ]) {
    const page = await open(`#lock=${kind}`, PHONE);
    await answered(page);
    const board = editor(page, end);
    const action = await cell(board, 1).evaluate((it) => getComputedStyle(it).touchAction);
    assert.match(action, /pan-y/);
    if (isFirefox) continue;
    const top = () => board.evaluate((it) => it.getBoundingClientRect().top);
    await cell(board, cells[0]).evaluate((it) => it.scrollIntoView({ block: "center" }));
    const before = await top();
    await swipe(page, board, cells);
    assert.ok((await top()) < before, "the page has scrolled");
    assert.equal(await buttonOf(page, "Undo").isDisabled(), true);
  }
});

test("a refused lock has its editors after a reload, and from a link", async () => {
  const page = await open("#start=1234&goal=2144&lock=dial", PHONE);
  await field(page, "Start").fill("12x4");
  await addressHas(page, { start: "12x4" });
  await page.reload();
  await tap(buttonOf(editor(page, "Start"), "Turn wheel 1 up"));
  await pictures(page, ".player", "2234");
  for (const [fragment, end, keys] of [
    ["#start=12x&goal=214&lock=dial", "Start", { start: "211", goal: "214" }],
    ["#start=123&goal=2x&lock=dial", "Goal", { start: "123", goal: "1??" }],
  ]) {
    const linked = await open(fragment);
    await click(editor(linked, end), "Turn wheel 1 up");
    await addressHas(linked, keys);
  }
});

test("a better plan is offered, and the user keeps their place until they take it", async () => {
  const page = await open("#lock=dial");
  await answered(page);
  // The search of "00" to "22" first tells of a longer plan, and then waits to be let go.
  await page.evaluate(() => {
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    const turn = (cell, times, before, after) => ({
      name: "turn",
      cells: [cell],
      times,
      changes: [[cell, before, after]],
    });
    const frames = [turn(0, "3", 0, 3), turn(1, "2", 0, 2), turn(0, "-1", 3, 2)];
    const news = JSON.stringify({
      bound: "1",
      plan: { cost: "6", moves: "6", steps: "3", frames },
    });
    const delayed = (hear) => (event) => {
      if (!event.data.reply?.includes('"solved"')) return hear(event);
      hear({ data: { news } });
      window.letGo = () => hear(event);
    };
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(hear) {
        set.call(this, hear && delayed(hear));
      },
    });
    location.hash = "#start=00&goal=22&lock=wheels";
  });
  await shows(page, ".verdict h2", "Best found: 6 moves");
  await click(page, "Next");
  await page.evaluate(() => window.letGo());
  await shows(page, ".verdict h2", /^4 moves/);
  await shows(page, ".player .caption", "Step 2 of 3");
  assert.equal(await buttonOf(page, "Next").evaluate((it) => it === document.activeElement), true);
  await click(page, "Switch to the better plan: 4 moves in 2 steps");
  await shows(page, ".player .caption", "Step 1 of 2");
  assert.equal(await page.getByText("Switch to the better plan").count(), 0);
});

test("a board of one row stays one when it is tapped or widened", async () => {
  const page = await open("#start=1230/&lock=tiles");
  for (const at of [2, 3]) await cell(editor(page, "Start"), at).click();
  await addressHas(page, { start: "1203/" });
  await pictures(page, ".player", "1203");
  await click(page, "More columns");
  await pictures(page, ".player", "12340");
});
