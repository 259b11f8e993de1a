// The Chinese page, and the Chinese that the library gives it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask } from "./library.js";
import { BAD_CODES, BAD_LOCKS, LOCKS } from "./sample-locks.js";
import { click, paste, pickKind, shows, useBrowser } from "./support.js";

const open = useBrowser();

test("the page follows the browser's language, down to its labels", async () => {
  const page = await open("", { locale: "zh-CN" });
  await shows(page, ".verdict h2", "41 次操作 分 11 步");
  await shows(page, ".said", "滑动 A 会带动 C 反向滑动。");
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
  await page.getByLabel("自己试试").check();
  await shows(page, "#moves-left", "41");
  const english = () =>
    page.evaluate(() => {
      const labels = [...document.querySelectorAll("[aria-label]")].map(
        (element) => element.ariaLabel,
      );
      // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
      return `${document.querySelector("main").innerText} ${labels}`.match(/[a-z]{3,}/g);
    });
  const games = [
    "倒水",
    "彩球",
    "汉诺塔",
    "机器人",
    "孔明棋",
    "魔方",
    "钥匙与门",
    "倾斜迷宫",
    "消除方块",
    "九连环",
    "积木世界",
    "翻滚方块",
    "颜色填充",
  ];
  for (const kind of [...games, "方块", "罗盘", "水壶", "推箱子", "滑板"]) {
    await pickKind(page, kind);
    await shows(page, "#moves-left", /\d/);
    assert.equal(await english(), null, kind);
  }
  await paste(page, `name = "${"x".repeat(100_000)}"`);
  await shows(page, ".fault", "这把锁超过了本页 100,000 个字符的上限");
  await shows(page, ".fault", "请只粘贴其中一关，或换一把小一些的锁");
  await page.getByRole("link", { name: "English" }).click();
  await page.getByLabel("Solution").check();
  await shows(page, ".verdict h2", "41 moves in 11 steps");
});

test("summaries, rules, reasons and faults are shown in Chinese, with names untouched", async () => {
  const page = await open("#start=41&links=A:B-&lock=plates", { locale: "zh-CN" });
  await page.getByLabel("自己试试").check();
  await shows(page, "#moves-left", "3");
  await click(page.locator(".game"), "A 向左滑");
  await shows(page, ".refusal", "这会把滑板 B 推过尽头");
  await page.getByLabel("解法").check();
  await paste(page, 'start = "110"\ngoal = "100"\n[[move]]\nname = "<b>$&"\ncycles = [[1, 2]]');
  await shows(page, ".setup .note", "一排 3 格，符号为");
  await shows(page, ".setup .rules", "操作“<b>$&”：格子");
  await shows(page, ".reason", /^\p{Script=Han}.*。$/u);
  await paste(page, 'gaol = "0"');
  await shows(page, ".fault", "未知的键 'gaol'");
  await shows(page, ".fault", "是不是想写“goal”？");
  assert.equal(await page.locator('main [lang="en"], .fault [lang="en"]').count(), 0);
  await paste(page, "format = 99");
  await shows(page, '.fault strong [lang="en"]', /format/);
});

/** What the library says of the sample locks, as pairs of English and Chinese. */
function* sayings() {
  for (const file of LOCKS) {
    const { value: lock, fault } = ask({ view: { setup: { file } } });
    assert.equal(fault, undefined, file);
    yield [lock.summary, lock.summaryZh];
    yield* lock.rules.map((rule, at) => [rule, lock.rulesZh[at]]);
    const { reason, reasonZh } = ask({ solve: { setup: { file }, seconds: 600 } }).value;
    if (reason) yield [reason, reasonZh];
    const refused = ask({ moves: { setup: { file } } }).value.filter((move) => move.illegal);
    yield* refused.map((move) => [move.illegal, move.illegalZh]);
  }
  const bad = [
    ...BAD_LOCKS.map((file) => ({ view: { setup: { file } } })),
    ...BAD_CODES.map((code) => ({ import: { text: code } })),
  ];
  for (const { fault } of bad.map(ask)) {
    yield [fault.message, fault.messageZh];
    if (fault.hint) yield [fault.hint, fault.hintZh];
  }
}

test("every sentence about the sample locks has its Chinese", () => {
  const said = [...sayings()];
  assert.ok(said.length > 3 * LOCKS.length + BAD_LOCKS.length + BAD_CODES.length);
  assert.deepEqual(
    said.filter(([, chinese]) => !/\p{Script=Han}/u.test(chinese)),
    [],
  );
});
