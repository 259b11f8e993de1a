// English or Simplified Chinese: whichever the browser prefers, unless `?lang=` says otherwise.

const wantedLanguages = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];

export const isChinese = /^zh/i.test(
  wantedLanguages.find((tag) => /^(en|zh)\b/i.test(tag ?? "")) ?? "",
);

/** Every phrase is written as such a pair, so that neither language can lack one. */
export function pick<T>(english: T, chinese: T) {
  return isChinese ? chinese : english;
}

export const languageTag = pick("en", "zh-Hans");

const numberFormat = new Intl.NumberFormat(languageTag);

export function numeral(whole: string | number | bigint) {
  return numberFormat.format(BigInt(whole));
}

export function counted(count: string | number, noun: string) {
  return `${numeral(count)} ${noun}${String(count) === "1" ? "" : "s"}`;
}
