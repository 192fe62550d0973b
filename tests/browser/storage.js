// Looks into the page's storage, and spoils it.

/** Runs in the page. Reads every row of the database, after it has stored any that are given. */
async function exchangeRows(rows) {
  const ended = (request) =>
    new Promise((resolve, reject) =>
      Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }),
    );
  const database = await ended(indexedDB.open("tictactoe"));
  const documents = database.transaction("documents", "readwrite").objectStore("documents");
  for (const row of rows) documents.put(row);
  const all = await ended(documents.getAll());
  database.close();
  return all;
}

export const storedRows = (page) => page.evaluate(exchangeRows, []);
export const storeRow = (page, row) => page.evaluate(exchangeRows, [row]);

/** Runs in the page. Whether the database has taken every change. */
export const isAllWritten = () => !Object.keys(localStorage).some((key) => key.startsWith("tictactoe:waiting:"));

/** Runs in the page. */
export function fillLocalStorage() {
  for (let size = 1 << 23; size >= 1; size >>= 1) {
    try {
      localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
    } catch {
      // That was too much, so half as much is tried next.
    }
  }
}

/** Runs in the page, as a browser that is set to keep no site's data would. */
export function blockStorage() {
  const deny = () => {
    throw new DOMException("Denied", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: deny });
  IDBFactory.prototype.open = deny;
}
