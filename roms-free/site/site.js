// @ts-check
// A published site's search, sorting and data forks. All else works without it. It is not a module,
// because browsers do not load those from a disc.
"use strict";

(() => {
  /** @typedef {[page: string, path: string, icon: string, kind: string, text: string]} Member */

  const resultsAtOnce = 100;

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {(Node | string)[]} children
   */
  function element(tag, properties = {}, children = []) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  /**
   * Matches in any letter case, with either kind of quotation mark, however accents and ligatures
   * are stored, and across the end of a line.
   * @param {string} phrase
   */
  function patternFor(phrase) {
    const source = phrase
      .normalize()
      .trim()
      .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
      .replace(/ss|ß/giu, "(?:ss|ß)")
      .replace(/fi|ﬁ/giu, "(?:fi|ﬁ)")
      .replace(/fl|ﬂ/giu, "(?:fl|ﬂ)")
      .replace(/\P{ASCII}/gu, (letter) => `(?:${letter}|${letter.normalize("NFD")})`)
      .replace(/['‘’]/g, "['‘’]")
      .replace(/["“”]/g, '["“”]')
      .replace(/\s+/g, "\\s+");
    return new RegExp(`(${source})`, "iu");
  }

  /**
   * @param {string} text
   * @param {RegExp} pattern
   */
  function marked(text, pattern) {
    const pieces = document.createDocumentFragment();
    text.split(pattern).forEach((piece, index) => {
      pieces.append(index % 2 === 1 ? element("mark", {}, [piece]) : piece);
    });
    return pieces;
  }

  /**
   * The words round the first match.
   * @param {string} text
   * @param {RegExp} pattern
   */
  function excerpt(text, pattern) {
    const place = text.search(pattern);
    const start = Math.max(place - 60, text.lastIndexOf("\n", place) + 1);
    const end = place + 160;
    const isCut = start > 0 && text[start - 1] !== "\n";
    return (isCut ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
  }

  /**
   * @param {string} address
   * @returns {Promise<Member[]>}
   */
  function loadIndex(address) {
    return new Promise((resolve, reject) => {
      const script = element("script", { src: address });
      script.addEventListener("error", () => {
        reject(new Error(`${address} could not be loaded`));
      });
      document.addEventListener(
        "records",
        (event) => {
          script.remove();
          resolve(/** @type {CustomEvent<Member[]>} */ (event).detail);
        },
        { once: true },
      );
      document.head.append(script);
    });
  }

  /** @param {string} path */
  function nameIn(path) {
    return path.slice(path.lastIndexOf("/") + 1);
  }

  /**
   * Names come first. A part of the index is fetched only when more matches are wanted.
   * @param {RegExp} pattern
   * @param {DOMStringMap} partCounts
   */
  async function* matches(pattern, partCounts) {
    for (const index of ["names", "text"]) {
      for (let part = 1; part <= Number(partCounts[index]); ++part) {
        const members = await loadIndex(`search/${index}-${String(part)}.js`);
        yield* members.filter(([, path, , , text]) => pattern.test(text || nameIn(path)));
      }
    }
  }

  /**
   * @param {Member} member
   * @param {RegExp} pattern
   * @param {string} phrase
   */
  function result([page, path, icon, kind, text], pattern, phrase) {
    const name = nameIn(path);
    const place = name === path ? "" : ` in ${path.slice(0, -name.length - 1)}`;
    const href = text ? `${page}#find=${encodeURIComponent(phrase)}` : page;
    return element("li", {}, [
      element("img", { className: "icon", src: icon, alt: "" }),
      element("div", {}, [
        element("a", { href }, [marked(name, pattern)]),
        element("small", {}, [kind + place]),
        text ? element("p", {}, [marked(excerpt(text, pattern), pattern)]) : "",
      ]),
    ]);
  }

  /**
   * @param {string} phrase
   * @param {HTMLElement} list
   * @param {HTMLElement} status
   * @param {HTMLElement} more
   */
  async function search(phrase, list, status, more) {
    const pattern = patternFor(phrase);
    /** @type {Map<string, HTMLElement>} */
    const shown = new Map();
    let wanted = resultsAtOnce;
    status.textContent = "Searching…";
    for await (const member of matches(pattern, list.dataset)) {
      if (shown.size === wanted) {
        status.textContent = `The first ${String(wanted)} results for “${phrase}”`;
        more.hidden = false;
        await new Promise((resolve) => {
          more.addEventListener("click", resolve, { once: true });
        });
        more.hidden = true;
        status.textContent = "Searching…";
        wanted += resultsAtOnce;
      }
      const item = result(member, pattern, phrase);
      const byName = shown.get(member[0]);
      if (byName) {
        byName.replaceWith(item);
      } else {
        list.append(item);
      }
      shown.set(member[0], item);
    }
    const count = shown.size === 1 ? "1 result" : `${String(shown.size || "No")} results`;
    status.textContent = `${count} for “${phrase}”`;
  }

  function startSearch() {
    const [list, status, more] = ["results", "status", "more"].map((id) =>
      document.getElementById(id),
    );
    const box = document.querySelector("input");
    if (!list || !status || !more || !box) {
      return;
    }
    box.value = new URLSearchParams(location.search).get("q")?.trim() ?? "";
    if (!box.value) {
      status.textContent = "Type a word or a phrase in the box above.";
      return;
    }
    search(box.value, list, status, more).catch((/** @type {unknown} */ error) => {
      status.textContent = `The search stopped early. ${String(error)}`;
    });
  }

  /** On a page that a search has led to. */
  function markPhrase() {
    const phrase = new URLSearchParams(location.hash.slice(1)).get("find")?.trim();
    if (!phrase) {
      return;
    }
    const pattern = patternFor(phrase);
    for (const block of document.querySelectorAll("pre")) {
      if (pattern.test(block.textContent)) {
        block.replaceChildren(marked(block.textContent, pattern));
        block.closest("details")?.setAttribute("open", "");
      }
    }
    document.querySelector("mark")?.scrollIntoView({ block: "center" });
  }

  /** @param {HTMLTableElement} table */
  function makeSortable(table) {
    const collator = new Intl.Collator(undefined, { numeric: true });
    const headings = [...table.querySelectorAll("thead th")];
    headings.forEach((heading, column) => {
      /** @param {HTMLTableRowElement} row */
      const key = (row) => row.cells[column]?.dataset.order ?? row.cells[column]?.textContent ?? "";
      const button = element("button", {}, [heading.textContent]);
      heading.replaceChildren(button);
      button.addEventListener("click", () => {
        const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
        for (const other of headings) {
          other.removeAttribute("aria-sort");
        }
        heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
        for (const body of table.tBodies) {
          body.append(...[...body.rows].sort((a, b) => sign * collator.compare(key(a), key(b))));
        }
      });
    });
  }

  /** @param {DOMStringMap} fork Where it is in a MacBinary file. */
  async function saveDataFork({ from = "", start, size, name = "" }) {
    const response = await fetch(from);
    if (!response.ok) {
      throw new Error(response.statusText);
    }
    // With no type of its own, a browser might take it for a page.
    const type = "application/octet-stream";
    const fork = (await response.blob()).slice(Number(start), Number(start) + Number(size), type);
    element("a", { href: URL.createObjectURL(fork), download: name }).click();
  }

  function offerDataFork() {
    const button = document.querySelector("button[data-from]");
    if (button instanceof HTMLButtonElement && location.protocol !== "file:") {
      button.hidden = false;
      button.addEventListener("click", () => {
        saveDataFork(button.dataset).catch(() => {
          button.textContent = "The download failed";
        });
      });
    }
  }

  startSearch();
  markPhrase();
  offerDataFork();
  document.querySelectorAll("table").forEach(makeSortable);
})();
