// The report of `kuiper compare`.

const {runs, varied} = data.report;
const counts = [...new Set(runs.map(run => run.count))].sort((a, b) => a - b);
const several = field => new Set(runs.map(run => run[field])).size > 1;
const whole = number => number.toLocaleString("en-US");

// A line is a mode, a lod and the varied settings, across counts. A mode that is listed twice is two lines.
const countVaries = varied.includes("count");
const extras = varied.filter(name => name !== "count" && name !== "lod");
runs.forEach((run, i) => {
  Object.assign(run, data.frames[i]);
  const choices = [...(several("lod") ? [`lod ${run.options.lod}`] : []), ...extras.map(name => `${name}=${run.labels[name]}`)];
  run.name = (several("culling") || choices.length === 0 ? [run.culling, ...choices] : choices).join(", ");
  const earlier = runs.slice(0, i).filter(other => other.count === run.count && other.name === run.name).length;
  run.line = earlier > 0 ? `${run.name} (${earlier + 1})` : run.name;
  run.title = countVaries ? `${run.line}, count ${run.labels.count}` : run.line;
});
const lines = [...new Set(runs.map(run => run.line))];

// Most charts show one count, unless the counts were varied, and so measured together.
const shown = runs.filter(run => countVaries || run.count === counts.at(-1));
const atCount = countVaries ? "" : `At a count of ${data.table[1 + runs.indexOf(shown[0])][0]}.`;
const series = (label, index, points) => ({
  label, data: points, ...colored(index), borderWidth: 1.5, showLine: true, borderDash: index < PALETTE.length ? [] : [2 * Math.floor(index / PALETTE.length), 3]});
const seriesOf = (run, points) => series(run.title, countVaries ? shown.indexOf(run) : lines.indexOf(run.line), points);
const milliseconds = axis("milliseconds", {beginAtZero: true});
const height = 280 + 16 * Math.max(0, shown.length - 4);

heading(`Kuiper: ${data.report.sample}`, ...data.answers);
warnings([...data.report.warnings, ...data.skips]);
const results = section("Results", "Times are means, but for p95. Each speed-up is against the shaded row above it.", "wide");
table(results, data.table[0], data.table.slice(1));
runs.forEach((run, i) => results.querySelector("table").rows[i + 1].classList.toggle("reference", run.isReference));

if (varied.length > 0 && shown.some(run => !run.isReference && run.speedup.low !== null)) {
  intervals(section("Speed-up", `${atCount} Right of the line is faster than the reference. ${ABOUT_INTERVALS}`, "wide"),
    shown.map(run => ({label: run.title, speedup: run.speedup, color: seriesOf(run, []).borderColor})));
}

if (counts.length > 1) {
  const sweep = lines.map(line => runs.filter(run => run.line === line).sort((a, b) => a.count - b.count));
  const atTheCounts = scale => { scale.ticks = [...new Set(runs.map(run => Math.max(run.built, 1)))].sort((a, b) => a - b).map(value => ({value})); };
  chart(section("Time against count", "The mean frame. Both axes are logarithmic, so a steady ratio is a steady gap.", "wide"), 300, "scatter",
    {datasets: sweep.map(same => series(same[0].line, lines.indexOf(same[0].line), same.map(run => ({x: Math.max(run.built, 1), y: run.frameMs.mean}))))},
    {scales: {x: axis("objects", {type: "logarithmic", afterBuildTicks: atTheCounts, ticks: {callback: whole}}), y: axis("milliseconds", {type: "logarithmic"})}});
}

// The steps between rounds are not drawn. The axis leaves them out, and the line breaks there, and where the tour repeats.
const slots = shown[0].steps.flatMap((step, i, all) => i > 0 && step !== all[i - 1] + 1 ? [null, i] : [i]);
const steps = slots.map(i => i === null ? null : shown[0].steps[i]);
const starts = steps.flatMap((step, value) => value === 0 || steps[value - 1] === null ? [{value}] : []);
const along = values => slots.map((i, x) => ({x, y: i === null ? null : values[i]}));
const atTheRounds = scale => { scale.ticks = starts.length > 1 ? starts : scale.ticks; };
const stepAxis = () => axis("simulation step", {min: 0, max: Math.max(1, steps.length - 1), afterBuildTicks: atTheRounds, ticks: {callback: x => steps[x] ?? ""}});
chart(section("Frame time along the tour", `${atCount} Each stretch is one round, and the steps between them are left out.`, "wide"), height, "scatter",
  {datasets: shown.map(run => ({...seriesOf(run, along(run.times)), pointRadius: run.steps.length > 300 ? 0 : 1.5}))},
  {plugins: {tooltip: {callbacks: {label: ({dataset, raw}) => `${dataset.label}: ${raw.y.toFixed(2)} ms at step ${steps[raw.x]}`}}},
    scales: {x: stepAxis(), y: milliseconds}});

