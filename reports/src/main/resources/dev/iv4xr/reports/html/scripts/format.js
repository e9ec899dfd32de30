// Numbers and values as text, the same in every locale.

const GROUPED = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });

/** @param {number} value */
export function number(value) {
  return GROUPED.format(value);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  const whole = Math.round(seconds);
  if (whole < 60) return `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
  const minutes = Math.floor(whole / 60);
  return minutes < 60 ? `${minutes} min ${whole % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** @param {number} share rounded down, so that only all is 100% */
export function percent(share) {
  return `${Math.floor(100 * share + 1e-9)}%`;
}

/** @param {number[]} coordinates */
export function point(coordinates) {
  return `(${coordinates.map((value) => Number(Number(value).toFixed(2))).join(", ")})`;
}

/**
 * As JSON, with short decimals and every digit of a bigint.
 * @param {unknown} value
 * @returns {string}
 */
export function shown(value) {
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number") return String(Number(value.toFixed(3)));
  if (Array.isArray(value)) return `[${value.map(shown).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const members = Object.entries(value).map(([name, member]) => `${JSON.stringify(name)}:${shown(member)}`);
  return `{${members.join(",")}}`;
}

/** @param {Record<string, unknown> | undefined} properties */
export function listed(properties) {
  return Object.entries(properties ?? {})
    .map(([name, value]) => `${name} = ${shown(value)}`)
    .join(", ");
}

/** @param {string} path */
export function fileName(path) {
  return path.replace(/.*[/\\]/s, "");
}

/**
 * @param {string} text
 * @param {number} most characters
 */
export function cut(text, most) {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}
