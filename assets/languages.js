// Chooses the language that the page starts in, and fetches languages. It runs before the first paint, so
// that not even the loading message is shown in another language. The page's code uses `window.languages`.
// This script uses only ES2015 syntax, so that it runs even in browsers that are too old for the page.
{
  /**
   * scripts/finish-dist lists each folder in locales/ here, with the messages of its start.ftl.
   * @type {{ code: string, file: string, messages: Record<string, string> }[]}
   */
  const LANGUAGES = ["LANGUAGE_LIST"];
  const FETCH_TIMEOUT_MS = 20000;

  /** Returns the language for a tag such as `de` or `de-CH`, if the page has it. @param {?string} tag */
  const findLanguage = (tag) => {
    const withCode = (code) => LANGUAGES.find((language) => language.code.toLowerCase() === code.toLowerCase());
    return typeof tag === "string" ? withCode(tag) || withCode(tag.split("-")[0]) : undefined;
  };
  const browserTags = Array.from(navigator.languages || []);
  const browserLanguage = browserTags.map(findLanguage).find(Boolean) || findLanguage("en");

  const linkedTag = () => (/[?#&]lang=([a-z-]+)/i.exec(location.search + location.hash) || [])[1];
  const storedTag = () => {
    try {
      return JSON.parse(localStorage["connect-four.8f3ad1/2/setting/language"]);
      // eslint-disable-next-line no-unused-vars -- ES2015 needs a name for the error.
    } catch (error) {
      // Storage is blocked, or the user has never chosen a language.
      return null;
    }
  };
  const first = findLanguage(linkedTag()) || findLanguage(storedTag()) || browserLanguage;
  document.documentElement.lang = first.code;
  document.title = first.messages["start-title"];

  /** Returns the locale for numbers and dates: the browser's region, as in `de-CH`, if it names one for this language. */
  const localeOf = (language) => browserTags.find((tag) => /^[a-z]+-[a-z]{2}$/i.test(tag) && findLanguage(tag) === language) || language.code;

  /** Asks the service worker, now or once it has started, to store `file` for offline use. @param {string} file */
  const keepOffline = (file) => {
    // A page on plain HTTP has no service worker.
    const workers = navigator.serviceWorker;
    if (!workers) return;
    const ask = () => workers.ready.then((registration) => registration.active.postMessage({ keepLanguage: file }));
    // The worker of an older release may ignore the request, so its successor is asked too.
    workers.addEventListener("controllerchange", ask);
    ask();
  };

  /**
   * Resolves to the language's messages, or to null if they cannot be fetched. English is part of the page's code, so
   * its text is empty.
   * @param {string} code @returns {Promise<?string>}
   */
  const fetchLanguage = (code) => {
    const { file } = findLanguage(code);
    if (!file) return Promise.resolve("");
    return fetch(file, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) })
      .then((response) => (response.ok ? response.text() : ""))
      .then((text) => {
        // Some hosts and hotel networks answer any request with a web page.
        if (!/^start-title =/m.test(text)) return null;
        keepOffline(file);
        return text;
      })
      .catch(() => null);
  };

  window.languages = {
    offered: LANGUAGES.map((language) => ({ code: language.code, name: language.messages["start-language-name"], locale: localeOf(language) })),
    browserCode: browserLanguage.code,
    firstCode: first.code,
    startMessages: first.messages,
    fetch: fetchLanguage,
  };
}
