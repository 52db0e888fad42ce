/** A script's own words, from the rows that `outflank-words` also reads. */

/**
 * @typedef {string[][]} Rows Each is an id, its conditions, a capital, then text and argument names in turn.
 * @typedef {(id: string, values?: Record<string, string | number | boolean>) => string} Say
 */

/**
 * @param {Rows} rows
 * @returns {Say}
 */
export function speaker(rows) {
  return (id, values = {}) => {
    /** @param {string} condition */
    const holds = (condition) => {
      const [name, ...keys] = condition.split("=");
      const value = values[name];
      // Plural rules repeat with each hundred after the first.
      const key = typeof value === "number" ? Math.min(Math.abs(value), 100 + (Math.abs(value) % 100)) : value;
      return !name || keys.includes(String(key));
    };
    const parts = rows.find((row) => row[0] === id && row[1].split(" ").every(holds))?.slice(3) ?? [`⟦${id}⟧`];
    return parts.map((part, index) => (index % 2 ? (values[part.replace("^", "")] ?? `⟦${part}⟧`) : part)).join("");
  };
}
