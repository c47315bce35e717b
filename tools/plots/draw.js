// Runs in a page: draws charts side by side.
import uPlot from 'uplot';
import css from 'uplot/dist/uPlot.min.css';

/** @param {import('./charts.js').Chart[]} charts */
function draw(charts) {
  const style = document.head.appendChild(document.createElement('style'));
  style.textContent = `${css} body { display: flex; width: fit-content; margin: 0; padding: 12px }`;
  for (const { title, xLabel, yLabel, series } of charts) {
    const lines = series.map(({ label, ours, dots }) => {
      const stroke = ours ? '#1668a8' : '#b8452c';
      const points = { show: !!dots, size: 7, fill: stroke };
      return {
        label,
        stroke,
        points,
        spanGaps: true,
        width: 2,
        ...(dots ? { paths: () => null } : { dash: ours ? [] : [8, 8] }),
      };
    });
    const axes = [{ label: xLabel }, { label: yLabel }];
    const options = {
      title,
      width: 440,
      height: 320,
      axes,
      legend: { live: false },
      scales: { x: { time: false } },
      series: [{}, ...lines],
    };
    new uPlot(options, uPlot.join(series.map(({ x, y }) => [x, y])), document.body);
  }
}

Object.assign(window, { draw });
