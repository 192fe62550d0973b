// Chooses the language, loads its words and puts them into the markup. xtask/src/languages.rs makes their files, and
// src/web/page/language.rs takes the rest of the words from here.
/* global files */
/* exported language */
"use strict";

/** @typedef {{ direction: string, markup: string[], messages: string }} WordFile One file of a language. */

const language = (() => {
  const PATIENCE_MS = 7000;
  const TEXT = "data-text";
  const root = document.documentElement;
  const [ENGLISH, ...others] = (root.dataset.languages ?? "en").split(" ");
  const { parsed } = files;
  /** @type {string[]} The markup's own words, by number. */
  const english = [];
  /** @type {Map<string, Promise<WordFile>>} */
  const loading = new Map();
  /** @type {WordFile[]} Those on show. English has none. */
  let shown = [];
  /** A language has a second file, for the parts that arrive later. */
  let suffixes = [""];
  let choice = "";
  /** @type {(isAnotherLanguage: boolean) => void} */
  let onShown = () => {};

  /** @param {string} tag @returns {string} */
  const primary = (tag) => tag.toLowerCase().split("-")[0];

  /** @returns {string} The choice in Settings, or else the first of the browser's languages that the page has. */
  const wanted = () => {
    const tags = [ENGLISH, ...others];
    /** @param {string} tag */
    const nearest = (tag) => (tags.includes(tag) ? tag : tags.find((own) => primary(own) === primary(tag)));
    return [choice, ...navigator.languages].map(nearest).find(Boolean) ?? ENGLISH;
  };

  /** @param {string} name @returns {Promise<WordFile>} */
  const download = async (name) => {
    if (!files.isSite) return parsed.then(() => JSON.parse(files.textOf(`words-${name}`)));
    const path = `www/words/${name}.json`;
    return files.ofThisBuild(async (source) => {
      const text = await (await source(path))?.text();
      const words = text && JSON.parse(text);
      if (!text?.includes(files.stamp)) return undefined;
      await files.store(path, text);
      return words;
    });
  };

  /** @param {string} name @returns {Promise<WordFile>} */
  const load = (name) => {
    const words = loading.get(name) ?? download(name);
    loading.set(name, words);
    words.catch(() => loading.delete(name));
    return words;
  };

  /** Each `data-text` holds the number of a phrase. @param {ParentNode} holder */
  const word = (holder) => {
    // Unbuilt, the page has names in place of the numbers.
    if (others.length === 0) return;
    const phrases = shown.flatMap((words) => words.markup);
    for (const element of holder.querySelectorAll("*")) {
      if (element instanceof HTMLTemplateElement) word(element.content);
      for (const { name, value } of [...element.attributes].filter(({ name }) => name.startsWith(TEXT))) {
        const attribute = name.slice(TEXT.length + 1);
        const icon = element.querySelector(":scope > svg")?.outerHTML ?? "";
        const old = attribute ? (element.getAttribute(attribute) ?? "") : element.innerHTML.slice(icon.length);
        english[+value] ??= old;
        const phrase = phrases[+value] ?? english[+value];
        if (phrase === old) continue;
        if (attribute) element.setAttribute(attribute, phrase);
        else element.innerHTML = icon + phrase;
      }
    }
  };

  /** @param {string} tag @param {WordFile[]} words */
  const show = (tag, words) => {
    const isAnotherLanguage = tag !== root.lang;
    // `dir` is set the first time.
    if (root.dir && !isAnotherLanguage && words.length <= shown.length) return;
    shown = words;
    root.lang = tag;
    root.dir = words[0]?.direction ?? "ltr";
    word(document);
    onShown(isAnotherLanguage);
  };

  /** @returns {Promise<boolean>} Whether the wanted language has loaded. If not, the page stays as it is. */
  const update = async () => {
    const tag = wanted();
    let failure = "";
    /** @type {WordFile[]} */
    let words = [];
    try {
      if (tag !== ENGLISH) words = await Promise.all(suffixes.map((suffix) => load(tag + suffix)));
    } catch (why) {
      failure = why === "other-build" ? why : "download";
    }
    await parsed;
    if (tag !== wanted()) return update();
    for (const note of document.querySelectorAll("#language-fault, [data-failure]")) {
      note.toggleAttribute("hidden", !failure || (note.getAttribute("data-failure") ?? failure) !== failure);
    }
    if (failure) show(root.lang, shown);
    else show(tag, words);
    if (!failure) delete root.dataset.wordless;
    return !failure;
  };

  /** @returns {Promise<boolean>} The game does not wait long for its words. Late ones still show when they come. */
  const updateInTime = () =>
    Promise.race([update(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false))]);

  try {
    choice = localStorage.getItem("tictactoe.language") ?? "";
  } catch {
    // Where storage is blocked, the browser's languages decide.
  }
  if (wanted() !== ENGLISH) {
    root.dataset.wordless = "";
    // The English title is kept, but not shown.
    word(document);
    document.title = "";
  }
  for (const kind of ["languagechange", "online"]) addEventListener(kind, update);

  return {
    update: updateInTime,
    word,

    /** @param {string} tag Empty for the browser's language. */
    choose(tag) {
      if (tag === choice) return;
      choice = tag;
      update();
    },

    /** @returns {Promise<unknown>} Without these words, a later part speaks English. */
    loadRest() {
      suffixes = ["", ".later"];
      return updateInTime();
    },

    /** @param {typeof onShown} listener Is called whenever the words have changed. */
    follow(listener) {
      onShown = listener;
    },

    tag: () => root.lang,

    /** @returns {string} The Fluent text of the language on show. */
    messages: () => shown.map((words) => words.messages).join(""),

    /** @returns {string} That language, with the browser's region for it. */
    locale: () =>
      navigator.languages.find((tag) => new RegExp(`^${primary(root.lang)}-[A-Z]{2}$`).test(tag)) ?? root.lang,

    /** @param {string} typed @param {string} phrase @returns {boolean} Whatever the case, accents and punctuation. */
    isSame: (typed, phrase) =>
      !typed.localeCompare(phrase, root.lang, { sensitivity: "base", ignorePunctuation: true }),
  };
})();
