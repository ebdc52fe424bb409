/** What outlives a reload. A frame may have no storage, and the page then works without. */

/** @type {(name: string, value: unknown) => void} */
export function keep(name, value) {
  try {
    localStorage.setItem(`wordler.${name}`, JSON.stringify(value));
  } catch {
    // Forbidden or full.
  }
}

/** @type {(name: string) => any} */
export function kept(name) {
  try {
    return JSON.parse(localStorage.getItem(`wordler.${name}`) ?? "null");
  } catch {
    return null;
  }
}
