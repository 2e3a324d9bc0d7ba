// The report of `kuiper compare`.

const runs = data.report.runs;
const counts = [...new Set(runs.map(run => run.count))].sort((a, b) => a - b);
const severalLods = new Set(runs.map(run => run.lod)).size > 1;
const whole = number => number.toLocaleString("en-US");

// A line is a mode and a lod, across counts. A mode that is listed twice is two lines.
runs.forEach((run, i) => {
  const name = run.culling + (severalLods ? `, lod ${run.lod ? "on" : "off"}` : "");
  const earlier = runs.slice(0, i).filter(other => other.count === run.count && other.name === name).length;
  Object.assign(run, {name, line: earlier > 0 ? `${name} (${earlier + 1})` : name}, data.frames[i]);
});
const lines = [...new Set(runs.map(run => run.line))];
const largest = runs.filter(run => run.count === counts.at(-1));
const atCount = `At a count of ${whole(counts.at(-1))}.`;
const series = (run, points) => ({label: run.line, data: points, ...colored(lines.indexOf(run.line)), borderWidth: 1.5, showLine: true});
const milliseconds = axis("milliseconds", {beginAtZero: true});

heading(`Kuiper: ${data.report.sample}`, data.answer);
warnings(data.report.warnings);
table(section("Results", "Times are means, but for p95. Each speed-up is against the first mode at the same count and lod.", "wide"),
  data.table[0], data.table.slice(1));

if (counts.length > 1) {
  const sweep = lines.map(line => runs.filter(run => run.line === line).sort((a, b) => a.count - b.count));
  const atTheCounts = scale => { scale.ticks = counts.map(count => ({value: Math.max(count, 1)})); };
  chart(section("Time against count", "The mean frame. Both axes are logarithmic, so a steady ratio is a steady gap.", "wide"), 300, "scatter",
    {datasets: sweep.map(same => series(same[0], same.map(run => ({x: Math.max(run.count, 1), y: run.frameMs.mean}))))},
    {scales: {x: axis("objects", {type: "logarithmic", afterBuildTicks: atTheCounts, ticks: {callback: whole}}), y: axis("milliseconds", {type: "logarithmic"})}});
}

// The steps between rounds are not drawn, so the line breaks there.
const alongTour = run => run.steps.flatMap((x, i) => [...(i > 0 && x > run.steps[i - 1] + 1 ? [{x: x - 1, y: null}] : []), {x, y: run.times[i]}]);
chart(section("Frame time along the tour", `${atCount} Each stretch is one round.`, "wide"), 280, "scatter",
  {datasets: largest.map(run => ({...series(run, alongTour(run)), pointRadius: run.steps.length > 300 ? 0 : 1.5}))},
  {scales: {x: axis("simulation step", {min: 0}), y: milliseconds}});

const cumulative = run => [...run.times].sort((a, b) => a - b).flatMap((x, i, all) => [i, i + 1].map(n => ({x, y: 100 * n / all.length})));
chart(section("Distribution", `${atCount} The share of frames that took at most so long.`), 280, "scatter",
  {datasets: largest.map(run => ({...series(run, cumulative(run)), pointRadius: 0}))},
  {scales: {x: milliseconds, y: axis("% of frames", {min: 0, max: 100})}});

const bars = (label, stack, backgroundColor, value) => ({label, stack, backgroundColor, data: largest.map(value)});
const GPU_SHADES = {upload: "#a9b4c9", culling: "#8a55d6", shadows: "#1aa3b0", occluders: "#7fb0f0", pyramid: "#c2478f", "occlusion test": "#5b3a9e", scene: "#2f6fd0"};
const inOrder = (a, b) => Object.keys(GPU_SHADES).indexOf(a) - Object.keys(GPU_SHADES).indexOf(b);
const passes = [...new Set(largest.flatMap(run => Object.keys(run.passMs)))].sort(inOrder);
chart(section("Where the time goes", `${atCount} The CPU and the GPU work at the same time, so the longer bar sets the pace.`), 280, "bar",
  {labels: largest.map(run => run.line), datasets: [
    bars("CPU: culling", "cpu", "#d9503c", run => run.cullMs.mean),
    bars("CPU: the rest", "cpu", "#e09b1a", run => run.cpuMs.mean - run.cullMs.mean),
    ...passes.map(pass => bars(`GPU: ${pass}`, "gpu", GPU_SHADES[pass] ?? "#6b7489", run => run.passMs[pass]?.mean ?? 0))]},
  {indexAxis: "y", scales: {x: {...milliseconds, stacked: true}, y: {stacked: true}}});

Object.assign(add(section("The scene", "The last frame measured."), "img"), {src: `data:image/png;base64,${data.picture}`, alt: "The last frame"});
facts(section("The machine and the settings"), {...data.report.environment, ...data.report.settings});
