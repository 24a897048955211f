// Tells a browser that cannot draw the tables so, and then main.js opens nothing.
// It is no module and has no new syntax, so that much older browsers run it too.

{
  const ENGLISH = [
    "This browser is too old for Tapete",
    "Update it, or open this link on another device. On an iPhone or iPad, update iOS.",
    "The games need Safari or iOS 16.5, Firefox 121, Chrome or Edge 117, or newer.",
  ];
  const SPANISH = [
    "Este navegador es demasiado antiguo para Tapete",
    "Actualízalo o abre este enlace en otro dispositivo. En un iPhone o iPad, actualiza iOS.",
    "Los juegos necesitan Safari o iOS 16.5, Firefox 121, Chrome o Edge 117, o posteriores.",
  ];

  // Of all that the pages need, each browser learned one of these last.
  const able =
    window.CSS &&
    CSS.supports("selector(&)") && // Safari 16.5
    CSS.supports("selector(:has(a))") && // Firefox 121
    CSS.supports("grid-template-columns", "subgrid"); // Chrome 117

  if (!able) {
    const notice = document.createElement("div");
    notice.id = "old-browser";
    notice.className = "state";
    notice.lang = /^es\b/i.test(navigator.language) ? "es" : "en";
    const lines = notice.lang === "es" ? SPANISH : ENGLISH;
    for (let at = 0; at < lines.length; at++)
      notice.appendChild(document.createElement(at ? "p" : "h1")).textContent = lines[at];
    document.getElementsByTagName("main")[0].appendChild(notice);
  }
}
