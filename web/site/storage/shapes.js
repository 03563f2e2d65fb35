// Checks of stored JSON, to build a slot's whole shape from.

/** @typedef {(value: any) => boolean} Shape */

/** @type {Shape} */
export const text = (value) => typeof value === 'string';

/** @type {Shape} */
export const flag = (value) => typeof value === 'boolean';

/** @type {Shape} */
export const count = (value) => Number.isSafeInteger(value) && value >= 0;

/**
 * In milliseconds since 1970.
 * @type {Shape}
 */
export const time = (value) => count(value) && !Number.isNaN(new Date(value).getTime());

/** @type {Shape} */
export const share = (value) => typeof value === 'number' && value >= 0 && value <= 1;

/** @type {Shape} */
export const object = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @type {(...choices: unknown[]) => Shape} */
export const oneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);

/** @type {(shape: Shape) => Shape} */
export const optional = (shape) => (value) => value === undefined || shape(value);

/** @type {(shape: Shape) => Shape} */
export const orNull = (shape) => (value) => value === null || shape(value);

/** @type {(shape: Shape) => Shape} */
export const listOf = (shape) => (value) => Array.isArray(value) && value.every(shape);

/** @type {(length: number, shape: Shape) => Shape} */
export const exactly = (length, shape) => (value) => listOf(shape)(value) && value.length === length;

/** @type {(shape: Shape) => Shape} */
export const mapOf = (shape) => (value) => object(value) && Object.values(value).every(shape);

/**
 * Fields that are not named pass: a later build may add optional ones.
 * @type {(shapes: Record<string, Shape>) => Shape}
 */
export const fields = (shapes) => (value) =>
  object(value) && Object.entries(shapes).every(([name, shape]) => shape(value[name]));

/**
 * @param {string} json
 * @returns {any} Undefined if it is not JSON.
 */
export function parse(json) {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
