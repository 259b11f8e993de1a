// Setting a lock by tapping, and following its answer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answered, isFirefox } from "../tools/browser.js";
import {
  buttonOf,
  click,
  editor,
  overflow,
  PHONE,
  paste,
  pickKind,
  pictures,
  shows,
  stepToEnd,
  tap,
  useBrowser,
} from "./support.js";

const open = useBrowser();

/** Waits until the page has taken in the last tap, and answered it. */
async function settled(page, start, goal) {
  await page.waitForURL((url) => url.hash.includes(`start=${start}&goal=${goal}&`));
  await answered(page);
}

test("the four-wheel sample, set by clicking, takes 2 moves", async () => {
  const page = await open();
  await pickKind(page, "Dial");
  for (const [end, code] of Object.entries({ Start: "1234", Goal: "2144" })) {
    const shown = await editor(page, end).getAttribute("data-state");
    for (const [wheel, digit] of [...code].entries()) {
      const by = digit - shown[wheel];
      await click(
        editor(page, end),
        `Turn wheel ${wheel + 1} ${by > 0 ? "up" : "down"}`,
        Math.abs(by),
      );
    }
  }
  await settled(page, "1234", "2144");
  assert.equal(await page.locator(".verdict h2").textContent(), "2 moves");
  assert.deepEqual(await stepToEnd(page), ["1234", "2134", "2144"]);
});

test("the 4x4 sample, set by clicking, takes 4 moves", async () => {
  const page = await open("", PHONE);
  await pickKind(page, "Board");
  const boards = { Start: "1111/0000/1110/0010", Goal: "1010/0101/1010/0101" };
  for (const [end, board] of Object.entries(boards)) {
    for (const [cell, symbol] of [...board.replaceAll("/", "")].entries()) {
      const square = editor(page, end).getByRole("button").nth(cell);
      if ((await square.textContent()) !== symbol) await tap(square);
    }
  }
  await settled(page, boards.Start, boards.Goal);
  assert.equal(await page.locator(".verdict h2").textContent(), "4 moves");
  const states = await stepToEnd(page);
  assert.deepEqual([states[0], states.length, states[4]], [boards.Start, 5, boards.Goal]);
});

test("every kind opens on an example that ends at its goal, and fits a phone", async () => {
  const page = await open("", PHONE);
  const goals = {
    Plates: /^444444$/,
    Dial: /^7285$/,
    Wheels: /^2817$/,
    Board: /^0110\/1001\/1001\/0110$/,
    Lights: /^[0/]{29}$/,
    Cubes: /^(north ?){5}$/,
    Compass: /^000$/,
    Jams: /^0202$/,
    Graph: /^q6 q. q4 q3 q. q1$/,
    Jugs: /^.4$/,
    Tiles: /^123.456.780$/,
    Cars: /^.{18}AA/,
    Blocks: /AA...AA.$/,
    Sokoban: /^.{9}\$...\$/,
  };
  for (const [kind, goal] of Object.entries(goals)) {
    await pickKind(page, kind);
    const state = () => page.locator(".player .stage").getAttribute("data-state");
    assert.doesNotMatch(await state(), goal);
    await click(page, "To the end");
    assert.match(await state(), goal);
    assert.equal(await overflow(page), 0, kind);
  }
});

test("a link is tapped through none, the same way and the other way, and said back", async () => {
  const page = await open("#start=344&lock=plates");
  await shows(page, ".said", "No links");
  await shows(page, ".verdict h2", /^1 move$/);
  await click(page, "A moves C: no link");
  await shows(page, ".said", "Sliding A also slides C the same way.");
  await shows(page, ".verdict h2", /^2 moves$/);
  await click(page, "A moves C: same way");
  await shows(page, ".said", "Sliding A also slides C the other way.");
  await click(editor(page, "Start"), "plate C, hole 5");
  await shows(page, ".verdict h2", /^1 move$/);
  await shows(page, ".caption", "Slide A left");
  await click(page, "A moves C: other way");
  await shows(page, ".said", "No links");
});

