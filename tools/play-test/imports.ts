// The imports at the top of a test file. They are made again for each run of the game, so that
// they name the copy that is played. plugin.ts writes the calls.

const imports: (() => Promise<void>)[] = [];

/** `load` imports a module, and assigns its exports to the test's variables. */
export async function followImport(load: () => Promise<void>): Promise<void> {
  imports.push(load);
  // A module that needs a page cannot load yet. If it has another fault, the first run throws that.
  await load().catch(() => {});
}

export async function importAgain(): Promise<void> {
  for (const load of imports) await load();
}
