### What the page shows before its code has arrived. The build copies these messages into
### index.html, so each must be on one line, with no variants.

# This language's name for itself, as the list of languages in Settings shows it.
start-language-name = English
# The name under which people know the game.
start-title = Connect Four
start-loading = Loading…
start-load-failed = The game could not be loaded. Check your connection, then reload.
# $features is a list of technical names, such as "WebAssembly SIMD, CSS :has()".
start-browser-too-old = This game needs { $features }, which this browser lacks or has turned off. Use a current browser.
start-needs-javascript = This game needs JavaScript and WebAssembly. Turn JavaScript on, then reload.
