// Checks that the browser has every feature that the page needs, and names any that are missing.
// This script uses only ES2015 syntax, so that it runs even in browsers that are too old for the page.
{
  const messages = window.languages.startMessages;
  document.getElementById("title").textContent = messages["start-title"];

  /** Sets the text that is visible until the page's own code has started. @param {string} text */
  const showStatus = (text) => {
    const message = document.getElementById("waiting");
    if (message) message.textContent = text;
  };
  /** @param {string} condition */
  const hasCss = (condition) => typeof CSS !== "undefined" && CSS.supports(condition);
  const hasWasm = typeof WebAssembly === "object";
  // This WebAssembly module only declares a function type with a vector parameter, so it is valid
  // only in browsers that have SIMD.
  const simdModule = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);

  const missingFeatures = [
    ["WebAssembly", hasWasm],
    ["WebAssembly SIMD", !hasWasm || WebAssembly.validate(simdModule)],
    ["CSS light-dark()", hasCss("(color: light-dark(red, red))")],
    ["CSS container queries", hasCss("(container-type: size)")],
    ["CSS :has()", hasCss("selector(:has(a))")],
    ["CSS svh units", hasCss("(height: 1svh)")],
    ["HTML <dialog>", typeof HTMLDialogElement === "function"],
  ]
    .filter((feature) => !feature[1])
    .map((feature) => feature[0]);

  // The script in Trunk.toml loads the page's code only if this flag is true.
  window.isSupported = missingFeatures.length === 0;
  if (window.isSupported) {
    const showLoadError = () => showStatus(messages["start-load-failed"]);
    showStatus(messages["start-loading"]);
    window.firstLanguageText = window.languages.fetch(window.languages.firstCode);
    addEventListener("error", showLoadError, true);
    addEventListener("unhandledrejection", showLoadError);
  } else {
    showStatus(messages["start-browser-too-old"].replace(/{ *\$features *}/, missingFeatures.join(", ")));
  }
}
