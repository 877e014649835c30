// Starts Tilery, or says what the browser lacks. Old browsers must be able to read this file, so it
// is no module and keeps to the JavaScript of 2009.

(function () {
  // A module whose one function takes a vector.
  var USES_VECTORS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

  /** @returns {string | undefined} */
  function lack() {
    if (typeof WebAssembly !== "object") return "WebAssembly";
    if (!WebAssembly.validate(new Uint8Array(USES_VECTORS)))
      return "WebAssembly's vector instructions";
    if (typeof Worker !== "function") return "workers";
    if (typeof DecompressionStream !== "function") return "decompression streams";
    if (typeof WebGLRenderingContext !== "function") return "WebGL";
    return undefined;
  }

  /** @param {string} text */
  function refuse(text) {
    /** @type {HTMLElement} */ (document.getElementById("progress")).hidden = true;
    /** @type {HTMLElement} */ (document.getElementById("message")).textContent = text;
  }

  var lacking = lack();
  if (location.protocol === "file:") {
    refuse("Tilery must be opened from a web server: a browser won't run it from a file.");
  } else if (lacking) {
    var advice = " Chrome, Edge, Firefox and Safari have had all that it needs since 2023.";
    refuse("This browser can't run Tilery, since it lacks " + lacking + "." + advice);
  } else {
    var main = document.createElement("script");
    main.type = "module";
    main.src = /** @type {HTMLElement} */ (document.currentScript).dataset.main || "";
    main.onerror = function () {
      refuse("Tilery could not be loaded. Check the connection, and reload the page.");
    };
    document.body.appendChild(main);
  }
})();
