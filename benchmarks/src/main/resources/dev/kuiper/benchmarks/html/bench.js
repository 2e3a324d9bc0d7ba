// The report of `kuiper bench`.

heading("Kuiper: benchmarks", `${data.cases.length} ${data.cases.length === 1 ? "case" : "cases"}, timed with JMH beside the peers.`);
warnings(data.notes);

for (const each of data.cases) {
  const box = section(each.heading, "The error is half the width of JMH's 99.9% interval. Peers are grey.", "wide");
  chart(box, 70 + 26 * each.names.length, "bar",
    {labels: each.names, datasets: [{data: each.perSecond, backgroundColor: each.isPeer.map(peer => peer ? "#a9b4c9" : "#2f6fd0")}]},
    {indexAxis: "y", plugins: {legend: {display: false}}, scales: {x: axis("calls a second; more is better", {beginAtZero: true})}});
  table(box, each.table[0], each.table.slice(1));
}
facts(section("The machine", "", "wide"), data.machine);