test("a change of size keeps what was set, and drops links to a plate that has gone", async () => {
  const page = await open("#start=123&links=A:B+,C-;C:A+&lock=plates");
  await click(page, "Fewer plates");
  await page.waitForURL(/#start=12&links=A:B\+&lock=plates$/);
  assert.equal(await buttonOf(page, "Fewer plates").isDisabled(), true);
  await page.goto(page.url().replace(/#.*/, "#start=10/01&goal=01/10&lock=board"));
  await click(page, "More rows");
  await click(page, "More columns");
  await settled(page, "100/010/000", "010/100/000");
});

test("typing can change the size, and a wrong symbol is shown at its spot", async () => {
  const page = await open("#lock=dial");
  await page.getByLabel("Start, as text").fill("12045");
  await shows(page, ".end .fault", "'0' is not a symbol of this lock");
  assert.equal(await page.locator(".end mark").textContent(), "0");
  await page.getByLabel("Start, as text").fill("12345");
  await page.getByLabel("Goal, as text").fill("21??6");
  await shows(page, ".verdict h2", /^2 moves$/);
  assert.equal(await page.locator(".fault").count(), 0);
});

test("the start shows which hole each pin must end in, as the goal changes", async () => {
  const page = await open("#start=12&lock=plates");
  const wanted = () => editor(page, "Start").locator(".wanted").allTextContents();
  assert.deepEqual(await wanted(), ["4", "4"]);
  await page.getByText("Change the goal").click();
  await click(editor(page, "Goal"), "plate B, hole 7");
  await settled(page, "12", "47");
  assert.deepEqual(await wanted(), ["4", "7"]);
});

test("tokens are set by exchanging two", async () => {
  const page = await open("#lock=tokens");
  await click(editor(page, "Start"), "place 1: q1");
  await click(editor(page, "Start"), "place 6: q6");
  await pictures(page, ".player", "q6 q2 q3 q4 q5 q1");
});

test("the objective changes the plan, and what is claimed of it", async () => {
  const page = await open();
  await paste(page, 'symbols = "0123456789"\nrules = ["turn"]\nstart = "00"\ngoal = ["11", "05"]');
  await shows(page, ".verdict h2", /^2 moves$/);
  await shows(page, ".proved", "no plan has fewer moves");
  await page.getByLabel("Steps, then moves").check();
  await shows(page, ".verdict h2", "5 moves in 1 step");
  await shows(page, ".proved", "no plan has fewer steps");
});

test("impossible shows its reason and what to recheck", async () => {
  const page = await open("#start=11/10&goal=10/01&lock=board");
  await shows(page, ".reason", "The start has 3 of '1' and the goal has 2.");
  await shows(page, ".verdict", "recheck the start, the goal and each rule");
  assert.equal(await page.locator(".player").count(), 0);
});

test("the player marks the next move, and obeys keys, the scrubber, the list and Play", async () => {
  const page = await open("#start=251&links=A:C-&lock=plates");
  await shows(page, ".caption", "Step 1 of 3");
  const marks = () =>
    page.locator(".player .rail").evaluateAll((rails) => rails.map((rail) => rail.dataset.mark));
  await page.getByRole("button", { name: /Slide A left ×2/ }).click();
  assert.deepEqual(await marks(), ["move", undefined, "along"]);
  assert.equal(await page.locator(".player .badge").textContent(), "×2");
  await page.keyboard.press("Home");
  await pictures(page, ".player", "251");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowLeft");
  await shows(page, ".caption", "Step 2 of 3");
  await page.getByLabel("Steps made").fill("3");
  await pictures(page, ".player", "444");
  assert.deepEqual(await marks(), [undefined, undefined, undefined]);
  await click(page, "Play");
  await buttonOf(page, "Pause").waitFor();
  await buttonOf(page, "Play").waitFor();
  await shows(page, ".caption", "The lock is open");
});

test("nothing moves for a reader who asks for reduced motion", {
  skip: isFirefox && "Playwright cannot set that in Firefox",
}, async () => {
  for (const [reducedMotion, moves] of Object.entries({ "no-preference": true, reduce: false })) {
    const page = await open("#lock=plates", { reducedMotion });
    for (const kind of ["Plates", "Board"]) {
      await pickKind(page, kind);
      const animations = await buttonOf(page, "Next").evaluate((next) => {
        next.getBoundingClientRect();
        next.click();
        return document.getAnimations().length;
      });
      assert.equal(animations > 0, moves, kind);
    }
  }
});

test("on a phone the answer stays in sight while the lock is set", async () => {
  const page = await open("#start=344444&lock=plates", PHONE);
  await tap(buttonOf(editor(page, "Start"), "plate B, hole 1"));
  await shows(page, ".dock", "4 moves in 2 steps");
  await tap(page.locator(".dock"));
  await page.locator(".dock").waitFor({ state: "hidden" });
});

test("the arrows step after a click on Solution, and Space plays from the slider", async () => {
  const page = await open("#lock=plates");
  await page.getByLabel("Play it yourself").check();
  await page.getByLabel("Solution").check();
  await page.keyboard.press("ArrowRight");
  await shows(page, ".player .caption", "Step 2 of 11");
  await page.getByLabel("Steps made").press(" ");
  await buttonOf(page, "Pause").waitFor();
});

test("Next is one key from the first Tab, and a picture is one stop", async () => {
  const page = await open("#lock=plates");
  await answered(page);
  for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  await shows(page, ".player .caption", "Step 2 of 11");
  assert.equal(await editor(page, "Start").locator('button:not([tabindex="-1"])').count(), 1);
  await buttonOf(editor(page, "Start"), "plate A, hole 1").focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await pictures(page, ".player", "121726");
});

test("cells that are tied are named as the picture names them", async () => {
  const page = await open("#start=34&links=A:B+;B:A+&lock=plates");
  await shows(page, ".reason", "Whenever plate A moves, plate B moves just as far the same way");
});
