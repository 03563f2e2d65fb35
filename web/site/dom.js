// Finding and making elements. Text only ever goes in as text.

/** @type {(id: string) => HTMLElement} */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string) => HTMLInputElement} */
export const field = (id) => /** @type {HTMLInputElement} */ ($(id));

/** @type {(id: string) => HTMLDialogElement} */
export const dialog = (id) => /** @type {HTMLDialogElement} */ ($(id));

/** @param {string} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children */
export function create(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A button that takes a double click as one. @param {string} label @param {() => void} action */
export function button(label, action) {
  return Object.assign(create('button', {}, label), { onclick: (/** @type {MouseEvent} */ event) => void (event.detail < 2 && action()) });
}

/** Sets an attribute, or removes it if there is no value. @param {Element} element @param {string} name @param {unknown} value */
export function toggle(element, name, value) {
  if (value) element.setAttribute(name, `${value}`);
  else element.removeAttribute(name);
}

/** @param {string} id A form's. @param {() => void} action */
export function onSubmit(id, action) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

/** Checks a form's radio buttons. @param {string} id @param {Record<string, unknown>} values By name. */
export function check(id, values) {
  for (const radio of $(id).querySelectorAll('input')) radio.checked = values[radio.name] === radio.value;
}

/** @param {string} id A form's. @param {(choice: Record<string, string>) => void} action */
export function onChoice(id, action) {
  $(id).onchange = (event) => {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    action({ [name]: value });
  };
}

/** @param {number} length A ship's. */
export function silhouette(length) {
  const space = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(space, 'svg');
  svg.appendChild(document.createElementNS(space, 'use')).setAttribute('href', `#ship${length}`);
  svg.style.setProperty('--length', `${length}`);
  return svg;
}
