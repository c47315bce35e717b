/** The page's title, and what belongs to the whole page: its link, language and theme. */
import { button, byId, worded } from './dom.js';
import { isDark } from './theme.js';

/** Milliseconds for which the button says that it has copied. */
const COPIED_FOR = 2000;

/** @param {import('./store.js').Store} store @param {import('./notices.js').Notices} notices */
export function mountHeader(store, notices) {
  let copied = false;
  /** @param {boolean} now */
  const setCopied = (now) => {
    copied = now;
    store.notify();
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(store.link);
      setCopied(true);
      setTimeout(setCopied, COPIED_FOR, false);
    } catch {
      notices.say('copy', () => store.words.notCopied);
    }
  };
  const language = button(
    store,
    (words) => words.otherLanguage,
    () => store.set({ lang: store.state.lang === 'zh' ? 'en' : 'zh' }),
  );
  const theme = button(
    store,
    (words) => words.dark,
    () => store.set({ theme: isDark(store) ? 'light' : 'dark' }),
  );
  byId('page-controls').append(
    button(store, (words) => (copied ? words.copied : words.copy), copy),
    language,
    theme,
  );

  worded(store, byId('title'), (words) => words.title);
  worded(store, byId('subtitle'), (words) => words.subtitle);
  store.bind(() => {
    const chinese = store.state.lang === 'zh';
    document.documentElement.lang = chinese ? 'zh-CN' : 'en';
    language.lang = chinese ? 'en' : 'zh-CN';
    theme.setAttribute('aria-pressed', `${isDark(store)}`);
    byId('home').title = store.words.clock;
    document.title = `${store.words.title} · ${byId('home').textContent}`;
  });
}
