// What the browser remembers. Where it refuses storage, the page works on and forgets.

export class Memory {
  #storage;

  /** @param {"localStorage" | "sessionStorage"} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * Empty if there is none.
   * @param {string} key
   */
  get(key) {
    try {
      return window[this.#storage].getItem(`aggrod-${key}`) ?? "";
    } catch {
      return "";
    }
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      window[this.#storage].setItem(`aggrod-${key}`, value);
    } catch {
      // It is full or switched off.
    }
  }
}

export const browserMemory = new Memory("localStorage");
export const tabMemory = new Memory("sessionStorage");
