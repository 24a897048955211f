/** The open file, kept in this tab so that it outlasts a reload, Back and a change of language. */

const KEY = "tapete.hand-history";

/** @type {Blob | null} */
let inMemory = null;

/** @param {Blob} file */
export function keepFile(file) {
  if (file === inMemory) return;
  inMemory = file;
  const reader = new FileReader();
  reader.addEventListener("load", () => {
    if (file !== inMemory) return;
    try {
      sessionStorage.removeItem(KEY);
      sessionStorage.setItem(KEY, `${reader.result}`.split(",")[1]);
    } catch {
      // Storage is off, or the file is too large for it. It then lasts until a reload.
    }
  });
  reader.readAsDataURL(file);
}

export function keptFile() {
  try {
    const stored = inMemory ? null : sessionStorage.getItem(KEY);
    if (stored) {
      const bytes = Uint8Array.from(atob(stored), (letter) => letter.charCodeAt(0));
      inMemory = new Blob([bytes], { type: "text/plain" });
    }
  } catch {
    // Storage is off.
  }
  return inMemory;
}
