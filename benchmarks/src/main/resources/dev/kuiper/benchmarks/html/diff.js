// The page of `kuiper diff`.

const {pairs} = data;
const VERDICTS = {
  FASTER: ["faster", "#2f9e63"], SLOWER: ["slower", "#d9503c"], SAME: ["the same within 5%", "#2f6fd0"],
  TOO_NOISY: ["too noisy to say", "#e09b1a"], NO_INTERVAL: ["too short to say", "#e09b1a"]};
const tally = Object.entries(VERDICTS)
  .map(([verdict, [words]]) => ({count: pairs.filter(pair => pair.verdict === verdict).length, words}))
  .filter(({count}) => count > 0);
const summary = tally.length === 1
  ? `${pairs.length === 2 ? "Both" : `All ${pairs.length}`} new runs are ${tally[0].words}.`
  : `Of ${pairs.length} new runs, ${tally.map(({count, words}) => `${count} ${count === 1 ? "is" : "are"} ${words}`).join(", ")}.`;

heading(`Kuiper: ${data.sample}, old and new`, pairs.length === 1 ? pairs[0].conclusion : summary, data.caveat);
warnings(data.warnings);
intervals(section("Speed-up", `Right of the line, the new run is faster. ${ABOUT_INTERVALS}`, "wide"),
  pairs.map(({title, speedup, verdict}) => ({label: title, speedup, color: VERDICTS[verdict][1]})));

for (const pair of pairs) {
  const halves = add(section(pair.title, pair.conclusion, "wide"), "div", "", "halves");
  table(halves, pair.cells[0], pair.cells.slice(1), "names");
  pair.rows.forEach((row, i) => { halves.querySelector("table").rows[i + 1].className = row.kind.toLowerCase(); });
  const parts = pair.rows.filter(row => row.kind === "PASS" || (row.kind === "TOTAL" && row.name !== "gpu ms"));
  const bars = (label, backgroundColor, side) => ({label, backgroundColor, data: parts.map(row => Number(row[side])), maxBarThickness: 18});
  chart(halves, 31 * pair.cells.length, "bar",
    {labels: parts.map(row => row.kind === "PASS" ? `GPU: ${row.name}` : {"frame ms": "Frame", "cpu ms": "CPU"}[row.name]),
      datasets: [bars("old", "#a9b4c9", "old"), bars("new", "#2f6fd0", "now")]},
    {indexAxis: "y", scales: {x: axis("milliseconds", {beginAtZero: true})}});
}

const known = data.facts.filter(([, old, now]) => old !== "" || now !== "");
const conditions = section("The machines and the settings", "Rows that differ are shaded.", "wide");
table(conditions, ["", "old", "new"], known, "sides");
known.forEach(([, old, now], i) => conditions.querySelector("table").rows[i + 1].classList.toggle("reference", old !== now));
