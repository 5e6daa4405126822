// Helpers for the page's content security policy.
import { createHash } from "node:crypto";

/** Runs in the page. Turns anything that the policy blocks into an error, which fails the test. */
export function throwOnPolicyViolation() {
  addEventListener("securitypolicyviolation", (event) => {
    throw new Error(`${event.effectiveDirective} blocked ${event.blockedURI}`);
  });
}

/** Returns the hash of each inline script of `html`, as a policy writes it. @param {string} html */
export function inlineScriptHashes(html) {
  const scripts = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)];
  return scripts.map(([, script]) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
}

/** Corrects the policy in `html` after its scripts have been edited. @param {string} html */
export function withNewHashes(html) {
  const hashes = inlineScriptHashes(html);
  return html.replace(/'sha256-[^']*'/g, () => hashes.shift());
}
