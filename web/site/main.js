// Starts the engine, and opens the tab that the address names.
import { start } from './bridge.js';
import { $, dialog, toggle } from './dom.js';
import { openHelper } from './helper.js';
import { acceptLink, challenge, classic, daily, mini } from './modes.js';
import { fire, leaveGame } from './play.js';
import { drawSwitch } from './sound.js';
import { prefix } from './store.js';

/** @type {Pick<Mode, 'open' | 'restart'> & { name: string }} */
const helper = { name: 'helper', open: openHelper };
const tabs = [mini, classic, daily, helper, challenge];

/** The open tab. There is none while a link waits for an answer. @type {typeof helper | undefined} */
let tab;

async function route() {
  // A chat app may have percent-encoded the link, and cut it anywhere.
  const fragment = new URLSearchParams(`=${location.hash.slice(1)}`).get('') ?? '';
  tab = undefined;
  leaveGame();
  for (const box of document.querySelectorAll('dialog')) box.close();
  if (/^c(\d|$)/i.test(fragment)) {
    const read = await acceptLink(fragment);
    if (tab) return; // The player has gone elsewhere meanwhile.
    if (!read) history.replaceState(null, '', '#mini');
    tab = read ? challenge : mini;
  } else {
    tab = tabs.find(({ name }) => name === fragment.toLowerCase().replace(/\W+$/, '')) ?? mini;
  }
  refresh();
}

function refresh() {
  if (!tab) return;
  tab.open();
  for (const { name } of tabs) toggle($(`tab-${name}`), 'aria-current', name === tab.name && 'page');
  $('tab-challenge').hidden = !challenge.slot.read();
  $(`tab-${tab.name}`).parentElement?.scrollTo(tab === challenge ? 999 : 0, 0);
  $('new').hidden = !tab.restart;
  document.title = tab === mini ? 'Battleship' : `${$(`tab-${tab.name}`).textContent} · Battleship`;
  drawSwitch();
}

$('rules').onclick = () => dialog('manual').showModal();
$('new').onclick = () => tab?.restart?.();

start().then(() => {
  const { screen, pending } = document.documentElement.dataset;
  if (screen === 'failed') return;
  addEventListener('hashchange', route);
  addEventListener('storage', ({ key }) => (key ?? prefix).startsWith(prefix) && refresh());
  // The date may have changed while the page was out of sight.
  document.addEventListener('visibilitychange', () => tab === daily && !document.hidden && refresh());
  route();
  if (pending && tab === mini) fire(pending);
  // Where service workers are missing or refused, the page just needs the network.
  navigator.serviceWorker?.register('sw.js').catch(() => {});
}).catch(reportError);
