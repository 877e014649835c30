import { AS_THE_WINDOW } from "../../web/tests/support/desktop.js";
import { expect, test } from "./support/fixtures.js";
import { ask } from "./support/host.js";

test("three phones play a whole game, through a challenge, a reload and a kill", async ({
  host,
  join,
}, info) => {
  const links = await host.newGame({ players: ["Ann", "Ben", "Cy"], challenge: "double" });
  const guests = [];
  for (const link of links) guests.push(await join(link));
  const [ann, ben, , watcher] = guests;
  const picture = (guest, name) => guest.page.screenshot({ path: info.outputPath(`${name}.png`) });
  const state = (seat = 3) => ask(`${links[seat]}/state`);

  await expect(ann.page).toHaveTitle(/Your turn/);
  await ann.move("8H KMP");
  await ben.press("Challenge");
  await picture(ben, "challenge");
  await ben.press("Challenge");
  await expect(ann.square("H8")).toHaveAccessibleName("H8, double word");
  await watcher.expectScores(0, 0, 0);

  for (let turn = 0, now = await state(); !now.over; turn++) {
    const guest = guests[now.page.on_turn];
    const own = await state(now.page.on_turn);
    if (own.page.may.accept) {
      await guest.press("Accept");
    } else {
      const [{ move }] = host.desktop.run(["crossword", "best", own.cgp, ...AS_THE_WINDOW]);
      await expect(guest.status).toHaveText(/^Your turn/);
      if (turn === 3 || turn === 8) {
        await guest.lay(move);
        const laid = await guest.newTiles.count();
        await picture(guest, `laying-${turn}`);
        await (turn === 3 ? guest.page.reload() : killAndRestart(host, guest));
        await expect(guest.newTiles).toHaveCount(laid);
        await guest.press(/^Play \d+$/);
      } else await guest.move(move);
    }
    await expect.poll(async () => (await state()).revision).toBe(now.revision + 1);
    now = await state();
    for (const each of guests) await each.expectScores(...now.players.map(({ score }) => score));
  }

  const { players } = await state();
  const winner = players.findIndex(({ rank }) => rank === 1);
  const verdict = (guest) =>
    guest.page.getByRole("region", { name: "Result" }).getByRole("heading");
  await expect(verdict(guests[winner])).toHaveText(/^You win/);
  await expect(verdict(watcher)).toHaveText(new RegExp(`^${players[winner].name} wins`));
  await picture(ann, "result");
  const [saved] = host.desktop.run(["crossword", "games"]);
  expect(saved.players).toMatchObject(players.map(({ name, score }) => ({ name, score })));

  await ann.press("Rematch");
  await ben.press("Join the rematch");
  await expect(ben.status).toHaveText(/^Your turn/);
  await ann.expectScores(0, 0, 0);
});

async function killAndRestart(host, guest) {
  await host.kill();
  await guest.press(/^Play \d+$/);
  await expect(guest.status).toHaveText("The host does not answer. Try again.");
  await expect(guest.page.getByText("Looking for the host…")).toBeVisible();
  await host.start();
  await expect(guest.page.getByText("Looking for the host…")).toBeHidden();
}
