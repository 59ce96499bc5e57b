/** Windows' code pages, and the games' languages that use each, by name and by code. */
const CODE_PAGES: Readonly<Record<string, RegExp>> = {
  cp1252:
    /^(english|german2?|french|spanish|italian|brazilian|portuguese|us|bp|(en|de|fr|es|it|pt)(..)?)$/,
  cp1250: /^(polish|czech|(pl|cs)(..)?)$/,
  cp1251: /^(russian|ukrainian|(ru|uk)(..)?)$/,
  cp1256: /^(arabic|ar(..)?)$/,
  cp949: /^(korean|ko(..)?)$/,
  gb18030: /^(chinese|zh|zhcn)$/,
  big5: /^(chinese|zh|zhtw)$/,
  cp932: /^(japanese|ja(..)?)$/,
};

/** The code pages of a language such as `German`, `DE` or `deDE`; of all, if it is not known. */
export function codePagesOf(language = ""): string[] {
  return isGameLanguage(language) ? ownCodePages(language) : Object.keys(CODE_PAGES);
}

/** Whether one of the games has a language of this name or code. */
export function isGameLanguage(language: string): boolean {
  return ownCodePages(language).length > 0;
}

function ownCodePages(language: string): string[] {
  const name = language.toLowerCase().replace(/[-_]/, "");
  return Object.keys(CODE_PAGES).filter((page) => CODE_PAGES[page].test(name));
}
