// Long counts in the page's worker. The native tests check the same figures, but not in WebAssembly.
import { readFile } from "node:fs/promises";
import { expect, test } from "../game.js";

test("plain recursion counts 4x4", async ({ game }) => {
  await game.open("?size=4x4");
  await game.chooseFromList("Time limit", "1 minute");
  await game.chooseFromList("Method", "Plain recursion");
  await game.press("Analyze");
  await expect(game.netWins).toHaveText(["718,003", "-605,565", "-605,565", "718,003"]);
});

test("the worker reproduces every row of the independent table, net-wins.tsv", async ({ game }) => {
  const table = await readFile(new URL("../../data/net-wins.tsv", import.meta.url), "utf8");
  const cases = new Map();
  for (const line of table.trim().split("\n").slice(1)) {
    const [size, connect, takeWins, moves, , red, black, , calls] = line.split("\t");
    // The position goes in the URL's fragment, so that the page is loaded only once.
    const key = `#size=${size}&connect=${connect}&pos=${moves} ${takeWins}`;
    cases.set(key, [...(cases.get(key) ?? []), [BigInt(red) - BigInt(black), BigInt(calls)]]);
  }
  for (const [key, rows] of cases) {
    const [query, takeWins] = key.split(" ");
    await game.open(`${query}&analyze=1&take-wins=${takeWins}`);
    await expect(game.netWins).toHaveText(rows.map(([net]) => net.toLocaleString("en")));
    await expect(game.tableCells("Recursion calls")).toHaveText(rows.map(([, calls]) => calls.toLocaleString("en")));
  }
});