if (data.level) {
  const {map, path, side, meshes, triangles} = data.level;
  const figure = add(section("The level", `From above, ${whole(Number(side.toPrecision(2)))} units across. The dots are the measured frames, and the numbers their steps.`), "div", "", "map");
  Object.assign(add(figure, "img"), {src: `data:image/png;base64,${map}`, alt: "The level from above"});
  const svg = (parent, tag, attributes) => {
    const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
    return element;
  };
  const route = svg(figure, "svg", {viewBox: "0 0 500 500"});
  const points = path.map(({x, y}) => `${500 * x},${500 * y}`).join(" ");
  ["casing", "route"].forEach(style => svg(route, "polyline", {points, class: style}));
  path.forEach(({x, y}) => svg(route, "circle", {cx: 500 * x, cy: 500 * y, r: 2.2}));
  const labelled = [];
  for (const point of [path[0], path.at(-1), ...path]) {
    if (labelled.every(other => Math.hypot(other.x - point.x, other.y - point.y) > 0.14)) {
      labelled.push(point);
      svg(route, "text", {x: Math.min(465, 500 * point.x + 8), y: Math.max(14, 500 * point.y + 4)}).append(point.step);
    }
  }

  table(section("The costliest meshes", `Triangles a frame with ${runs.at(-1).title}, as a mean of the rounds' last frames. Shadows are not counted.`),
    ["mesh", "objects", "triangles", "share"],
    meshes.map(mesh => [mesh.name || "(no name)", whole(mesh.objects), whole(Math.round(mesh.triangles)), `${(100 * mesh.triangles / triangles).toFixed(1)}%`]), "names");

  const culled = run => along(run.drawn.map(drawn => 100 - 100 * drawn / run.total));
  chart(section("Culled along the path", "The share of the level's objects that were not drawn.", "wide"), height, "scatter",
    {datasets: shown.map(run => ({...seriesOf(run, culled(run)), pointRadius: run.steps.length > 300 ? 0 : 1.5}))},
    {scales: {x: stepAxis(), y: axis("% culled", {min: 0, max: 100})}});
}

const cumulative = run => [...run.times].sort((a, b) => a - b).flatMap((x, i, all) => [i, i + 1].map(n => ({x, y: 100 * n / all.length})));
chart(section("Distribution", `${atCount} The share of frames that took at most so long.`), height, "scatter",
  {datasets: shown.map(run => ({...seriesOf(run, cumulative(run)), pointRadius: 0}))},
  {scales: {x: milliseconds, y: axis("% of frames", {min: 0, max: 100})}});

const bars = (label, stack, backgroundColor, value) => ({label, stack, backgroundColor, data: shown.map(value)});
const GPU_SHADES = {upload: "#a9b4c9", culling: "#8a55d6", shadows: "#1aa3b0", occluders: "#7fb0f0", pyramid: "#c2478f", "occlusion test": "#5b3a9e", scene: "#2f6fd0"};
const passes = data.passTable[0].slice(1).filter(pass => shown.some(run => Object.hasOwn(run.passMs, pass)));
const OWN_SHADES = ["#2f9e63", "#6b7489", "#8fce8a", "#9c6b3c"];
const own = passes.filter(pass => !Object.hasOwn(GPU_SHADES, pass));
chart(section("Where the time goes", `${atCount} The CPU and the GPU work at the same time, so the longer bar sets the pace.`), height, "bar",
  {labels: shown.map(run => run.title), datasets: [
    bars("CPU: culling", "cpu", "#d9503c", run => run.cullMs.mean),
    bars("CPU: the rest", "cpu", "#e09b1a", run => run.cpuMs.mean - run.cullMs.mean),
    ...passes.map(pass => bars(`GPU: ${pass}`, "gpu", own.includes(pass) ? OWN_SHADES[own.indexOf(pass) % OWN_SHADES.length] : GPU_SHADES[pass], run => run.passMs[pass]?.mean ?? 0))]},
  {indexAxis: "y", scales: {x: {...milliseconds, stacked: true}, y: {stacked: true}}});

if (passes.length > 0) {
  table(section("GPU passes", "Mean milliseconds a frame, in the order of the frame.", "wide"), data.passTable[0], data.passTable.slice(1), "names");
}

Object.assign(add(section("The scene", `The last frame of ${runs.at(-1).title}.`, "wide"), "img"), {src: `data:image/png;base64,${data.picture}`, alt: "The last frame"});
const {seed, bounds, model, ...settings} = data.report.settings;
const values = name => [...new Set(runs.map(run => run.labels[name] ?? run.options[name]))].join(", ");
facts(section("The sample's options"), Object.fromEntries(Object.keys(runs[0].options).map(name => [name, values(name)])));
facts(section("The machine and the settings"), {...data.report.environment, ...settings});
