// The page's address and history, and the tabs that show where the player is.
import { say } from '../text/say.js';
import { byId, setAttribute } from './dom.js';
/** @import { Side } from '../engine/games.js' */
/** @import { Route } from './feature.js' */

/** The site's folder. */
export const sitePath = () => new URL('.', location.href).pathname;

/** A chat app may have percent-encoded a link, and cut it anywhere. */
const decode = (/** @type {string} */ text) => new URLSearchParams(`=${text}`).get('') ?? '';

/** What follows the #. */
export const fragment = () => decode(location.hash.slice(1));

/**
 * Whatever in some pasted text could be a fragment: what follows each #, or all of it if it is one word.
 * @param {string} text
 */
export function fragmentsIn(text) {
  const marked = [...text.matchAll(/(?:#|%23)([^\s#]+)/g)].map(([, place]) => decode(place));
  return /\s/.test(text.trim()) ? marked.reverse() : [...marked, text.trim()];
}

/** @typedef {'debug' | 'lang'} Parameter It asks for Mini's hidden grid, or for a language. */

/** @type {(name: Parameter) => boolean} */
export const hasInAddress = (name) => new URLSearchParams(location.search).has(name);

/** @param {Parameter} name */
export function dropFromAddress(name) {
  const url = new URL(location.href);
  url.searchParams.delete(name);
  history.replaceState(history.state, '', url);
}

/**
 * This page's address, to pass on.
 * @param {string} place A fragment.
 */
export const linkTo = (place) => `${location.origin}${location.pathname}#${place}`;

/**
 * Corrects the address, and adds no step to the history.
 * @param {string} place A fragment.
 */
export function replaceFragment(place) {
  history.replaceState(history.state, '', `#${place}`);
}

/**
 * Goes to another address of the page, as a link does.
 * @param {string} place A fragment.
 */
export function goTo(place) {
  location.hash = place;
}

/**
 * The game under review, if any, and whose shots in it. A review is a step of the history, so Back leaves it.
 * @type {() => { id?: string, side?: Side, isPractice?: boolean }}
 */
export const reviewed = () => history.state?.review ?? {};

/**
 * @param {{ id: string, side: Side }} review
 * @param {string} [place] A fragment that will always lead to this game, if the present one may not.
 */
export function enterReview(review, place) {
  if (place) replaceFragment(place);
  history.pushState({ review }, '');
}

/** Finding a better shot is one more step, so Back returns to the review. */
export function enterPractice() {
  if (!reviewed().isPractice) history.pushState({ review: { ...reviewed(), isPractice: true } }, '');
}

/** Goes from the practice to the review, or from the review to the ending. */
export function stepBack() {
  if (reviewed().id) history.back();
}

/**
 * A link to the address that the page is at goes nowhere, so a review has to leave by itself.
 * @param {AbortSignal} signal
 */
export function leaveReviewByItsTab(signal) {
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (/** @type {Element} */ (event.target).closest('a')?.href !== location.href) return;
    event.preventDefault();
    history.go(reviewed().isPractice ? -2 : -1);
  };
  addEventListener('click', onClick, { signal });
}

/**
 * @param {() => void} onChange Told of a followed link, a typed fragment, Back and Forward.
 * @param {AbortSignal} [signal]
 */
export function watchAddress(onChange, signal) {
  addEventListener('popstate', onChange, { signal });
}

/** @param {Route} [current] */
export function drawTabs(current) {
  for (const tab of document.querySelectorAll('nav .tab'))
    setAttribute(tab, 'aria-current', tab.id === current?.tab && 'page');
  document.title = current?.title ? say('page.title', { tab: current.title() }) : say('boot.name');
}

/**
 * @param {string} tab Its id.
 * @param {boolean} isWaiting Whether someone there is waiting on the player.
 */
export function drawDot(tab, isWaiting) {
  byId(tab).classList.toggle('with-dot', isWaiting);
  setAttribute(byId(tab), 'data-title', isWaiting && 'page.yourMove');
  setAttribute(byId(tab), 'title', isWaiting && say('page.yourMove'));
}
