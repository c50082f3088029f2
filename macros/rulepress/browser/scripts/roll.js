/** Roll a random table with a tap. Python has written each row's rolls into the page, with their odds. */

for (const table of document.querySelectorAll("table[data-rolls]")) {
  const rows = [...table.querySelectorAll("tbody tr")];
  /** @type {{button: string, name: string, rows: [string, number][][]}} each roll with its number of ways */
  const { button: label, name, rows: rolls } = JSON.parse(table.getAttribute("data-rolls") ?? "");
  const outcomes = rolls.flatMap((own, index) =>
    own.map(([roll, ways]) => ({ roll, ways, row: rows[index] })),
  );
  const total = outcomes.reduce((sum, { ways }) => sum + ways, 0);

  const button = Object.assign(document.createElement("button"), { type: "button", className: "rp-button" });
  Object.assign(button, { textContent: label, ariaLabel: name });
  const result = document.createElement("output");
  const bar = Object.assign(document.createElement("p"), { className: "rp-table-roll" });
  bar.append(button, result);
  (table.closest(".rp-scroll") ?? table).before(bar);

  button.addEventListener("click", () => {
    let left = Math.floor(Math.random() * total);
    const outcome = outcomes.find(({ ways }) => {
      left -= ways;
      return left < 0;
    });
    if (!outcome?.row) return;
    for (const row of rows) row.classList.toggle("rp-rolled-row", row === outcome.row);
    const cells = [...outcome.row.children].slice(1).map((cell) => cell.textContent?.trim());
    const roll = Object.assign(document.createElement("b"), { textContent: outcome.roll });
    result.replaceChildren(roll, ` ${cells.filter(Boolean).join(" · ")}`);
  });
}

export {};
