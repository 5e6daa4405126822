// Names what the browser lacks, or else lets the page load. Its syntax is old so that it always runs.
{
  /** The page replaces this message when it starts. @param {string} text */
  const say = (text) => {
    const message = document.getElementById("waiting");
    if (message) message.textContent = text;
  };
  /** @param {string} condition */
  const hasCss = (condition) => typeof CSS !== "undefined" && CSS.supports(condition);
  const hasWasm = typeof WebAssembly === "object";
  // A module that only declares the type of a function that takes a vector.
  const simd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);

  const missing = [
    ["WebAssembly", hasWasm],
    ["WebAssembly SIMD", !hasWasm || WebAssembly.validate(simd)],
    ["CSS light-dark()", hasCss("(color: light-dark(red, red))")],
    ["CSS container queries", hasCss("(container-type: size)")],
    ["CSS :has()", hasCss("selector(:has(a))")],
    ["CSS svh units", hasCss("(height: 1svh)")],
    ["the <dialog> element", typeof HTMLDialogElement === "function"],
  ]
    .filter((need) => !need[1])
    .map((need) => need[0]);

  // The script that loads the page, in Trunk.toml, reads this.
  window.isSupported = missing.length === 0;
  if (window.isSupported) {
    const fail = () => say("The game could not be loaded. Check your connection, then reload.");
    say("Loading…");
    addEventListener("error", fail, true);
    addEventListener("unhandledrejection", fail);
  } else {
    say(`This game needs ${missing.join(", ")}, which this browser lacks or has turned off. Use a current browser.`);
  }
}
