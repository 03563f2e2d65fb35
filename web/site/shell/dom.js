// Finding, making and changing elements. Text only ever goes in as text.
import { say } from '../text/say.js';
/** @import { Key } from '../text/say.js' */

/** @typedef {{ label: string, action: () => void }} Choice */

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string) => HTMLInputElement} */
export const fieldById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(root: ParentNode, selector: string) => HTMLElement} */
export const within = (root, selector) => /** @type {HTMLElement} */ (root.querySelector(selector));

/** @param {string} id */
export function fromTemplate(id) {
  const copy = document.importNode(/** @type {HTMLTemplateElement} */ (byId(id)).content, true);
  fillInWords(copy);
  return copy;
}

/**
 * Gives elements the text, label, title and placeholder whose keys they have in their data.
 * @param {ParentNode} root
 */
export function fillInWords(root) {
  for (const element of root.querySelectorAll('[data-say], [data-label], [data-title], [data-placeholder]')) {
    const keys = /** @type {Record<string, Key>} */ (/** @type {HTMLElement} */ (element).dataset);
    if (keys.say) setText(element, say(keys.say, keys));
    if (keys.label) element.setAttribute('aria-label', say(keys.label));
    if (keys.title) element.setAttribute('title', say(keys.title));
    if (keys.placeholder) element.setAttribute('placeholder', say(keys.placeholder, keys));
  }
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function create(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {string} [style] A class.
 */
export function button(label, action, style = '') {
  const element = create('button', { class: style }, label);
  element.onclick = action;
  return element;
}

/**
 * Leaves text that is already right alone, since WebKit drops a click if the
 * text that was pressed is replaced before the release.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Shows an element with some text, or hides it if there is none.
 * @param {HTMLElement} element
 * @param {string} [text]
 */
export function showText(element, text = '') {
  setText(element, text);
  element.hidden = !text;
}

/**
 * Sets an attribute, or removes it if there is no value.
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
export function setAttribute(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/**
 * Gives an element new children, but only if what they show has changed.
 * @template T
 * @param {HTMLElement} element
 * @param {T[]} items
 * @param {(item: T) => Node} make
 */
export function setChildren(element, items, make) {
  const drawn = JSON.stringify(items);
  const holder = /** @type {HTMLElement & { drawn?: string }} */ (element);
  if (holder.drawn === drawn) return;
  holder.drawn = drawn;
  element.replaceChildren(...items.map(make));
}

/**
 * Draws a row of buttons, of which one is the obvious next step.
 * @param {HTMLElement} row
 * @param {Choice[]} choices
 * @param {Choice | null} [obvious] Null if the next step lies elsewhere.
 */
export function drawChoices(row, choices, obvious = choices[0]) {
  setChildren(row, choices, (choice) => button(choice.label, choice.action, choice === obvious ? 'primary' : ''));
}

/**
 * Draws a choice that few need as a quiet link, if there is one.
 * @param {HTMLElement} place
 * @param {Choice} [choice]
 */
export function drawAside(place, choice) {
  setChildren(place, choice ? [choice] : [], ({ label, action }) => button(label, action, 'link'));
}

/**
 * Says whether the part that a button unfolds is showing.
 * @param {HTMLElement} opener
 * @param {boolean} open
 */
export function setUnfolded(opener, open) {
  opener.setAttribute('aria-expanded', `${open}`);
  byId(opener.getAttribute('aria-controls') ?? '').hidden = !open;
}

/** @type {(opener: HTMLElement) => boolean} */
export const isUnfolded = (opener) => opener.getAttribute('aria-expanded') === 'true';

/**
 * Lets a button fold and unfold its part, which is brought into sight.
 * @param {HTMLElement} opener
 * @param {() => void} [onUnfold]
 */
export function connectFold(opener, onUnfold) {
  opener.onclick = () => {
    setUnfolded(opener, !isUnfolded(opener));
    if (!isUnfolded(opener)) return;
    onUnfold?.();
    byId(opener.getAttribute('aria-controls') ?? '').scrollIntoView({ block: 'nearest' });
  };
}

/**
 * @param {HTMLElement} form
 * @param {() => void} action
 */
export function onSubmit(form, action) {
  form.onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

/**
 * @param {HTMLElement} form
 * @param {(choice: Record<string, string>) => void} action Told the name and value of the radio button chosen.
 */
export function onChoice(form, action) {
  form.onchange = (event) => {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    action({ [name]: value });
  };
}

/**
 * @param {HTMLElement} form
 * @param {Record<string, unknown>} chosen The value of each group of radio buttons, by name.
 */
export function setChoices(form, chosen) {
  for (const radio of form.querySelectorAll('input')) {
    radio.checked = chosen[radio.name] === radio.value;
    radio.parentElement?.classList.toggle('chosen', radio.checked);
  }
}

/**
 * @param {(isInSight: boolean) => void} onChange Told now, and whenever the page is hidden or shown.
 * @param {AbortSignal} signal
 */
export function watchSight(onChange, signal) {
  const tell = () => onChange(document.visibilityState === 'visible');
  document.addEventListener('visibilitychange', tell, { signal });
  tell();
}
