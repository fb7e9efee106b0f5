import { elements } from '../../pages/browser/dom';

export function showFile(index: number): void {
  elements('.tab').forEach((tab, at) => tab.setAttribute('aria-pressed', String(at === index)));
  elements('.listing').forEach((listing, at) => (listing.hidden = at !== index));
  document.querySelector('#code')?.scrollTo(0, 0);
}

export function stepFile(step: number): void {
  const listings = elements('.listing');
  showFile((listings.findIndex(({ hidden }) => !hidden) + step + listings.length) % listings.length);
}

export function scrollSource(screens: number): void {
  const code = document.querySelector('#code');
  code?.scrollBy(0, screens * code.clientHeight);
}

export function showLine(id: string): void {
  const line = document.getElementById(id);
  if (!line) return;
  showFile(elements('.listing').findIndex((listing) => listing.contains(line)));
  for (const other of elements('.target')) other.classList.remove('target');
  line.classList.add('target');
  line.scrollIntoView();
}
