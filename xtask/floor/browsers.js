// The oldest browsers that the pages must work in. README.md states the same three.

export const FLOOR = { chrome: 120, firefox: 120, safari: 16.4, safari_ios: 16.4 };

/** The browsers of the floor that lack a feature of MDN's compatibility data. */
export function lacking(feature) {
  const has = (browser) =>
    [feature.__compat.support[browser] ?? []].flat().some((entry) => {
      const version = (text) => parseFloat(String(text).replace("≤", ""));
      const isPlain = !entry.prefix && !entry.alternative_name && !entry.flags;
      const hasGone = version(entry.version_removed) <= FLOOR[browser];
      return isPlain && !hasGone && version(entry.version_added) <= FLOOR[browser];
    });
  return feature?.__compat ? Object.keys(FLOOR).filter((browser) => !has(browser)) : [];
}
