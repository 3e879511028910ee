// The browser's storage, which may be blocked or full. `storage.py` keeps the data folder there.

const PREFIX = "fishy/";

export const shelf = {
  address: location.pathname.replace(/\/index\.html?$/, "/"),

  read() {
    try {
      const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
      return JSON.stringify(
        Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text])),
      );
    } catch {
      return "{}";
    }
  },

  /**
   * @param {string} name
   * @param {string | undefined} text
   */
  write(name, text) {
    try {
      if (text === undefined) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, text);
      return true;
    } catch {
      return false;
    }
  },
};
